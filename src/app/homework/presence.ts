import { html, nothing } from 'lit';
import { preference } from '../preferences.js';

export const hasHomework = (): boolean => !!preference('homework');

/** The code of the list, which also sends what waits, on a device that has had homework. */
export const loadHomework = (): Promise<unknown> | undefined =>
  // The app says that a part of it is missing.
  hasHomework() ? import('./list.js').catch(() => undefined) : undefined;

/** Home has the latest, and Results all. */
export const homeworkList = (isWhole = false): unknown =>
  hasHomework() ? html`<homework-list .isWhole=${isWhole}></homework-list>` : nothing;
