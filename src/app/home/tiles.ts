import { html, nothing, type TemplateResult } from 'lit';
import type { App } from '../context.js';
import type { Entry } from '../decks/entry.js';
import { describeLevel, playedLevel, rememberedGame, rememberedLevel } from '../games/level.js';
import { deckLink, gameLink } from '../links.js';
import { navigate } from '../navigation.js';
import { iconButton } from '../parts/buttons.js';
import { emojiPicture } from '../parts/emoji.js';
import { LEVELS } from '../parts/icons.js';
import type { Shortcut } from '../parts/shortcuts.js';
import { stars } from '../parts/stars.js';
import { bestAt, describeDeck } from '../results/records.js';

/** How many have handed it in, or what was achieved at the deck's present level, with that level. Failing that, the deck's size. */
function detailOf(entry: Entry, { records, strings }: App) {
  const pupils = records?.reports?.get(entry.id)?.pupils;
  if (pupils) return strings.handedInCount(pupils);
  const game = rememberedGame(entry);
  const level = game && playedLevel(rememberedLevel(entry, game));
  const best = level && !level.practice && bestAt(entry.id, level, records);
  if (!best) return describeDeck(entry, records, strings);
  return game.scoring(level) === 'grade'
    ? `${strings.grade} ${strings.percent(best.score ?? 0)}`
    : html`${stars(best.stars, strings)} ${describeLevel(level, strings)}`;
}

const deckFace = (entry: Entry, link: string, app: App) => html`
  <a class="deck panel" href=${link}>
    <deck-cover spread="row" .entry=${entry}></deck-cover>
    <b dir="auto">${entry.title}</b> <small>${detailOf(entry, app)}</small>
  </a>
`;

/** One of the user's decks, which opens its page. */
export const ownTile = (entry: Entry, app: App): TemplateResult =>
  html`<li>${deckFace(entry, deckLink(entry.id), app)}</li>`;

/** A built-in deck, which starts at a tap. The button on its corner opens its page. */
export const builtInTile = (entry: Entry, app: App): TemplateResult => html`
  <li class="tinted" style="--_hue: ${entry.hue}">
    ${deckFace(entry, gameLink(entry.id), app)}
    ${iconButton(app.strings.chooseLevel(entry.title), LEVELS, () => navigate(deckLink(entry.id)))}
  </li>
`;

/** A way to more decks, in a list of them. */
export const rowTile = ({ name, emoji, link }: Shortcut, hint?: string): TemplateResult => html`
  <li class="row">
    <a class="panel" href=${link}>
      ${emojiPicture(emoji)}
      <div><b>${name}</b> ${hint ? html`<small>${hint}</small>` : nothing}</div>
    </a>
  </li>
`;
