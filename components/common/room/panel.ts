import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../button.js';
import { newsOf, type Choice, type RoomStatus } from './news.js';
import type { RoomStrings } from './strings.js';

/** A room's lobby, or during a game the line that says who is away or wants a rematch. */
export function roomPanel(
  status: RoomStatus,
  strings: RoomStrings,
  choose: (choice: Choice) => void,
): TemplateResult {
  const { isDealt, names, room, seat } = status;
  const [text, action, choice] = newsOf(status, strings);
  const news = html`<p role="status">${text}</p>
    ${choice ? button(action, () => choose(choice), 'main') : nothing}`;
  if (isDealt) return html`<div class="line panel ${text ? '' : 'silent'}">${news}</div>`;
  const player = (name: string, one: number) =>
    html`<li>
      <bdi>${one === seat ? strings.yourself(name) : name}</bdi
      >${room?.players[one]?.away ? ` · ${strings.awayMark}` : ''}
    </li>`;
  return html`
    <div class="lobby">
      <div class="players panel">
        ${
          names.length
            ? html`<ul aria-label=${strings.players}>
                ${names.map(player)}
              </ul>`
            : nothing
        }
        ${news}
      </div>
      <slot></slot>
    </div>
  `;
}
