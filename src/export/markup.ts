/** An element's attributes. An empty value makes a boolean attribute. */
export type Attributes = Readonly<Record<string, string>>;

/** A game as a page names it. */
export interface GameTag {
  readonly tag: string;
  readonly attributes: Attributes;
}
