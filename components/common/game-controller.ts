import { ContextProvider, type Context } from '@lit/context';
import { html, type LitElement, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Deck, DeckInput, Theme } from '../../src/deck/deck.js';
import { attempt, Problem } from '../../src/deck/problem.js';
import type { Game } from '../../src/rules/rules.js';
import { cssText } from './css-text.js';
import { DeckSource, type DeckReader } from './deck-source.js';
import { FocusController } from './focus.js';
import { keepUsedKeys } from './keys.js';
import { Language, type Translations } from './language.js';
import { message, warning } from './message.js';
import { MissingParts } from './missing-parts.js';
import { SessionController } from './session.js';
import { ignoreStrayTaps } from './stray-taps.js';
import type { CommonStrings } from './strings.js';

/** The types that are particular to one game's element. */
export interface GameTypes {
  rules: Game;
  /** What its `start` event says. */
  start: unknown;
  view: { readonly phase: string; readonly unsaved?: boolean };
  settings: { readonly strings: CommonStrings & { readonly game: string }; readonly theme?: Theme };
  request: unknown;
}

/** What the controller needs to know of one game's element. */
export interface GameConfig<T extends GameTypes> {
  /** Begins the name of each event, as in `memory-start`. */
  readonly name: string;
  readonly decks: DeckReader;
  readonly translations: Translations;
  readonly viewContext: Context<unknown, T['view']>;
  readonly settingsContext: Context<unknown, T['settings']>;
  /** The view while there is no game. */
  readonly noGame: T['view'];
  /** The settings before the first update, with the English strings. */
  readonly defaultSettings: T['settings'];
  /** Selectors for where the focus goes: to a dialog if there is one, and otherwise to the board. */
  readonly focus: { readonly board: string; readonly dialog: string };
}

type Host = LitElement & { src?: string | URL; strings?: object };

export interface GameHooks<Request> {
  /** Handles what the game's parts ask for. */
  readonly onRequest: (request: Request) => void;
  /** The element's `performUpdate()`, which is protected. */
  readonly updateNow: () => void;
}

/**
 * All that the game elements have in common: the deck, the language, the session, and what shows
 * while a game is pending or has failed.
 *
 * In each update, an element calls `open()` and `share()` from `willUpdate`, `frame()` and `notice()`
 * from `render`, and `report()` from `updated`.
 */
export class GameController<T extends GameTypes> {
  readonly session: SessionController<T['rules'], T['start']>;
  /** What is wrong with the deck, an option or a picture. */
  problem?: Problem;
  /** That problem, or else a part that is missing, in the player's language. */
  error?: string;

  readonly #host: Host;
  readonly #config: GameConfig<T>;
  readonly #updateNow: () => void;
  readonly #source: DeckSource;
  readonly #language: Language<T['settings']['strings']>;
  readonly #missing: MissingParts;
  readonly #focus: FocusController;
  readonly #view: ContextProvider<Context<unknown, T['view']>>;
  readonly #settings: ContextProvider<Context<unknown, T['settings']>>;
  #shared: T['view'];
  /** The phase last spoken of. A game says nothing until it is used. */
  #announced?: string;

  constructor(
    host: Host,
    config: GameConfig<T>,
    { onRequest, updateNow }: GameHooks<T['request']>,
  ) {
    const { defaultSettings, noGame, focus } = config;
    this.#host = host;
    this.#config = config;
    this.#updateNow = updateNow;
    this.#shared = noGame;
    this.#source = new DeckSource(host, config.decks);
    this.#language = new Language(host, defaultSettings.strings, config.translations);
    this.#missing = new MissingParts(host);
    this.session = new SessionController(host);
    this.#focus = new FocusController(host, focus.board, focus.dialog);
    this.#view = new ContextProvider(host, { context: config.viewContext, initialValue: noGame });
    this.#settings = new ContextProvider(host, {
      context: config.settingsContext,
      initialValue: defaultSettings,
    });
    ignoreStrayTaps(host);
    keepUsedKeys(host);
    host.addEventListener(`${config.name}-request`, (event) => {
      event.stopPropagation();
      onRequest((event as CustomEvent<T['request']>).detail);
    });
  }

  /** Unset while it loads, and if it is no good. */
  get deck(): Deck | undefined {
    const { value } = this.#source;
    return value instanceof Problem ? undefined : value;
  }

  set deck(deck: DeckInput | null | undefined) {
    this.#source.given = deck;
  }

  get view(): T['view'] {
    return (this.session.view as T['view'] | undefined) ?? this.#config.noGame;
  }

  get strings(): T['settings']['strings'] {
    return this.#language.strings;
  }

  /** The language around the element. */
  get lang(): string | undefined {
    return this.#language.tag;
  }

  /** What was last shared. */
  get settings(): T['settings'] {
    return this.#settings.value;
  }

  /** Updates before and after, since a page may set an option, call a method and expect its event, all at once. */
  act(change: () => void): void {
    this.#updateNow();
    this.#announced ??= this.view.phase;
    change();
    this.#host.requestUpdate();
    this.#updateNow();
  }

  /** `begin` opens the session for the deck, which is unset while it loads, or throws a `Problem`. */
  open(begin: (deck: Deck | Problem | undefined) => undefined): void {
    const source = this.#source;
    source.refresh();
    const problem = (this.problem = attempt(() => begin(source.value)));
    const isUnreachable = problem === source.value && problem?.cause[0] === 'unreachable';
    this.#missing.refetchDeck = isUnreachable ? () => source.read() : undefined;
    this.error = problem ? this.#language.explain(problem) : this.#missing.explain(this.strings);
  }

  /** Hands the settings down to the game's parts, and the view after this update. Equal settings render nothing anew. */
  share(view: T['view'], settings: T['settings']): void {
    const before = Object.values(this.settings);
    if (Object.values(settings).some((value, index) => value !== before[index]))
      this.#settings.setValue(settings);
    this.#shared = view;
  }

  frame(content: unknown): TemplateResult {
    const { game, lang, dir } = this.strings;
    const accent = `--_deck:${this.settings.theme?.accent ?? 'initial'}`;
    return html`
      <div
        part="game"
        role="group"
        aria-label=${game}
        lang=${lang}
        dir=${ifDefined(dir)}
        .style=${cssText(accent)}
      >
        ${content}
        <p class="unseen" role="status" aria-atomic="false"></p>
      </div>
    `;
  }

  /**
   * With no board, it says that the game is pending, or why it has failed and what `remedy` there is.
   * Under a board, it warns of whatever is wrong all the same.
   */
  notice(hasBoard: boolean, more: { remedy?: unknown; warning?: string } = {}): unknown {
    const { strings, error } = this;
    const retry = this.#missing.buttons(strings);
    if (!hasBoard) return message(strings, error, [retry, more.remedy]);
    const warnings = [this.view.unsaved ? strings.unsaved : more.warning, error];
    return warning(warnings.filter(Boolean).join(' '), retry);
  }

  /** Has a screen reader say what has just happened, or else the new phase. */
  announce(narrate: (events: GameController<T>['session']['events']) => Node[]): void {
    const { events } = this.session;
    const { phase } = this.view;
    if (!this.#announced || (!events.length && phase === this.#announced)) return;
    this.#announced = phase;
    this.#host.renderRoot.querySelector('[role=status]')?.replaceChildren(...narrate(events));
  }

  /** Sends the page its events. The focus moves on whenever `stage`, which stands for the controls that show, changes. */
  report(stage: unknown, error = this.error): void {
    // Only now, so that a part which this update has added takes its room before a board measures its own.
    this.#view.setValue(this.#shared);
    this.#focus.follow(JSON.stringify(stage));
    this.session.report(this.#config.name, error);
  }
}
