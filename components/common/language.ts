import type { ReactiveController, ReactiveElement } from 'lit';
import type { Problem } from '../../src/deck/problem.js';
import type * as Problems from '../../src/deck/wording.js';
import { Lazy } from './lazy.js';

/** The nearest `lang`, looking out through shadow roots. */
export function languageAt(element?: Element): string {
  if (!element) return '';
  const root: Node & { host?: Element } = element.getRootNode();
  return element.closest('[lang]')?.getAttribute('lang') ?? languageAt(root.host);
}

/** Follows the language around one element. Strings are English until a translation has loaded. */
export class Language<Strings> implements ReactiveController {
  tag = '';
  readonly #host: ReactiveElement;
  readonly #english: Strings;
  readonly #translations: Partial<Record<string, Lazy<{ strings: Strings }>>>;
  readonly #problems: Lazy<typeof Problems>;
  #observer?: MutationObserver;

  constructor(
    host: ReactiveElement,
    english: Strings,
    chinese: () => Promise<{ strings: Strings }>,
  ) {
    this.#host = host;
    this.#english = english;
    this.#translations = { zh: new Lazy(host, chinese) };
    this.#problems = new Lazy(host, () => import('../../src/deck/wording.js'));
    host.addController(this);
  }

  get strings(): Strings {
    return (
      this.#translations[this.tag.toLowerCase().replace(/[-_].*/, '')]?.need()?.strings ??
      this.#english
    );
  }

  /** Nothing, until the sentences have loaded. If they cannot, the bare cause has to do. */
  explain(problem: Problem): string | undefined {
    if (this.#problems.failed) return problem.message;
    return this.#problems.need()?.describe(problem, this.tag);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#read());
    for (const root of [document, this.#host.getRootNode()]) {
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    this.#read();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #read() {
    this.tag = languageAt(this.#host);
    this.#host.requestUpdate();
  }
}
