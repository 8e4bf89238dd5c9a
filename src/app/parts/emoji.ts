import { html, type TemplateResult } from 'lit';
import { picture } from '../../../components/common/picture.js';
import { emojiAddress } from '../../deck/emoji-address.js';

/** A picture of the built-in library, as decoration. */
export const emojiPicture = (emoji: string): TemplateResult =>
  html`<img class="emoji" loading="lazy" alt="" ${picture(emojiAddress(emoji))} />`;
