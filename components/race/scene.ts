import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { teamOf } from '../common/room/animals.js';
import { leadersOf, leadingTeam } from './leaders.js';
import { lobby } from './lobby.js';
import type { RaceStrings } from './strings.js';
import { teamBanner } from './team.js';
import type { RaceView } from './view.js';

/** The middle of the screen, in each phase. */
export function scene(view: RaceView, strings: RaceStrings): unknown {
  // The clock here may be a moment ahead of the server's word that the round has begun.
  const count = Math.max(1, -view.seconds);
  switch (view.phase) {
    case 'countdown':
      return html`<p class="countdown" part="countdown">
        ${strings.waiting} ${keyed(count, html`<b>${count}</b>`)}
      </p>`;
    case 'playing':
      return html`${teamBanner(view, strings)}<race-track exportparts="leader"></race-track>`;
    case 'ended':
      return html`<race-podium exportparts="podium,hardest"
        >${teamBanner(view, strings)}</race-podium
      >`;
    default:
      return lobby(view, strings);
  }
}

/** What a screen reader is told of a new phase. It is told of nothing else, which would never stop. */
export function narrate({ phase, players, teams }: RaceView, strings: RaceStrings): string[] {
  if (phase === 'countdown') return [strings.waiting];
  if (phase === 'playing') return [strings.playing];
  if (phase !== 'ended') return [];
  const team = leadingTeam(players, teams);
  const winner = team ? teamOf(team.team, strings).name : leadersOf(players)[0]?.name;
  return [strings.wellDone, winner ? strings.winner(winner) : ''];
}
