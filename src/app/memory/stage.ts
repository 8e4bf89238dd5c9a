import { html } from 'lit';
import type { MemoryGame } from '../../../components/memory/game.js';
import { isForLearning } from '../../deck/looks.js';
import type { Attributes } from '../../export/markup.js';
import type { Level, Stage } from '../games/definition.js';
import { attributes } from '../parts/attributes.js';
import type { PracticeSession } from './practice.js';

export const FLAGS = ['relaxed', 'assignment', 'practice', 'face-up', 'sides'];

/** Practice and scores to beat are the app's, and unknown to the element. */
export function levelAttributes(level: Level): Attributes {
  const entries = Object.entries(level)
    .filter(([name]) => name !== 'practice' && name !== 'beat')
    .map(([name, value]) => [name, FLAGS.includes(name) ? '' : value]);
  return Object.fromEntries(entries) as Attributes;
}

const compared = (score: number, other: number) =>
  score > other ? 'beaten' : score === other ? 'matched' : 'missed';

/** What a round means for the practice or the challenge. */
function remarkOn(score: number, { entry, level, strings }: Stage, practice?: PracticeSession) {
  if (practice && entry) return strings.knownOf(practice.known, entry.pairs);
  const beat = Number(level.beat);
  return beat ? strings.against[compared(score, beat)](beat) : undefined;
}

/** The game is read at once, since it may be dealt anew while the code is on its way. */
async function offerChallenge({ deck, view, parentElement }: MemoryGame, stage: Stage) {
  await (await import('./challenge.js')).offerChallenge({ deck, view, parentElement }, stage);
}

/** Neither the computer nor a player elsewhere would wait for this player's tap. */
const calmMismatch = ({ opponent, room }: Level) => ((opponent ?? room) ? '4' : 'tap');

export function memoryStage(stage: Stage, practice?: PracticeSession): unknown {
  const { entry, level, calm } = stage;
  const isFaceUp = practice && entry && isForLearning(entry.deck);
  const played = isFaceUp ? { ...level, 'face-up': '1' } : level;

  const onEnd = ({ target, detail }: HTMLElementEventMap['memory-end']) => {
    const game = target as MemoryGame;
    const { won, score, winners, round, grade } = detail;
    void practice?.record(game, detail);
    const isWinner = won && (!level.opponent || !!winners?.includes(0));
    stage.onEnd?.({
      isPassed: isWinner && !round && !level.assignment,
      isMidway: !!level.assignment && grade === undefined,
      remark: remarkOn(score ?? 0, stage, practice),
      // An assignment's round has no score to beat.
      challenge:
        entry && !level.assignment
          ? () => offerChallenge(game, { ...stage, level: played })
          : undefined,
    });
  };

  return html`
    <memory-game
      class="game"
      ${attributes({ ...levelAttributes(played), ...(calm && { 'mismatch-time': calmMismatch(level) }) })}
      persist=${stage.persist}
      ?sound=${stage.sound}
      ?speak=${stage.speak}
      .order=${practice?.order}
      .deck=${entry?.deck}
      @memory-start=${() => stage.onStart()}
      @memory-end=${onEnd}
    >
      <memory-status class="status" slot="status">${stage.heading}</memory-status>
      ${stage.actions}
    </memory-game>
    <link-sheet></link-sheet>
  `;
}
