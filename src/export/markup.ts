/** An element's attributes. An empty value makes a boolean attribute. */
export type Attributes = Readonly<Record<string, string>>;

/** A game as a page names it. */
export interface GameTag {
  readonly tag: string;
  readonly attributes: Attributes;
}

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that stays text, both between tags and in a quoted attribute. */
export const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => ENTITIES[sign as keyof typeof ENTITIES]);

export function openTag(name: string, attributes: Partial<Attributes> = {}): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : value ? `${key}="${escape(value)}"` : key,
  );
  return `<${[name, ...written].join(' ')}>`;
}
