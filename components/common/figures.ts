import { html, type TemplateResult } from 'lit';

/** A named number in a `.figures` list. Having no letters, clocks and fractions read left to right. */
export const figure = (name: string, value: string | number, part = ''): TemplateResult => html`
  <div part=${part}>
    <dt>${name}</dt>
    <dd dir="auto">${value}</dd>
  </div>
`;

/** Whole seconds as a clock shows them, such as 1:05. */
export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
