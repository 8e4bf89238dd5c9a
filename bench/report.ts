import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import type { Figures } from './compare.js';
import { bareGrid, flipdeck, type Game } from './games.js';
import { BOARD_CARDS, DECK_SIZES, WAYS_IN, type Handover } from './handover.js';
import { figure, section, table } from './markdown.js';
import { CPU_SLOWDOWN, HOLD, MEGABITS, ROUND_TRIP, VIEWPORT } from './phone.js';
import { PREVIEW_CARDS } from './preview.js';
import type { Turn } from './probe/turn.js';
import { judge } from './targets.js';

export interface Comparison {
  readonly cards: number;
  readonly figures: ReadonlyMap<Game, Figures>;
}

const COLUMNS: Record<string, (figures: Figures) => string> = {
  Requests: ({ requests }) => String(requests),
  'Brotli, kB': ({ bytes }) => figure(bytes / 1000, 1),
  'Cold start, ms': ({ cold }) => figure(cold),
  'First response, ms': ({ response }) => figure(response),
  'Face showing, ms': ({ showing }) => figure(showing),
  'On the first tap, ms': ({ firstShowing }) => figure(firstShowing),
  'Taps lost': ({ lost }) => String(lost),
};

export function gamesSection(games: readonly Game[], { cards, figures }: Comparison): string {
  const rows = [...figures].map(([{ name }, measured]) => [
    name,
    ...Object.values(COLUMNS).map((cell) => cell(measured)),
  ]);
  const absent = games
    .filter((game) => !figures.has(game))
    .map(({ name, maxCards = 0 }) => `Not measured: ${name}. It deals at most ${maxCards} cards.`);
  return section(`${cards} cards`, table(['Game', ...Object.keys(COLUMNS)], rows), ...absent);
}

export function targetsSection(comparisons: readonly Comparison[]): string {
  const rows = comparisons.flatMap(({ cards, figures }) => {
    const own = figures.get(flipdeck);
    const verdicts = own ? judge(cards, own, figures.get(bareGrid)) : [];
    return verdicts.map(({ target, measured, met }) => [
      String(cards),
      target,
      measured,
      met ? 'met' : 'missed',
    ]);
  });
  return section('Targets', table(['Cards', 'Target', 'Flipdeck', 'Result'], rows));
}

export const machineSection = (browserVersion: string, runs: number): string =>
  section(
    'Machine',
    `${cpus()[0]?.model ?? 'Unknown processor'}, ${availableParallelism()} cores, ` +
      `${figure(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}. ` +
      `Chromium ${browserVersion}, Node ${process.versions.node}.`,
    `${VIEWPORT.width} x ${VIEWPORT.height}, touch with a hold of ${HOLD} ms, ` +
      `CPU slowed ${CPU_SLOWDOWN} times, ${MEGABITS} Mbit/s, ${ROUND_TRIP} ms round trip, ` +
      `brotli, cold cache. Medians of interleaved runs: ${runs}.`,
  );

export function decksSection(handovers: readonly Handover[], preview: Turn): string {
  const head = ['Way in', ...DECK_SIZES.map((cards) => `${figure(cards)} cards, ms`)];
  const rows = WAYS_IN.map((name) => [
    name,
    ...handovers.filter(({ way }) => way === name).map(({ time }) => figure(time)),
  ]);
  return section(
    "Flipdeck's ways in",
    `From handing over a deck of words to a painted board of ${BOARD_CARDS} cards, ` +
      `with the CPU slowed ${CPU_SLOWDOWN} times and no network throttle.`,
    table(head, rows),
    `From \`start()\` to the preview of ${PREVIEW_CARDS} text cards: moving after ` +
      `${figure(preview.response)} ms, faces showing after ${figure(preview.showing)} ms.`,
  );
}
