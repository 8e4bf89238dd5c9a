import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { emit } from '../../../components/common/emit.js';
import { AppPart } from '../context.js';
import { soundButton } from '../parts/sound-button.js';
import { titleBar } from '../parts/title-bar.js';
import { styles as playStyles } from '../play/screen.styles.js';
import { shared } from '../styles.js';
import { deckOf, PAIRS, seedOf } from './board.js';
import { streakAt, type Day } from './calendar.js';
import { Days, keyOf } from './days.js';
import { themeOf } from './themes.js';

/** Milliseconds for which the last pair can be seen. */
const LAST_LOOK = 700;

/**
 * One day's board until it is done, and from then on its result.
 *
 * @fires stored - The board was finished.
 * @fires prefer - The sound was switched.
 */
export class TodayScreen extends AppPart {
  static override styles = [
    shared,
    playStyles,
    css`
      [slot='status'] {
        max-width: 1000px;
        margin-inline: auto;
        padding-inline: 4px;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];
  static override properties = {
    day: { attribute: false },
    days: { attribute: false },
    moves: { state: true },
    stage: { state: true },
  };

  declare day: Day;
  /** As they were when the screen was opened. The app's own records may be older, or not yet read. */
  declare days: Days;
  /** Of the game on the screen. */
  declare private moves: number;
  /** A replay is shuffled anew and is not stored. */
  declare private stage: 'first' | 'ending' | 'won' | 'replay';

  /** The moves of the first game. Where storage fails, nothing else knows them. */
  #firstMoves?: number;
  #isReplay = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.moves = 0;
    this.stage = 'first';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override render(): unknown {
    const { day, stage } = this;
    // Another tab may have finished the board since.
    const latest = new Days(this.app.records);
    const resultOf = (one: Day) => latest.resultOf(one) ?? this.days.resultOf(one);
    const moves = resultOf(day)?.moves ?? this.#firstMoves;
    if (moves === undefined || stage === 'ending' || stage === 'replay') return this.#game();
    const isDone = (one: Day) => one === day || !!resultOf(one);
    const streak = streakAt(day, isDone);
    return html`<today-summary
      .result=${{ day, moves, streak }}
      .isDone=${isDone}
      .isFresh=${stage === 'won'}
      .replayMoves=${this.#isReplay ? this.moves : undefined}
      @replay=${this.#replay}
    ></today-summary>`;
  }

  /** There is no Restart, since the board would be the same and already seen. */
  #game() {
    const { day } = this;
    const { strings, sound, calm } = this.app;
    const { screens, today } = strings;
    const detail = html`<small>${screens.today} · ${today.moves(this.moves)}</small>`;
    return html`
      <div class="stage ${calm ? 'calm' : ''}">
        <memory-game
          class="game"
          relaxed
          .pairs=${PAIRS}
          .seed=${this.#isReplay ? undefined : seedOf(day)}
          .persist=${this.#isReplay ? undefined : keyOf(day)}
          .deck=${guard([day, strings], () => deckOf(day, strings))}
          mismatch-time=${ifDefined(calm ? 'tap' : undefined)}
          ?sound=${sound}
          @memory-start=${this.#count}
          @memory-flip=${this.#count}
          @memory-end=${this.#onEnd}
        >
          <div slot="status">
            ${titleBar(today.themes[themeOf(day)], strings, detail, soundButton(this, this.app))}
          </div>
          <div slot="result"></div>
        </memory-game>
      </div>
    `;
  }

  #count() {
    this.moves = this.renderRoot.querySelector('memory-game')?.view.moves ?? 0;
  }

  #onEnd({ detail }: HTMLElementEventMap['memory-end']) {
    this.#firstMoves ??= detail.moves;
    this.stage = 'ending';
    this.#timer = setTimeout(() => (this.stage = 'won'), LAST_LOOK);
    emit(this, 'stored');
  }

  #replay() {
    this.#isReplay = true;
    this.stage = 'replay';
  }
}
