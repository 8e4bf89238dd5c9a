import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { onPress } from '../../../components/common/press.js';

/** The click would come after the press, and land on whatever that has put under the finger. */
function sendNoClick(event: Event) {
  if (event.cancelable) event.preventDefault();
}

class PressedDirective extends Directive {
  #act?: () => unknown;

  render(act: () => unknown): unknown {
    return act;
  }

  override update({ element }: ElementPart, [act]: [() => unknown]): void {
    if (!this.#act) {
      onPress(element as HTMLElement, () => this.#act?.());
      element.addEventListener('touchend', sendNoClick);
    }
    this.#act = act;
  }
}

/** In place of `@click`, which never comes after a long press or beside a resting palm. */
export const pressed = directive(PressedDirective);
