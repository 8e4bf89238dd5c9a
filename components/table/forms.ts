import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { TableSessionView } from '../../src/play/table.js';
import { MAX_LABEL, MAX_POINTS, MAX_TALLY_NAME } from '../../src/rules/table/limits.js';
import type { TableRequest } from './context.js';
import type { Strings } from './strings.js';

type Ask = (request: TableRequest) => void;
type Form = (view: TableSessionView, strings: Strings, ask: Ask) => TemplateResult;

const OPENING_HAND = 7;

/** A listener that hands over a form's first field, and the button that sent it. */
const sends =
  (take: (field: HTMLInputElement, button: HTMLButtonElement) => void) => (event: SubmitEvent) => {
    event.preventDefault();
    const [field] = (event.target as HTMLFormElement).elements;
    take(field as HTMLInputElement, event.submitter as HTMLButtonElement);
  };

const numberField = (least: number, value?: number) =>
  html`<input type="number" required min=${least} max=${MAX_POINTS} value=${ifDefined(value)} />`;

const nameField = (strings: Strings, most: number) =>
  html`<label
    >${strings.name}<input dir="auto" required pattern=".*\\S.*" maxlength=${most}
  /></label>`;

const mulligan: Form = ({ you }, strings, ask) =>
  html`<form @submit=${sends(({ valueAsNumber: count }) => ask({ type: 'mulligan', count }))}>
    <label>${strings.newHand}${numberField(0, you.hand.length || OPENING_HAND)}</label>
    <button class="button" part="button">${strings.mulligan}</button>
  </form>`;

const draw: Form = (view, strings, ask) =>
  html`<form @submit=${sends(({ valueAsNumber: count }) => ask({ type: 'draw', count }))}>
      <label>${strings.toDraw}${numberField(1, view.you.hand.length ? 1 : OPENING_HAND)}</label>
      <button class="button main" part="button">${strings.draw}</button>
    </form>
    ${mulligan(view, strings, ask)}`;

const token: Form = (_view, strings, ask) =>
  html`<form @submit=${sends(({ value }) => ask({ type: 'token', face: { text: value } }))}>
    ${nameField(strings, MAX_LABEL)}
    <button class="button main" part="button">${strings.makeToken}</button>
  </form>`;

const points: Form = (_view, strings, ask) =>
  html`<form
    @submit=${sends(({ valueAsNumber }, { value }) => ask({ type: 'life', by: valueAsNumber * Number(value) }))}
  >
    <label>${strings.amount}${numberField(1)}</label>
    <button class="button main" part="button" value="-1">${strings.lose}</button>
    <button class="button" part="button" value="1">${strings.gain}</button>
  </form>`;

const tallies: Form = ({ you }, strings, ask) => {
  const step = (name: string, by: number, sign: string, label: string) =>
    html`<button
      class="button round"
      part="button"
      aria-label="${label}: ${name}"
      @click=${() => ask({ type: 'tally', name, by })}
    >
      ${sign}
    </button>`;
  const add = (field: HTMLInputElement) => {
    ask({ type: 'tally', name: field.value, by: 1 });
    field.value = '';
  };
  return html`${you.tallies.map(
      ({ name, value }) =>
        html`<p class="tally">
          <bdi>${name}</bdi
          >${step(name, -1, '−', strings.takeCounter)}<b>${value}</b>${step(name, 1, '+', strings.addCounter)}
        </p>`,
    )}
    <form @submit=${sends(add)}>
      ${nameField(strings, MAX_TALLY_NAME)}
      <button class="button main" part="button">${strings.addCounter}</button>
    </form>`;
};

/** The sheets that ask for a number or a name. */
export const FORMS = { draw, mulligan, token, points, tallies };
