import { Problem } from '../../../src/deck/problem.js';
import type { MemoryOptions } from '../../../src/rules/memory/types.js';
import { readKeyword, textOf, type Written } from '../../common/options.js';

export interface ModeSettings {
  readonly players?: Written | readonly string[];
  readonly opponent?: Written;
  readonly faceUp?: boolean;
  readonly sides?: boolean;
  readonly assignment?: boolean;
  readonly handIn?: Written;
  readonly player?: Written;
  readonly layout?: Written;
  readonly order?: () => readonly number[];
  readonly progress?: string;
  readonly room?: Written;
  readonly unsent?: boolean;
}

/** The players' names. A count alone gives empty ones. */
export function namesOf({ players }: ModeSettings): string[] {
  const written = textOf(players?.toString());
  if (/^[2-4]$/.test(written)) return Array<string>(Number(written)).fill('');
  return written
    .split(/[,，、]/)
    .map(textOf)
    .filter(Boolean);
}

/** Checks an element's modes. Throws a `Problem` that names the attribute at fault. */
export function readModes(element: ModeSettings): MemoryOptions {
  const { length } = namesOf(element);
  const opponent = textOf(element.opponent)
    ? readKeyword('opponent', element.opponent, ['easy', 'normal', 'hard'])
    : undefined;
  if (opponent ? length > 1 : length === 1 || length > 4)
    throw new Problem('option', 'players', String(element.players));
  const seats = opponent ? 2 : length || undefined;
  const assignment = !!element.assignment || !!textOf(element.handIn);
  if (assignment && seats) throw new Problem('sharedAssignment');
  const isOn = (flag?: boolean) => (flag ? true : undefined);
  return {
    seats,
    opponent,
    faceUp: isOn(element.faceUp),
    sides: isOn(element.sides),
    assignment: isOn(assignment),
  };
}
