import { html, nothing } from 'lit';
import { icon } from '../../../components/common/icons.js';
import { AppPart } from '../context.js';
import { canHandOut, type OpenEntry } from '../decks/entry.js';
import type { Ending, StageTemplate } from '../games/definition.js';
import { gameOf } from '../games/index.js';
import {
  describeLevel,
  levelName,
  nextLevel,
  playedLevel,
  rememberedLevel,
  rememberLevel,
  speaks,
  type Level,
} from '../games/level.js';
import { deckLink, gameLink, resultsLink, shareLink } from '../links.js';
import { navigate, returnTo } from '../navigation.js';
import type { Updates } from '../offline/updates.js';
import { iconButton, iconLink } from '../parts/buttons.js';
import { FLAG, MORE, SHARE } from '../parts/icons.js';
import { soundButton } from '../parts/sound-button.js';
import { titleBar } from '../parts/title-bar.js';
import { persistKey } from '../results/records.js';
import { shared } from '../styles.js';
import { styles } from './screen.styles.js';

/** One deck at one level, on the whole screen. */
export class GameScreen extends AppPart {
  static override styles = [shared, styles];
  static override properties = {
    entry: { attribute: false },
    level: { attribute: false },
    stage: { attribute: false },
    updates: { attribute: false },
    updateState: { attribute: false },
  };

  declare entry: OpenEntry;
  /** The level that was chosen, before Large and calm changes it. */
  declare level: Level;
  /** The game's own part of the screen. */
  declare stage: StageTemplate;
  declare updates: Updates;
  declare updateState: Updates['state'];

  #ending?: Ending;
  /** The picture that is being played, which a hand-out should open on. */
  #picture?: string;

  protected override render(): unknown {
    const { entry } = this;
    const { strings, sound, calm } = this.app;
    const level = playedLevel(this.level);
    const onward = this.#onward();
    const stage = this.stage({
      entry,
      level,
      strings,
      persist: persistKey(entry.id, level),
      sound,
      calm,
      speak: speaks(entry.id),
      heading: this.#heading(level, !!onward),
      actions: this.#actions(onward ?? this.#otherAction(level)),
      picture: this.#picture,
      onStart: (picture) => this.#onStart(picture),
      onEnd: (ending) => this.#onEnd(ending),
    });
    return html`<div class="stage ${calm ? 'calm' : ''}">${stage}</div>`;
  }

  /** The result's dialog has room for one of the app's buttons. If that is taken, Challenge goes in the title bar. */
  #heading(level: Level, isResultFull: boolean) {
    const { strings } = this.app;
    const levelButton = html`
      <button class="level" @click=${this.#chooseLevel}>
        <span>${describeLevel(level, strings)}</span>${icon(MORE)}
      </button>
    `;
    const challenge = isResultFull && this.#ending?.challenge;
    const challengeButton = iconButton(strings.challenge, FLAG, () => this.#challenge());
    return titleBar(this.entry.title, strings, levelButton, [
      challenge ? challengeButton : nothing,
      this.#deckAction(),
      soundButton(this, this.app),
    ]);
  }

  #deckAction() {
    const { entry, level } = this;
    const { share } = this.app.strings.screens;
    if (entry.origin === 'link') return html`<keep-link .entry=${entry}></keep-link>`;
    if (!canHandOut(entry)) return nothing;
    return iconLink(share, SHARE, shareLink(entry.id, level, this.#picture), 'share');
  }

  /** A new version of the app, or else the next level. */
  #onward() {
    const { strings } = this.app;
    const { entry, updates } = this;
    if (this.updateState === 'ready')
      return html`<button class="button" @click=${() => updates.apply()}>
        ${strings.update}
      </button>`;
    const next = this.#ending?.isPassed && nextLevel(this.level, entry);
    if (!next) return undefined;
    return html`<a class="button" href=${gameLink(entry.id, next)} data-replace
      >${strings.nextLevel}</a
    >`;
  }

  #otherAction(level: Level) {
    const { strings } = this.app;
    const { challenge, isMidway } = this.#ending ?? {};
    if (challenge)
      return html`<button class="button" @click=${this.#challenge}>${strings.challenge}</button>`;
    if (isMidway) return undefined;
    return html`<a class="button" href=${resultsLink(this.entry.id, level)} data-replace
      >${strings.screens.results}</a
    >`;
  }

  #actions(action: unknown) {
    const { remark } = this.#ending ?? {};
    const isWaiting = this.updateState === 'waiting';
    if (!action && !remark && !isWaiting) return nothing;
    return html`
      <div slot="actions" class="actions">
        ${remark && html`<p class="wide">${remark}</p>`} ${action}
        ${isWaiting ? html`<small class="wide" role="status">${this.app.strings.updateWaiting}</small>` : nothing}
      </div>
    `;
  }

  #challenge() {
    this.#ending?.challenge?.();
  }

  #onStart(picture?: string) {
    const { entry, level } = this;
    this.#ending = undefined;
    this.#picture = picture;
    // "Continue" names the level as it was played, and what Large and calm added must not outlast it.
    const chosen = rememberedLevel(entry, gameOf(level));
    rememberLevel(entry, levelName(playedLevel(chosen)) === levelName(level) ? chosen : level);
    this.updates.busy = true;
    this.requestUpdate();
  }

  #onEnd(ending: Ending) {
    this.updates.busy = false;
    this.#ending = ending;
    this.requestUpdate();
  }

  #chooseLevel() {
    const link = deckLink(this.entry.id);
    // The deck's page has no way back to a challenge.
    if (this.level.layout) navigate(link);
    else returnTo(link);
  }
}
