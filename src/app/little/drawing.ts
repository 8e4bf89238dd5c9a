import { html, type TemplateResult } from 'lit';
import { picture } from '../../../components/common/picture.js';
import { emojiAddress } from '../../deck/emoji-address.js';

export const drawing = (emoji: string, alt = ''): TemplateResult =>
  html`<img ${picture(emojiAddress(emoji))} alt=${alt} />`;
