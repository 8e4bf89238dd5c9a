import { html, type ReactiveElement } from 'lit';
import type { Deck } from '../../../src/deck/deck.js';
import type { modesDefinition } from '../../../src/play/memory-modes.js';
import type { MemorySetup, MemoryStart, SessionView } from '../../../src/play/memory.js';
import { raceAddressIn } from '../../../src/play/online/address.js';
import { Session } from '../../../src/play/session.js';
import { COMPUTER, PENALTY } from '../../../src/rules/memory/modes/constants.js';
import type { CardView, Memory } from '../../../src/rules/memory/types.js';
import { define } from '../../common/define.js';
import { Lazy } from '../../common/lazy.js';
import { textOf } from '../../common/options.js';
import { toldApart } from '../../common/room/names.js';
import type { SessionController } from '../../common/session.js';
import { badgeStyles } from '../badge.styles.js';
import type { HandIn } from '../hand-in/hand-in.js';
import type { BoardMedia } from '../media.js';
import type { Racing } from '../race/racing.js';
import type { Online } from '../room/online.js';
import type { Settings } from '../settings.js';
import type { Strings } from '../strings.js';
import { isBeaten } from './beaten.js';
import { namesOf, readModes, type ModeSettings } from './options.js';
import { MemoryScoreboard } from './scoreboard.js';
import { withModeStrings } from './strings.js';

type Host = ReactiveElement &
  ModeSettings & { readonly view: SessionView; readonly deck?: Deck; resume(): void };

define({ 'memory-scoreboard': MemoryScoreboard });

/**
 * What a game needs beyond plain solo play. It loads when the first such option is set, and hands the
 * session to one of four parts: for this device, homework, a room or a race.
 */
export class Modes {
  readonly #host: Host;
  readonly #media: BoardMedia;
  readonly #local: Lazy<typeof modesDefinition>;
  readonly #online: Lazy<Online>;
  readonly #race: Lazy<Racing>;
  readonly #handIn: Lazy<HandIn>;
  #refusal?: SessionView['refusal'];

  constructor(host: Host, media: BoardMedia) {
    this.#host = host;
    this.#media = media;
    const refuse = (index: number) => this.#refuse(index);
    this.#local = new Lazy(
      host,
      async () => (await import('../../../src/play/memory-modes.js')).modesDefinition,
    );
    this.#online = new Lazy(
      host,
      async () => new (await import('../room/online.js')).Online(host, media, refuse),
    );
    this.#race = new Lazy(
      host,
      async () => new (await import('../race/racing.js')).Racing(host, media, refuse),
    );
    this.#handIn = new Lazy(
      host,
      async () => new (await import('../hand-in/hand-in.js')).HandIn(host, media),
    );
    // The game handles a request between these two.
    let flips = 0;
    host.addEventListener('memory-request', () => (flips = host.view.flips), true);
    host.addEventListener('memory-request', (event) => {
      if (event.detail.type === 'flip' && host.view.flips === flips && !host.view.room)
        this.#refuse(event.detail.index);
    });
    host.addEventListener('memory-flip', ({ detail: { index, seat } }) => {
      if (host.view.room ?? (textOf(host.opponent) && seat === COMPUTER))
        media.sounds?.answer({ type: 'flip', index }, host.view);
    });
  }

  /** In a room, the cards that its host brought. */
  get deck(): Deck | undefined {
    return (this.#racing ?? this.#online.value)?.deck;
  }

  /** Whether notes may come that `deck` does not list. */
  get notes(): boolean {
    return !!this.#host.view.race?.hasNotes;
  }

  /** Whether a room's lobby or a page of homework takes the board's place. */
  get hasLobby(): boolean {
    const { pairs, room } = this.#host.view;
    return !pairs && (!!room || !!this.#handIn.value?.hasPage);
  }

  /** Set while `room` names a race. */
  get #racing() {
    const racing = this.#race.value;
    return racing?.address ? racing : undefined;
  }

  /** Throws a `Problem` that names an attribute at fault. */
  open(
    session: SessionController<Memory, MemoryStart>,
    deck: Deck | undefined,
    plain: MemorySetup,
  ): void {
    const host = this.#host;
    const setup = { ...plain, options: { ...plain.options, ...readModes(host) } };
    const room = textOf(host.room);
    const race = raceAddressIn(room);
    if (race) this.#race.need()?.open(session, race);
    else if (room || textOf(host.handIn)) {
      const player = (room ? this.#online : this.#handIn).need();
      if (deck) player?.open(session, deck, setup);
    } else this.#openHere(session, deck, setup);
  }

  #openHere(
    session: SessionController<Memory, MemoryStart>,
    deck: Deck | undefined,
    setup: MemorySetup,
  ) {
    const [host, definitionOf] = [this.#host, this.#local.need()];
    if (!deck || !definitionOf) return;
    const layout = textOf(host.layout);
    const order = host.order && (() => host.order?.() ?? []);
    const definition = () =>
      definitionOf(deck, setup, { layout, order, progress: host.progress }, this.#media.load);
    session.open(
      deck,
      { setup, layout, isOrdered: !!order },
      (publish) => new Session(definition(), publish),
    );
  }

  /** The view as the game's parts show it: with the players' names, the cards' badges, and the misses behind a grade. */
  annotate(view: SessionView, gameStrings: Strings): SessionView {
    if (this.#racing)
      return { ...this.#racing.annotate(view, gameStrings), refusal: this.#refusal };
    const strings = withModeStrings(gameStrings);
    const given = namesOf(this.#host);
    const written = (view.room?.players ?? view.points)?.map((_, seat) =>
      textOf(this.#host.opponent)
        ? (given[seat] ?? (seat === COMPUTER ? strings.computer : strings.you))
        : textOf(view.room?.players[seat]?.name) || textOf(given[seat]) || strings.player(seat + 1),
    );
    const names = view.room && written ? toldApart(written) : written;
    const badgeOf = ({ state, side, owner }: CardView, index: number) => {
      if (state === 'matched') return names?.[owner ?? -1];
      if (state === 'down') return ['A', 'B'][side ?? -1];
      if (!view.faceUp || !view.turned.includes(index)) return undefined;
      // In an assignment it is the miss that counts, and not the time.
      if (view.wrong && view.assignment) return strings.missed;
      return view.wrong && !view.relaxed ? strings.penalty(PENALTY / 1000) : strings.chosen;
    };
    const { outcome, progress } = view;
    const missedInAll =
      outcome?.grade === undefined
        ? undefined
        : progress?.missed.flatMap((place) => this.#host.deck?.cards[place] ?? []);
    const shown = {
      ...view,
      names,
      beaten: isBeaten(this.#host),
      refusal: this.#refusal,
      outcome: outcome && { ...outcome, missed: missedInAll ?? outcome.missed },
      cards: view.cards.map((card, index) => ({ ...card, badge: badgeOf(card, index) })),
    };
    return this.#handIn.value?.annotate(shown, strings) ?? shown;
  }

  /** What these modes add to the game's settings, or change in them. */
  settings(strings: Strings): Settings {
    return {
      strings: this.#racing?.strings(strings) ?? strings,
      cardStyles: badgeStyles.styleSheet,
    };
  }

  warning(strings: Strings): string | undefined {
    return this.#host.unsent ? withModeStrings(strings).unsent : undefined;
  }

  render(): unknown {
    const { points, assignment, room } = this.#host.view;
    if (this.#racing) return this.#racing.render();
    return [
      this.#handIn.value?.render(),
      (points ?? assignment) && html`<memory-scoreboard part="scoreboard"></memory-scoreboard>`,
      room && this.#online.value?.render(),
    ];
  }

  /** A tap on a card that is turned or found was not out of turn. */
  #refuse(index: number) {
    const { points, race, cards, phase, turned } = this.#host.view;
    const isFree = cards[index]?.state !== 'matched' && !turned.includes(index);
    if ((points ?? race) && phase === 'playing' && isFree) this.#refusal = { index };
    this.#host.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-scoreboard': MemoryScoreboard;
  }
}
