import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { finish } from '../../deck/draft.js';
import { allAssigned, putAssigned } from '../../store/assigned.js';
import { openBundle } from '../decks/open.js';
import { withFormStrings } from '../forms/strings.js';
import { classLink, HOME } from '../links.js';
import { ownServer } from '../online/server.js';
import { notice } from '../parts/notices.js';
import { titleBar } from '../parts/title-bar.js';
import type { OpenScreen } from '../screen.js';
import { LinkCard } from '../share/link-card.js';
import { collect, describeCollected, type Collected } from './collecting.js';
import { ResultFeed } from './feed.js';
import './report.define.js';
import { fetchDeck, fetchReport, type Report } from './requests.js';
import { ClassScreen } from './screen.js';
import { ServerScreen } from './server-screen.js';
import { TakeDown } from './take-down.js';

define({
  'class-screen': ClassScreen,
  'server-screen': ServerScreen,
  'take-down': TakeDown,
  'link-card': LinkCard,
});

declare global {
  interface HTMLElementTagNameMap {
    'class-screen': ClassScreen;
    'server-screen': ServerScreen;
    'take-down': TakeDown;
  }
}

/** What a result link came to, or a teacher's link fetched, on its way to the report. */
let arriving: { collected?: Collected; fetched?: ReadonlyMap<string, Report> } = {};

export const openClass: OpenScreen = async ({ id = '' }, app) => {
  const { collected, fetched } = arriving;
  arriving = {};
  const feed = new ResultFeed(id, fetched);
  const [stored] = await Promise.all([openBundle(id, app), feed.refresh()]);
  if (!stored && !feed.assigned.length) return undefined;
  const source = stored && { deck: finish(stored.deck), media: stored.media };
  const title = source ? source.deck.title : feed.assigned[0]?.title;
  return {
    render: ({ strings }) =>
      html`<class-screen
        .deckId=${id}
        .subject=${title ?? strings.untitled}
        .source=${source}
        .feed=${feed}
        .collected=${collected}
      ></class-screen>`,
  };
};

/** One result link, or all those of a chat that was pasted. */
export const openResult: OpenScreen = async () => {
  const collected = await collect(location.hash);
  if (collected.deckId) {
    arriving = { collected };
    return classLink(collected.deckId);
  }
  return {
    render(app) {
      const strings = withFormStrings(app.strings);
      return html`<div class="page">
        ${titleBar(strings.screens.report, strings)}
        ${notice(describeCollected(collected, strings).bad)}
        ${collected.foreign ? notice(strings.collected.foreignHint) : ''}
        <a class="button main" href=${HOME} data-replace>${strings.allDecks}</a>
      </div>`;
    },
  };
};

/** A teacher's link. Its token is kept, and leaves the address, since a report may go on a projector. */
export const openTeachersLink: OpenScreen = async ({ id = '', query }, { strings }) => {
  const known = (await allAssigned()).find((one) => one.id === id);
  if (known) return classLink(known.deckId);
  const server = ownServer();
  const homework = { id, publication: { server, shared: server, owner: query.get('owner') ?? '' } };
  const [deck, report] = await Promise.all([fetchDeck(homework), fetchReport(homework)]);
  await putAssigned({
    ...homework,
    deckId: id,
    title: deck.title ?? strings.untitled,
    editions: {},
  });
  arriving = { fetched: new Map([[id, report]]) };
  return classLink(id);
};

export const openServer: OpenScreen = () => ({
  render: () => html`<server-screen></server-screen>`,
});
