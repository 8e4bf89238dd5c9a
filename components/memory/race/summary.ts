import { html, nothing } from 'lit';
import { emojiAddress } from '../../../src/deck/emoji-address.js';
import type { SessionView } from '../../../src/play/memory.js';
import type { RaceView } from '../../../src/play/race/view.js';
import { clock, figure } from '../../common/figures.js';
// It shows faces. Importing all of the artist keeps that in one file.
import '../artist.js';
import { confetti } from '../../common/result.js';
import { nickname } from '../../common/room/animals.js';
import type { RacerStrings } from './strings.js';

const MEDALS = ['🥇', '🥈', '🥉'];
/** Milliseconds until the confetti of a place on the podium. */
const CHEER = 600;

const tile = (emoji: string) =>
  html`<i class="panel"
    ><flipdeck-face .face=${{ image: emojiAddress(emoji) }}></flipdeck-face
  ></i>`;

/** What the result says of a race, above the pupil's misses. */
export function summaryOf(
  { outcome, found, pairs }: SessionView,
  { you, phase, place, hasTeamWon }: RaceView,
  strings: RacerStrings,
): NonNullable<SessionView['closing']>['summary'] {
  if (!outcome) return undefined;
  const isOver = phase !== 'playing';
  const pictures = [you.animal, place && MEDALS[place - 1], hasTeamWon && '🏆'];
  const praise = [
    hasTeamWon && strings.teamWon,
    outcome.won && !outcome.missed.length && strings.noMistakes,
  ];
  return {
    head: html`
      <div class="celebration" aria-hidden="true">
        <p>${pictures.map((emoji) => (emoji ? tile(emoji) : nothing))}</p>
      </div>
      <h2 id="title">${isOver ? strings.raceOver : strings.won}</h2>
      <b dir="auto">${nickname(you, strings)}</b>
    `,
    figures: html`
      <div class="head" role="status">
        ${place ? html`<p class="place">${strings.podium(place)}</p>` : nothing}
        ${praise.map((text) => (text ? html`<p class="message">${text}</p>` : nothing))}
        <p ?hidden=${phase === 'closed'}>${isOver ? strings.stayForMore : strings.waitForOthers}</p>
      </div>
      <dl class="figures">
        ${figure(strings.pairs, `${found} / ${pairs}`)}
        ${outcome.won ? figure(strings.time, clock(outcome.seconds)) : nothing}
      </dl>
      ${(place ?? hasTeamWon) ? confetti(CHEER) : nothing}
    `,
    again: '',
  };
}
