import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { loadPicture } from '../../src/pictures/load.js';

class PictureDirective extends Directive {
  #address?: string;

  render(address: string): unknown {
    return address;
  }

  override update({ element }: ElementPart, [address]: [string]): void {
    if (address !== this.#address)
      loadPicture((this.#address = address), element as HTMLImageElement);
  }
}

/** Stands in place of `src` wherever an address comes from a deck: `<img ${picture(address)} alt="">`. */
export const picture = directive(PictureDirective);
