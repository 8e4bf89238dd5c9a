import { html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { CROSS, icon, PLAY } from '../../../components/common/icons.js';
import { entryIn, type App } from '../context.js';
import { gameOf, GAMES } from '../games/index.js';
import { playedLevel } from '../games/level.js';
import { gameLink, projectorLink } from '../links.js';
import { lastRoom, returnToRoom } from '../online/last-room.js';
import { iconButton } from '../parts/buttons.js';
import { preference } from '../preferences.js';
import { lastRacedDeck } from '../race/open-race.js';
import { persistKey, type Unfinished } from '../results/records.js';

/** Under Large and calm, the level of a game with a clock would open another game. */
const opensAgain = ({ deckId, level }: Unfinished) =>
  persistKey(deckId, playedLevel(level)) === persistKey(deckId, level);

/** The latest unfinished game. Dismissing it hides the older ones too, and deletes none. */
export function unfinishedGame(host: HTMLElement, app: App): unknown {
  const { strings, records } = app;
  const dismissed = Number(preference('dismissed')) || 0;
  const latest = records?.unfinished.find((one) => entryIn(app, one.deckId) && opensAgain(one));
  const entry = entryIn(app, latest?.deckId);
  if (!latest || !entry || latest.date <= dismissed) return nothing;
  const { level, saved, deal, date } = latest;
  const dismiss = () => {
    emit(host, 'prefer', ['dismissed', String(date)]);
    // The button is about to go, and the focus would go with it.
    host.shadowRoot?.querySelector<HTMLElement>('.hero a')?.focus({ preventScroll: true });
  };
  return html`
    <div class="resume panel">
      <span class="button round main">${icon(PLAY)}</span>
      <div>
        <a href=${gameLink(entry.id, level)} aria-describedby="begun">${strings.continue}</a>
        <small id="begun">
          <bdi>${entry.title}</bdi> · ${gameOf(level).progress(saved, strings, deal)}
        </small>
      </div>
      ${iconButton(strings.dismiss, CROSS, dismiss)}
    </div>
  `;
}

export function lastRace({ strings, bin }: App): unknown {
  const deckId = lastRacedDeck();
  if (!deckId || bin?.some(({ id }) => id === deckId)) return nothing;
  const name = strings.backToRoom(strings.screens.race);
  return html`<a class="button" href=${projectorLink(deckId)}>${name}</a>`;
}

export const lastRooms = ({ strings }: App): unknown =>
  GAMES.map((game) => {
    const room = lastRoom(game);
    if (!room) return nothing;
    return html`<button class="button" @click=${() => returnToRoom(room)}>
      ${strings.backToRoom(game.name(strings))}
    </button>`;
  });
