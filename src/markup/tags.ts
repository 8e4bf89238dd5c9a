const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text that stays text, both between tags and in a quoted attribute. */
export const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => ENTITIES[sign as keyof typeof ENTITIES]);

/** An empty value makes a boolean attribute. */
export function openTag(name: string, attributes: Partial<Record<string, string>> = {}): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : value ? `${key}="${escape(value)}"` : key,
  );
  return `<${[name, ...written].join(' ')}>`;
}
