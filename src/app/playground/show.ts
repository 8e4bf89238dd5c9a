import { ContextProvider } from '@lit/context';
import { define } from '../../../components/common/define.js';
import { appContext } from '../context.js';
import { adoptLanguage } from '../language.js';
import { ReloadButton } from '../parts/reload-button.js';
import { Updates } from '../offline/updates.js';
import { CodeSection } from './code-section.js';
import { PlaygroundScreen } from './screen.js';

define({
  'playground-screen': PlaygroundScreen,
  'code-section': CodeSection,
  'reload-button': ReloadButton,
});

declare global {
  interface HTMLElementTagNameMap {
    'playground-screen': PlaygroundScreen;
    'code-section': CodeSection;
  }
}

/** Fills a page with the playground, in the app's language. */
export async function show(body: HTMLElement): Promise<void> {
  // A first visit may begin here, and should store the app all the same.
  new Updates(
    () => undefined,
    () => false,
  ).want();
  const strings = await adoptLanguage();
  document.title = `${strings.playgroundTitle} · Flipdeck`;
  new ContextProvider(body, {
    context: appContext,
    initialValue: { strings, builtIn: [], sound: false, calm: false },
  });
  body.append(document.createElement('playground-screen'));
}
