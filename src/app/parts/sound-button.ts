import type { TemplateResult } from 'lit';
import { SOUND } from '../../../components/common/icons.js';
import { setSwitch, type App } from '../context.js';
import { iconButton } from './buttons.js';
import { MUTED } from './icons.js';

/** The switch for sound effects, in a game's title bar. */
export const soundButton = (host: HTMLElement, { strings, sound }: App): TemplateResult =>
  iconButton(strings.soundEffects, sound ? SOUND : MUTED, () => setSwitch(host, 'sound', !sound), {
    pressed: sound,
  });
