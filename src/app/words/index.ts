import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { preference } from '../preferences.js';
import type { OpenScreen } from '../screen.js';
import { firstChoice, readChoice } from './choice.js';
import { loadNames } from './names.js';
import { WordsScreen } from './screen.js';

define({ 'words-screen': WordsScreen });

declare global {
  interface HTMLElementTagNameMap {
    'words-screen': WordsScreen;
  }
}

export const open: OpenScreen = async (_address, { strings }) => {
  const choice =
    readChoice(preference('words')) ?? firstChoice([strings.lang, ...navigator.languages]);
  // Without the names the screen still opens, so that languages which are kept can be chosen.
  const first = { choice, names: await loadNames(choice).catch(() => undefined) };
  return { render: () => html`<words-screen .first=${first}></words-screen>` };
};
