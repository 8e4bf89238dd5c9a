import { html, nothing, type TemplateResult } from 'lit';
import type { TableSessionView } from '../../src/play/table.js';
import { picture } from '../common/picture.js';
import type { TableRequest, TableSettings } from './context.js';
import { playerName } from './describe.js';
import { sideAt } from './spots.js';

/** A player's name, life points and counters, and whether it is their turn. */
export function player(
  seat: number,
  view: TableSessionView,
  { strings, theme }: TableSettings,
  asks: (request: TableRequest) => () => void,
): TemplateResult {
  const { life, tallies } = sideAt(view, seat);
  const isOwn = seat === view.seat;
  const hasTurn = view.seats > 1 && view.turn === seat && view.phase === 'playing';
  const points = html`<span class="unseen">${strings.points} </span><bdi>${life}</bdi>`;
  const step = (by: number, sign: string, label: string) =>
    html`<button aria-label="${label} 1" @click=${asks({ type: 'life', by })}>${sign}</button>`;
  const controls = html`${step(-1, '−', strings.lose)}
    <button class="points" @click=${asks({ type: 'open', sheet: 'points' })}>${points}</button>
    ${step(1, '+', strings.gain)}`;
  const counters = tallies.map(({ name, value }) => html`<bdi>${name} <b>${value}</b></bdi> `);
  const ownCounters = html`<button @click=${asks({ type: 'open', sheet: 'tallies' })}>
    ${counters}
  </button>`;
  return html`<div class="player ${hasTurn ? 'turn' : ''}" part="player">
    <p class="name">
      ${isOwn && theme?.logo ? html`<img part="logo" ${picture(theme.logo)} alt="" />` : nothing}
      <bdi>${playerName(view, seat, strings)}</bdi
      >${view.room && isOwn ? html`<span>${strings.you}</span>` : nothing}${hasTurn ? html`<small>${strings.hasTurn}</small>` : nothing}
    </p>
    <p>${isOwn ? controls : html`<span class="points">${points}</span>`}</p>
    ${counters.length ? html`<p class="tallies">${isOwn ? ownCounters : counters}</p>` : nothing}
  </div>`;
}
