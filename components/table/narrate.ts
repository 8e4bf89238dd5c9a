import type { TableSessionView } from '../../src/play/table.js';
import type { LogLine, TableCardView, Zone } from '../../src/rules/table/types.js';
import { cardName, describePose, listed, playerName } from './describe.js';
import { withLogStrings } from './log-strings.js';
import type { Strings } from './strings.js';

/** A line of the log, without the name of whoever did it. */
export function sentence(line: LogLine, view: TableSessionView, given: Strings): string {
  const strings = withLogStrings(given);
  const { value = 0, by = 0, from = 'deck', to = 'deck' } = line;
  const card = listed(cardName(line.card) || strings.aCard, line.token && strings.isToken);
  const zone = (name: Zone, seat?: number) =>
    seat === undefined
      ? strings[name]
      : strings.zoneOf(playerName(view, seat, strings), strings[name]);

  switch (line.action) {
    case 'draw':
      return value ? strings.drewMany(value) : strings.drew;
    case 'mulligan':
      return strings.mulliganed(strings.cards(value));
    case 'straighten':
      return strings.straightened;
    case 'token':
    case 'copy':
      return strings.madeToken(card);
    case 'tally':
      return strings.by(line.text ?? '', `${value - by} → ${value}`);
    case 'swap':
      return strings.swapping;
    case 'ask':
    case 'undo': {
      const undone = view.log[value - (view.log[0]?.number ?? 0)];
      const deed = undone ? sentence(undone, view, strings) : '…';
      return line.action === 'ask' ? strings.askedUndo(deed) : strings.undid(deed);
    }
    case 'refuse':
      return strings.refusedUndo;
    case 'move': {
      const end = line.bottom ? strings.deckBottom : strings.deckTop;
      const target =
        to === 'deck'
          ? end
          : listed(
              zone(to, line.toSeat),
              describePose(line, strings),
              line.stacked && strings.isStacked,
            );
      return strings.moved(card, zone(from, line.fromSeat), target);
    }
    case 'pose':
      return strings.turned(
        card,
        listed(
          line.down ? strings.isDown : strings.isUp,
          line.sideways ? strings.isSideways : strings.isUpright,
        ),
      );
    case 'count':
      return strings.counted(card, strings.counters(value));
    case 'reveal':
      return strings.revealed(card, zone(from, line.fromSeat));
    case 'shuffle':
      return from === 'hand' ? strings.shuffledHand : strings.shuffledDeck;
    case 'search':
      return strings.searched;
    case 'look':
      return strings.looked(strings.cards(value));
    case 'close':
      return strings.closed;
    case 'life':
      return by > 0 ? strings.gained(by, value) : strings.lost(-by, value);
    case 'roll':
      return strings.rolled(value);
    case 'toss':
      return value ? strings.heads : strings.tails;
    case 'pass':
      return strings.passed;
    case 'concede':
      return strings.conceded;
    case 'say':
      return strings.said(line.text ?? '');
  }
}

/** What a screen reader says of a line. It adds the names of the cards that this player drew. */
export function narrate(
  line: LogLine,
  view: TableSessionView,
  strings: Strings,
  drawn: readonly TableCardView[] = [],
): string {
  const deed = sentence(line, view, strings);
  const { by } = withLogStrings(strings);
  const whole = line.seat === view.seat ? deed : by(playerName(view, line.seat, strings), deed);
  return `${whole} ${listed(...drawn.map((card) => cardName(card)))}`;
}
