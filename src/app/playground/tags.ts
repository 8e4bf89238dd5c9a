/** An attribute of a game, as its JSDoc describes it. */
export interface Option {
  readonly name: string;
  readonly property: string;
  readonly description: string;
  readonly kind: 'switch' | 'number' | 'text';
  /** All the words that it takes, if it takes nothing else. */
  readonly choices?: readonly string[];
  /** Whether a number is given to its property as one. */
  readonly takesNumber: boolean;
}

export interface GameTag {
  readonly tag: string;
  readonly options: readonly Option[];
  readonly events: readonly string[];
}

/** The options that differ from their defaults. A switch that is on has the empty text. */
export type Chosen = ReadonlyMap<Option, string>;
