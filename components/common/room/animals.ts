import { html, type TemplateResult } from 'lit';
import { emojiAddress } from '../../../src/deck/emoji-address.js';
import { strings as animalNames } from '../../../src/locales/compiled/en/animalNames.js';
import { strings as teamNames } from '../../../src/locales/compiled/en/teamNames.js';
import type { Identity } from '../../../src/rules/race/types.js';
import { picture } from '../picture.js';

/** An element's strings. A bundle that nests these two sections has them in its language. */
interface Named {
  readonly lang: string;
  readonly animalNames?: Partial<Record<string, string>>;
  readonly teamNames?: Partial<typeof teamNames>;
}

export type Nicknamed = Omit<Identity, 'id'>;

const ENGLISH: Partial<Record<string, string>> = animalNames;

/** What a race calls a pupil: "Fox", "Fox 2", or the name that they gave. */
export function nickname({ animal, number = 1, name }: Nicknamed, strings: Named): string {
  const noun = strings.animalNames?.[animal] ?? ENGLISH[animal] ?? animal;
  return (name?.length ? name : noun) + (number > 1 ? ` ${number}` : '');
}

/** It has no `alt`, since the nickname stands beside it. */
export const animalPicture = ({ animal }: Nicknamed): TemplateResult =>
  html`<img class="animal" alt="" ${picture(emojiAddress(animal))} />`;

/** White text on each of these colours meets WCAG AA. */
const TEAMS = [
  ['red', '#c9301c'],
  ['blue', '#0a59f7'],
  ['green', '#1f7a33'],
  ['purple', '#8438d6'],
] as const;

/** A team, counted from 0. */
export function teamOf(team: number, strings: Named): { name: string; colour: string } {
  const [key, colour] = TEAMS[team] ?? TEAMS[0];
  return { name: strings.teamNames?.[key] ?? teamNames[key], colour };
}
