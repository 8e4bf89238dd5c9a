import type { PropertyValues } from 'lit';
import { PlayFormPart } from './play-part.js';
import { hasFormStrings, withFormStrings, type FormStrings } from './strings.js';

/** An element of the screens for making decks. In a language that lacks their strings, they are in English. */
export class FormPart extends PlayFormPart {
  protected override get strings(): FormStrings {
    return withFormStrings(this.app.strings);
  }

  protected override update(changed: PropertyValues): void {
    const { strings } = this.app;
    const { lang, dir = 'ltr' } = hasFormStrings(strings) ? strings : { lang: 'en' };
    if (lang !== this.lang) Object.assign(this, { lang, dir });
    super.update(changed);
  }
}
