import { html, nothing } from 'lit';
import { emojiAddress } from '../../../src/deck/emoji-address.js';
import type { SessionView } from '../../../src/play/memory.js';
import type { RaceView } from '../../../src/play/race/view.js';
import { cssText } from '../../common/css-text.js';
import { clock, figure } from '../../common/figures.js';
import { picture } from '../../common/picture.js';
import { nickname } from '../../common/room/animals.js';
import type { RacerStrings } from './strings.js';

const MEDALS = ['🥇', '🥈', '🥉'];
/** Milliseconds until the confetti of a place on the podium. */
const CHEER = 600;

/** It stands in the result's shadow root, whose styles know no picture. */
const FILLING = cssText('display:block;width:100%;height:100%;object-fit:contain');

const tile = (emoji: string) =>
  html`<i class="panel"><img alt="" .style=${FILLING} ${picture(emojiAddress(emoji))} /></i>`;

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
      ${(place ?? hasTeamWon) ? html`<flipdeck-confetti delay=${CHEER}></flipdeck-confetti>` : nothing}
    `,
    again: '',
  };
}
