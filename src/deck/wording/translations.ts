import { translator } from '../languages.js';
import { describe, type Wording } from '../wording.js';

const translate = translator<Wording>({
  ar: () => import('./ar.js'),
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
  pt: () => import('./pt.js'),
  zh: () => import('./zh.js'),
});

/** `describe` in one language, or in English if that cannot be fetched. */
export async function describeIn(tag: string): Promise<typeof describe> {
  const wording = await translate(tag).catch(() => undefined);
  return (problem, own) => describe(problem, { ...wording, ...own });
}
