import { css, html } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { AppPart } from '../context.js';
import { littleStyles } from './styles.js';

const styles = css`
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
    max-width: 300px;
    margin-inline: auto;

    @media (max-height: 480px) {
      grid-template-columns: repeat(5, 1fr);
      max-width: 480px;
    }
  }
  p {
    grid-column: 1 / -1;
    margin-block: max(0px, 50vh - 290px) 2vh;
    outline: none;
    font-size: 2.25rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .toy {
    min-height: 60px;
    border-radius: 30px;
    font-size: 1.5rem;
    font-weight: 600;

    @media (min-height: 481px) {
      &:last-child {
        grid-column: 2;
      }
    }
  }
`;

/** From 4 to 9, so that every product has two digits, and never the same one twice. */
const factor = () => 4 + Math.floor(Math.random() * 6);

/**
 * A multiplication, which no long press, palm or drumming finger answers. It has no time limit.
 *
 * @fires answered - Two digits were given. `detail` is whether they are right.
 */
export class LittleGate extends AppPart {
  static override styles = [littleStyles, styles];
  static override properties = { digits: { state: true } };

  declare private digits?: string;

  readonly #factors = [factor(), factor()] as const;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#onKey);
  }

  protected override render(): unknown {
    const [a, b] = this.#factors;
    return html`
      <div dir="ltr">
        <p tabindex="-1">${a} × ${b} = ${this.digits ? `${this.digits}_` : '?'}</p>
        ${Array.from('1234567890', (digit) => html`<button class="toy" @click=${() => this.#enter(digit)}>${digit}</button>`)}
      </div>
    `;
  }

  protected override firstUpdated(): void {
    // So that a screen reader begins with the question.
    this.renderRoot.querySelector('p')?.focus();
  }

  readonly #onKey = ({ key }: KeyboardEvent) => {
    if (/^\d$/.test(key)) this.#enter(key);
  };

  #enter(digit: string) {
    const [a, b] = this.#factors;
    if (this.digits) emit(this, 'answered', Number(this.digits + digit) === a * b);
    else this.digits = digit;
  }
}
