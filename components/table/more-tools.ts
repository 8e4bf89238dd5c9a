import type { TableSessionView } from '../../src/play/table.js';
import type { Target } from '../../src/rules/table/types.js';
import { isOpen } from '../../src/rules/table/zones.js';
import { RESTART } from '../common/icons.js';
import type { TableSettings } from './context.js';
import { cardOn, type FullSpot } from './spots.js';
import type { Strings } from './strings.js';
import { CARD, tool, type Tool } from './tools.js';

const EYE = 'M3 12q9-12 18 0-9 12-18 0m9-2a2 2 0 1 0 .1 0';
const SHUFFLE = 'M4 7h4l8 10h4M4 17h4l8-10h4m-2-3l3 3-3 3m0 4l3 3-3 3';
const RING = 'M12 4a8 8 0 1 0 .1 0';
const PLUS = `${RING}M12 9v6m-3-3h6`;
const TWO_CARDS = 'M5 8h9v12H5zm5-4h9v12';
const CLIP = 'M16 8v8a4 4 0 0 1-8 0V6a2 2 0 0 1 4 0v10';
const LAYERS = 'M4 9l8-4 8 4-8 4zm0 6l8 4 8-4';

const present = (tools: (Tool | false | undefined)[]) => tools.filter((one) => !!one);

/** The table's rarer actions. */
export const moreTools = ({ seat }: TableSessionView, strings: Strings): Tool[] => [
  tool(SHUFFLE, strings.shuffle, { type: 'shuffle' }, 'S'),
  tool(EYE, strings.look, { type: 'look', count: 1 }, 'L'),
  tool(`${CARD}m3 8l2-2 2 2`, strings.topCard, {
    type: 'select',
    place: { seat, zone: 'deck', index: 0 },
  }),
  tool('M5 5h14v14H5zm4 4h.01M12 12h.01M15 15h.01', strings.roll, { type: 'roll' }, 'R'),
  tool(`${RING}M12 9v6`, strings.toss, { type: 'toss' }),
  tool(PLUS, strings.tallies, { type: 'open', sheet: 'tallies' }),
];

/**
 * What can be done with a card, the commonest first. A card on the field turns at once. Any other is
 * turned before it is played, so that it never shows.
 */
export function cardTools(
  at: FullSpot,
  view: TableSessionView,
  { strings, selected, pose }: TableSettings,
): Tool[] {
  const card = cardOn(view, at) ?? {};
  const isOnField = at.zone === 'field';
  const planned = (selected && pose) ?? {};
  const turn = (path: string, way: 'down' | 'sideways', key: string) => {
    const isOn = !!(isOnField ? card : planned)[way];
    const turned = { [way]: !isOn };
    return tool(
      path,
      strings[way],
      isOnField ? { type: 'pose', at, ...turned } : { type: 'lay', place: at, pose: turned },
      key,
      isOn,
    );
  };
  const join = (path: string, label: string, layer: number, key?: string) => {
    const isOn = planned.layer === layer;
    const pose = { layer: isOn ? undefined : layer };
    return tool(path, label, { type: 'lay', place: at, pose }, key, isOn);
  };
  const put = (path: string, label: string, to: Target, key?: string) =>
    tool(path, label, { type: 'put', from: at, to }, key);
  const isHidden = isOnField ? card.down : !isOpen(at.zone);
  return present([
    turn(RESTART, 'sideways', 'X'),
    turn(`${CARD}m0 12l10-8`, 'down', 'V'),
    !!card.attached?.length && tool(LAYERS, strings.attached, { type: 'open', sheet: at }),
    isOnField && tool(PLUS, strings.addCounter, { type: 'count', at, by: 1 }, '+'),
    isOnField && tool(`${RING}M9 12h6`, strings.takeCounter, { type: 'count', at, by: -1 }, '-'),
    join(CLIP, strings.attach, 1, 'A'),
    isHidden && tool(EYE, strings.reveal, { type: 'reveal', at }),
    isOnField && !card.down && tool(TWO_CARDS, strings.copy, { type: 'copy', at }, 'C'),
    join(`${LAYERS}M12 1v4`, strings.stack, 0),
    put('M12 4v11m-4-4l4 4 4-4M5 20h14', strings.bottom, { zone: 'deck', bottom: true }, 'B'),
    put(SHUFFLE, strings.shuffleIn, { zone: 'deck', shuffle: true }),
  ]);
}
