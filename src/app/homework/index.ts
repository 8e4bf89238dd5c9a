import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { Problem } from '../../deck/problem.js';
import type { Attributes } from '../../export/markup.js';
import { homeworkAt, resultAddress } from '../../play/result-link.js';
import { listingOf } from '../../store/decks.js';
import { packedDeckOf } from '../address.js';
import type { App } from '../context.js';
import { entryOf, type OpenEntry } from '../decks/entry.js';
import { openEntry } from '../decks/open.js';
import { readLevel } from '../games/level.js';
import { memoryGame } from '../games/memory.js';
import { levelAttributes } from '../memory/stage.js';
import { navigate } from '../navigation.js';
import { notice } from '../parts/notices.js';
import { titleBar } from '../parts/title-bar.js';
import type { OpenScreen, Screen } from '../screen.js';
import { attributesOf } from './attributes.js';
// Home must be able to list this homework after the connection is lost.
import './list.js';
import { changeListing, saveListing, listings } from './listing.js';
import { fetchHomework, resultsAddress } from './published.js';
import { HomeworkScreen } from './screen.js';

define({ 'homework-screen': HomeworkScreen });

declare global {
  interface HTMLElementTagNameMap {
    'homework-screen': HomeworkScreen;
  }
}

/** What a link may say. The rest would make another game of it. */
const SETTINGS = ['pairs', 'preview', 'matched', 'time-limit', 'relaxed', 'face-up', 'sides'];

function screenOf(
  entry: OpenEntry,
  settings: Partial<Attributes>,
  address: string,
  link: string,
): Screen {
  saveListing({ address, title: entry.title, link, date: Date.now() });
  return {
    entry,
    render: () =>
      html`<homework-screen
        .entry=${entry}
        .settings=${settings}
        .address=${address}
      ></homework-screen>`,
  };
}

const unreachable: Screen = {
  render: ({ strings }) => html`
    <div class="page">
      ${titleBar(strings.homework.title, strings)}
      ${notice(strings.homework.unreachable, strings.retry, () => navigate(location.hash))}
    </div>
  `,
};

async function openPublished(code: string, { strings }: App) {
  const address = resultsAddress(code);
  const homework = /^[\w-]+$/.test(code) ? await fetchHomework(code) : 'gone';
  if (homework === 'unreachable') return { ...unreachable };
  if (homework === 'gone') {
    changeListing(address, { isGone: true });
    throw new Problem('homeworkGone');
  }
  const { deck, options } = homework;
  const listed = entryOf(listingOf(code, deck, 0), strings);
  const title = deck.title ?? strings.homework.title;
  const entry = { ...listed, title, origin: 'link', deck } as const;
  return screenOf(entry, attributesOf(options), address, `#/homework/${code}`);
}

/** `#/homework/CODE` is on this app's server. `#/homework/DECK?for=ID` needs none. */
export const open: OpenScreen = async ({ id = '', query }, app) => {
  const homework = /^[\w-]+/.exec(query.get('for') ?? '')?.[0];
  if (!homework) {
    // A link with a deck in it has been cut before its end.
    if (packedDeckOf(id) !== undefined) throw new Problem('brokenLink');
    return openPublished(id.toLowerCase(), app);
  }
  const entry = await openEntry(id, app);
  if (!entry) return undefined;
  const level = levelAttributes(memoryGame.within(entry, readLevel(query, memoryGame)));
  const settings = {
    ...Object.fromEntries(SETTINGS.map((name) => [name, level[name]])),
    speak: query.get('speak') === '1' ? '' : undefined,
  };
  // Progress hangs on the address, and Home may have been opened with or without `index.html`.
  const known = listings().find(({ address }) => homeworkAt(address) === homework);
  const address = known?.address ?? resultAddress(location.origin + location.pathname, homework);
  return screenOf(entry, settings, address, `#/homework/${id}?${query}`);
};
