import { languageOf } from '../../locales/languages.js';
import { fetchOwnFile } from '../offline/chunks.js';

async function fetchScript(name: string) {
  const response = await fetchOwnFile(`standalone/${name}.js`);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response.text();
}

/** The script of an exported page: its game, and then its one language. */
export async function runtimeOf(tag: string, lang: string): Promise<string> {
  const language = languageOf(lang) ?? 'en';
  const names = language === 'en' ? [tag] : [tag, `languages/${language}`];
  return (await Promise.all(names.map(fetchScript))).join('\n');
}
