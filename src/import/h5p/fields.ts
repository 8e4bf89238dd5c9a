/** H5P's JSON comes from many versions and editors, so no field is taken on trust. */
export type Fields = Partial<Record<string, unknown>>;

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value) || {};

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

export function pathOf(file: unknown): string | undefined {
  const { path } = fieldsOf(file);
  return (typeof path === 'string' && path.trim()) || undefined;
}

/** H5P stores text as HTML. A parsed document runs no script and loads nothing. */
export function plainText(value: unknown): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  let text = String(value);
  if (/[&<]/.test(text)) {
    const { body } = new DOMParser().parseFromString(`<body>${text}`, 'text/html');
    for (const code of body.querySelectorAll('script, style')) code.remove();
    for (const block of body.querySelectorAll('br, p, div, li')) block.after(' ');
    text = body.textContent;
  }
  return text.replace(/\s+/g, ' ').trim() || undefined;
}

/** H5P's code for a licence that was not stated. */
const UNDISCLOSED = 'U';

export function creditOf(file: unknown): string {
  const { title, author, license, version, source } = fieldsOf(fieldsOf(file).copyright);
  const join = (parts: unknown[], glue: string) => parts.filter(Boolean).join(glue);
  const code = plainText(license);
  const terms =
    code && code !== UNDISCLOSED && join([code === 'C' ? '©' : code, plainText(version)], ' ');
  return join([plainText(title), plainText(author), terms, plainText(source)], ', ');
}
