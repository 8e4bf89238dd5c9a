import { html } from 'lit';
import type { PicturePuzzle } from '../../../components/puzzle/game.js';
import { lasting } from '../../deck/media.js';
import type { Stage } from '../games/definition.js';
import { attributes } from '../parts/attributes.js';

export function puzzleStage(stage: Stage): unknown {
  const onStart = ({ target, detail }: HTMLElementEventMap['puzzle-start']) => {
    stage.onStart(lasting(detail.picture.image ?? ''));
    // A first puzzle begins with the choice of a picture.
    if (stage.picture || detail.resumed || (stage.entry?.pictures ?? 0) < 2) return;
    const puzzle = target as PicturePuzzle;
    // A game takes no focus itself, but passes it on to its gallery.
    puzzle.querySelector('h1')?.focus({ preventScroll: true });
    puzzle.choose();
  };
  return html`
    <picture-puzzle
      class="game"
      ${attributes(stage.level)}
      persist=${stage.persist}
      ?sound=${stage.sound}
      .deck=${stage.entry?.deck}
      @puzzle-start=${onStart}
      @puzzle-end=${({ detail }: HTMLElementEventMap['puzzle-end']) => stage.onEnd?.({ isPassed: detail.won })}
    >
      <puzzle-status class="status" slot="status">${stage.heading}</puzzle-status>
      ${stage.actions}
    </picture-puzzle>
  `;
}
