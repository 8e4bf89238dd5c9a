/** Terminal colours, control characters and invisible breaks. Joiners stay: emoji and Persian need them. */
const INVISIBLE = /[^\P{Cc}\s](?:\[[\d;]{1,20}m)?|[\u00AD\u200B\u2060\uFEFF]/gu;

/** A text as it looks, so that two which look the same are the same. */
export const tidy = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(/\s{2,}|[^\S ]/g, (space) => (/[\r\n]/.test(space) ? '\n' : ' '))
    .trim()
    .normalize();
