import { ContextConsumer } from '@lit/context';
import { LitElement } from 'lit';
import { NO_PUZZLE, type PuzzleSessionView } from '../../src/play/puzzle.js';
import {
  DEFAULT_SETTINGS,
  puzzleSettingsContext,
  puzzleViewContext,
  type PuzzleSettings,
} from './context.js';

/** An element inside a puzzle that renders anew whenever the view or the settings change. */
export class PuzzlePart extends LitElement {
  readonly #view = new ContextConsumer(this, { context: puzzleViewContext, subscribe: true });
  readonly #settings = new ContextConsumer(this, {
    context: puzzleSettingsContext,
    subscribe: true,
  });

  protected get view(): PuzzleSessionView {
    return this.#view.value ?? NO_PUZZLE;
  }

  protected get settings(): PuzzleSettings {
    return this.#settings.value ?? DEFAULT_SETTINGS;
  }
}
