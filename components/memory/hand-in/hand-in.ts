import { css, html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Deck } from '../../../src/deck/deck.js';
import { isForLearning } from '../../../src/deck/looks.js';
import { attempt, Problem } from '../../../src/deck/problem.js';
import { handInDefinition } from '../../../src/play/hand-in/definition.js';
import { keepSending } from '../../../src/play/hand-in/outbox.js';
import {
  keepNameInTab,
  nameInTab,
  pupilsAt,
  type Pupil,
} from '../../../src/play/hand-in/pupils.js';
import { onReceipts, receiptsOf } from '../../../src/play/hand-in/receipts.js';
import type { HandInStage, HandInView } from '../../../src/play/hand-in/view.js';
// Each pupil's game is stored, so the code for that comes in the same round trip.
import '../../../src/play/memory-saver.js';
import { modesDefinition } from '../../../src/play/memory-modes.js';
import type { MemorySetup, MemoryStart, SessionView } from '../../../src/play/memory.js';
import { homeworkAt } from '../../../src/play/result-link.js';
import { Session } from '../../../src/play/session.js';
import type { Memory } from '../../../src/rules/memory/types.js';
import { tidyName } from '../../../src/rules/names.js';
import { adopt } from '../../common/adopt.js';
import { define } from '../../common/define.js';
import { Lazy } from '../../common/lazy.js';
import { textOf } from '../../common/options.js';
import type { SessionController } from '../../common/session.js';
import { focusStage } from '../focus-stage.js';
import type { BoardMedia } from '../media.js';
import type { ModeSettings } from '../modes/options.js';
import type { Strings } from '../strings.js';
import { closingOf } from './closing.js';
import { MemoryNameForm } from './name-form.js';
import { MemoryPupil } from './pupil.js';
import { MemoryReceipt } from './receipt.js';
import type { StageRequest } from './request.js';
import { MemoryReceipts } from './receipts.js';

type Host = ReactiveElement & ModeSettings & { readonly view: SessionView; readonly deck?: Deck };

define({
  'memory-name-form': MemoryNameForm,
  'memory-pupil': MemoryPupil,
  'memory-receipt': MemoryReceipt,
  'memory-receipts': MemoryReceipts,
});

/** For the game's own shadow root. */
const styles = css`
  :is(memory-name-form, memory-receipts) ~ :is(memory-board, .notes, .curtain:not([role])) {
    display: none;
  }
  /* With no board there are no figures. A status bar of the app's keeps its heading. */
  [part='game']:has(> [part='hand-in']) {
    --_without-board: none;
    --_heading-columns: 1 / -1;

    memory-status {
      display: none;
    }
  }
  /* The result has the same controls. */
  memory-pupil:has(~ * > memory-result) {
    visibility: hidden;
  }
`;

/** With fewer pairs, a board of misses would give itself away. */
const FEWEST_TO_PRACTISE = 3;

function addressOf(host: Host): string {
  const written = textOf(host.handIn);
  const url = URL.canParse(written, document.baseURI) && new URL(written, document.baseURI);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Problem('handInAddress', written.slice(0, 200));
  return url.href;
}

function deckOfMisses(deck: Deck, missed: readonly number[]): Deck {
  const places = [...new Set([...missed, ...deck.cards.keys()])];
  const chosen = places.slice(0, Math.max(missed.length, FEWEST_TO_PRACTISE));
  return { ...deck, cards: chosen.flatMap((place) => deck.cards[place] ?? []) };
}

/** All that `hand-in` adds to an assignment: who the pupil is, what they see, and sending their work. */
export class HandIn implements ReactiveController {
  readonly #host: Host;
  readonly #media: BoardMedia;
  readonly #code: Lazy<unknown>;
  #stage: HandInStage = 'homework';
  /** Its name is empty while the game asks for one. */
  #pupil?: Pupil;
  #misses?: Deck;
  /** What this update shows. Unset if the game has not come as far as `open`. */
  #view?: HandInView;
  #sending?: { readonly address: string; readonly ending: AbortController };
  #wantsFocus = false;

  constructor(host: Host, media: BoardMedia) {
    this.#host = host;
    this.#media = media;
    this.#code = new Lazy(host, () => import('./code.define.js'));
    adopt(host, styles.styleSheet);
    host.addEventListener('flipdeck-stage', (event) => {
      event.stopPropagation();
      this.#goTo(event.detail);
    });
    host.addController(this);
    // The result says whether the work has arrived, so it must come before the connection is lost.
    new Lazy(host, () => import('../result.define.js')).need();
  }

  /** Whether it shows the form for a name, or the pupil's results. */
  get hasPage(): boolean {
    return this.#view?.stage === 'name' || this.#view?.stage === 'results';
  }

  open(session: SessionController<Memory, MemoryStart>, deck: Deck, setup: MemorySetup): void {
    const address = addressOf(this.#host);
    const given = tidyName(textOf(this.#host.player));
    const pupil = this.#follow(address, setup.persist, given);
    const isByLink = !!homeworkAt(address);
    if (isByLink) this.#code.need();
    const stage = pupil.name ? this.#stage : 'name';
    this.#view = {
      stage,
      name: pupil.name,
      isNamed: !!given,
      host: isByLink ? undefined : new URL(address).host,
      known: stage === 'name' ? pupilsAt(pupil.homework).map(({ name }) => name) : [],
      receipts: receiptsOf(pupil),
    };

    const { load } = this.#media;
    if (stage === 'homework') {
      const definition = () => handInDefinition(deck, setup, pupil, load);
      session.open(deck, { setup, pupil }, (publish) => new Session(definition(), publish));
    } else if (stage === 'practice' && this.#misses) {
      const misses = this.#misses;
      const { mismatchTime, sides, faceUp, relaxed } = setup.options;
      const options = { mismatchTime, sides, faceUp: faceUp ?? isForLearning(deck), relaxed };
      const definition = () => modesDefinition(misses, { options }, {}, load);
      session.open(misses, { options }, (publish) => new Session(definition(), publish));
    }
  }

  /** If another tab has finished this attempt first, its grade is the one that was handed in. */
  annotate(view: SessionView, strings: Strings): SessionView {
    const handIn = this.#view;
    const { outcome } = view;
    const receipt = handIn?.receipts.find(({ id }) => id === view.attempt);
    const isGraded = receipt && outcome?.grade !== undefined;
    const shown = {
      ...view,
      handIn,
      outcome: isGraded ? { ...outcome, grade: receipt.grade } : outcome,
    };
    return { ...shown, closing: closingOf(this.#host, shown, strings) };
  }

  render(): unknown {
    const stage = this.#view?.stage;
    if (!stage) return nothing;
    if (stage === 'name')
      return html`<memory-name-form part="hand-in" exportparts="button"></memory-name-form>`;
    if (stage === 'results')
      return html`<memory-receipts part="hand-in" exportparts="button"></memory-receipts>`;
    return html`<memory-pupil part="pupil" exportparts="button"></memory-pupil>`;
  }

  hostConnected(): void {
    this.#send();
  }

  hostDisconnected(): void {
    this.#send();
  }

  hostUpdated(): void {
    const stage = this.#view?.stage;
    this.#view = undefined;
    this.#send();
    const isPlayed = stage === 'homework' || stage === 'practice';
    if (this.#wantsFocus && (!isPlayed || this.#host.view.pairs)) this.#focus();
  }

  /** The pupil as the element's attributes and this tab now have it. */
  #follow(address: string, persist: string | undefined, given: string): Pupil {
    const homework = persist ? `${persist} ${address}` : address;
    const before = this.#pupil;
    const name = given || (before?.homework === homework ? before.name : nameInTab(homework));
    if (before?.homework !== homework || before.name !== name) this.#stage = 'homework';
    return (this.#pupil = { address, homework, name });
  }

  #goTo({ stage, name = stage === 'name' ? '' : undefined }: StageRequest) {
    const { deck, view } = this.#host;
    if (this.#pupil && name !== undefined) {
      const { homework } = this.#pupil;
      // The report gets one spelling for each pupil.
      const known = pupilsAt(homework).find((one) => one.name.toLowerCase() === name.toLowerCase());
      this.#pupil = known ?? { ...this.#pupil, name };
      keepNameInTab(homework, this.#pupil.name);
    }
    if (stage === 'practice' && deck)
      this.#misses = deckOfMisses(deck, view.progress?.missed ?? []);
    this.#stage = stage;
    this.#wantsFocus = true;
    this.#host.requestUpdate();
  }

  /** What waits is sent while the element is in a page, even if its deck cannot be had. */
  #send() {
    const host = this.#host;
    const address = host.isConnected && textOf(host.handIn) && attempt(() => addressOf(host));
    if (address === this.#sending?.address) return;
    this.#sending?.ending.abort();
    this.#sending = undefined;
    if (!address || address instanceof Problem) return;
    const ending = new AbortController();
    this.#sending = { address, ending };
    keepSending(ending.signal, address);
    onReceipts(() => host.requestUpdate(), ending.signal);
  }

  /** The control that was used has gone, and the focus with it. */
  #focus() {
    this.#wantsFocus = false;
    void focusStage(this.#host, '[part=hand-in]');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-name-form': MemoryNameForm;
    'memory-pupil': MemoryPupil;
    'memory-receipt': MemoryReceipt;
    'memory-receipts': MemoryReceipts;
  }
}
