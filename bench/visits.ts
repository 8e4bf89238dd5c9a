import { cardsIn, PLAY_BUTTON } from './app/day.js';
import { publish } from './app/publish.js';
import { bareGrid, flipdeck } from './games.js';
import { publishHomework } from './homework/link.js';
import type { Lab } from './lab.js';
import { figure, section, table } from './markdown.js';
import type { Board } from './probe/probe.js';
import { openRaces } from './race-link.js';
import { interleave, median } from './sampling.js';
import type { Site } from './site.js';
import { COLD_START } from './targets.js';
import { wordDeck, wordList } from './words.js';

const CARDS = 16;

interface Visit extends Board {
  readonly name: string;
  readonly url: string;
  /** A script to run ahead of the page's own. */
  readonly before?: string;
  readonly target?: number;
}

/** Pages as people write them, each with a board of 16 cards. */
function embedPages(site: Site) {
  const deck = wordDeck(CARDS / 2);
  site.add('/words.json', JSON.stringify(deck));
  site.add('/words.csv', wordList(CARDS / 2, ','));
  const list = `<dl>${deck.cards.map(({ face, match }) => `<dt>${face}<dd>${match}`).join('')}</dl>`;
  const pages: [name: string, attributes: string, content: string, target?: number][] = [
    ['A bare tag', '', '', COLD_START.bareTag],
    ['Pairs written in the page', '', list, COLD_START.childList],
    ['A JSON `src`', 'src="words.json"', ''],
    ['A CSV `src`', 'src="words.csv"', '', COLD_START.csv],
    ['`persist`', 'persist="bench"', list],
    ['`face-up`', 'face-up', list, COLD_START.faceUp],
    [
      '`assignment`, `persist` and `lang="de"`',
      'assignment persist="bench" lang="de"',
      list,
      COLD_START.assignment,
    ],
    ['`assignment`, `persist` and a CSV `src`', 'assignment persist="bench" src="words.csv"', ''],
  ];
  return pages.map(([name, attributes, content, target], index) => ({
    name,
    target,
    url: site.addPage(
      `visit-${index}`,
      flipdeck.head,
      `<memory-game ${attributes}>${content}</memory-game>`,
    ),
    path: flipdeck.path,
    cards: CARDS,
  }));
}

/** A stranger's first visit to each kind of page, and to the app. */
export async function visitsSection({ site, withPhone }: Lab, runs: number): Promise<string> {
  const app = publish(site);
  const homework = await publishHomework(CARDS / 2);
  const races = await openRaces(CARDS / 2);
  const floorUrl = site.addPage('visit-floor', bareGrid.head, bareGrid.body(CARDS));
  const subjects: Visit[] = [
    { name: bareGrid.name, url: floorUrl, path: bareGrid.path, cards: CARDS },
    ...embedPages(site),
    {
      name: 'A published homework link, to the field for a name',
      url: homework.link,
      path: ['memory-game', 'memory-name-form', 'input'],
      cards: 1,
      target: COLD_START.served,
    },
    {
      name: 'The same, to the board of a known pupil',
      url: homework.link,
      path: flipdeck.path,
      cards: CARDS,
      before: homework.givingName,
    },
    {
      name: 'Joining a race, to the pupil’s nickname',
      url: races.waiting,
      path: ['memory-game', 'memory-racer-lobby', '.nickname'],
      cards: 1,
      target: COLD_START.served,
    },
    { name: 'Joining late, to the board', url: races.running, path: flipdeck.path, cards: CARDS },
    { name: 'The app’s home screen', url: app, path: PLAY_BUTTON, cards: 1 },
    {
      name: 'A link to a game in the app',
      url: `${app}#/memory/animals`,
      path: cardsIn(),
      cards: CARDS,
    },
  ];
  const series = await interleave('First visits', runs, subjects, ({ url, path, cards, before }) =>
    withPhone({ path, cards }, async (phone) => {
      if (before) await phone.page.addInitScript(before);
      await phone.slowNetwork();
      await phone.page.goto(url, { waitUntil: 'commit' });
      const time = await phone.page.evaluate(() => probe.playable);
      // A page lists a download only once it has ended.
      await phone.settle();
      return { time, downloads: await phone.page.evaluate(() => probe.downloads()) };
    }),
  ).finally(() => Promise.all([homework.close(), races.close()]));
  const floor = median(series[0]?.samples.map(({ time }) => time) ?? []);
  const rows = series.map(({ subject, samples }) => {
    const time = median(samples.map(({ time }) => time));
    const downloads = samples[0]?.downloads ?? [];
    const bytes = downloads.reduce((sum, size) => sum + size, 0);
    const { name, target } = subject;
    return [
      name,
      figure(downloads.length),
      figure(bytes / 1000, 1),
      figure(time),
      figure(time / floor, 2),
      target ? `${target}: ${time / floor <= target ? 'met' : 'missed'}` : '',
    ];
  });
  return section(
    'First visits',
    table(
      ['Page', 'Requests', 'Brotli, kB', 'Cold start, ms', 'Times the bare grid', 'Target'],
      rows,
    ),
  );
}
