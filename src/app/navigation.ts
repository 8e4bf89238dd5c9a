import { HOME } from './links.js';

interface Step {
  /** How many entries of the tab's history, before this one, are the app's own. */
  readonly depth?: number;
  /** The address of the entry before. */
  readonly from?: string;
}

const step = () => (history.state ?? {}) as Step;
const depth = () => step().depth ?? 0;

/** A link that is tapped again while its screen loads makes no second entry for Back to pass. */
export function navigate(link: string, how: 'push' | 'replace' = 'push'): void {
  const isElsewhere = new URL(link, location.href).href !== location.href;
  if (how === 'push' && isElsewhere)
    history.pushState({ depth: depth() + 1, from: location.hash }, '', link);
  else history.replaceState(history.state, '', link);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** Goes back, but never out of the app: from a deep link it goes home. */
export function goBack(): void {
  if (depth() > 0) history.back();
  else navigate(HOME, 'replace');
}

/** Gives this screen up for another. If the player came from that one, Back will not pass it twice. */
export function returnTo(link: string): void {
  if (step().from === link) history.back();
  else navigate(link, 'replace');
}

/** Handles a plain click on a link within the app. `data-replace` keeps it out of the history. */
export function followLink(event: MouseEvent): void {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  const href = link?.getAttribute('href');
  if (!href?.startsWith('#') || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  navigate(href, link?.hasAttribute('data-replace') ? 'replace' : 'push');
}
