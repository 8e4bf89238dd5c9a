import { html, type TemplateResult } from 'lit';

/** A line drawing on a 24-unit grid. Its button or label carries the name. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const PLAY = 'M8 5v14l11-7z';
export const PAUSE = 'M9 6v12m6-12v12';
export const RESTART = 'M19 13a7 7 0 1 1-2-6l2 2m0-5v5h-5';
export const TICK = 'M7 12l4 4 6-7';
export const CROSS = 'M8 8l8 8m0-8l-8 8';
export const SOUND = 'M4 9v6h3l5 4V5L7 9zm12 0a4 4 0 0 1 0 6m2-9a8 8 0 0 1 0 12';
export const UNDO = 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4';
export const PICTURE = 'M4 5h16v14H4zm0 11l5-5 4 4 2-2 5 4M15 9h.01';
