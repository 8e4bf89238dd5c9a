import { html, nothing } from 'lit';
import { cssText } from '../common/css-text.js';
import { teamOf } from '../common/room/animals.js';
import { leadingTeam } from './leaders.js';
import type { RaceStrings } from './strings.js';
import type { RaceView } from './view.js';

/** A declaration of `--_team`, which is unset without teams. */
export const teamColour = (team: number | undefined, strings: RaceStrings): string =>
  `--_team:${team === undefined ? 'initial' : teamOf(team, strings).colour}`;

/** Names the team in front, and no other. */
export function teamBanner({ players, teams, phase }: RaceView, strings: RaceStrings): unknown {
  const team = leadingTeam(players, teams)?.team;
  if (team === undefined) return nothing;
  const { name } = teamOf(team, strings);
  return html`<p class="team" part="team" .style=${cssText(teamColour(team, strings))}>
    ${phase === 'ended' ? strings.winner(name) : strings.inLead(name)}
  </p>`;
}
