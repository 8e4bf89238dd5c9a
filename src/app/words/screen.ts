import { html, nothing } from 'lit';
import { AppPart } from '../context.js';
import { styles as tileStyles } from '../home/tiles.styles.js';
import { deckLink } from '../links.js';
import { chips, chipStyles } from '../parts/chips.js';
import { failureNotice } from '../parts/notices.js';
import { choice as menu, settingStyles } from '../parts/settings.js';
import { titleBar } from '../parts/title-bar.js';
import { prefer } from '../preferences.js';
import { describeDeck } from '../results/records.js';
import { shared } from '../styles.js';
import { choiceName, wordDeckId, type Choice } from './choice.js';
import { topicName, wordDeck } from './decks.js';
import { languagesByName, WORD_LANGUAGES, type Names } from './languages.js';
import { loadNames } from './names.js';
import { styles } from './screen.styles.js';
import { TOPICS, type Topic } from './topics.js';

/** A choice with its names, unless those could not be fetched. */
interface Loaded {
  readonly choice: Choice;
  readonly names?: readonly [Names, Names];
}

/** Two languages to choose, and a deck for each topic in them. */
export class WordsScreen extends AppPart {
  static override properties = {
    first: { attribute: false },
    chosen: { state: true },
    loaded: { state: true },
  };
  static override styles = [shared, settingStyles, chipStyles, tileStyles, styles];

  declare first: Loaded;
  declare private chosen?: Choice;
  /** It lags behind `chosen` while names are on their way. */
  declare private loaded?: Loaded;

  get #choice() {
    return this.chosen ?? this.first.choice;
  }

  protected override render(): unknown {
    const { strings } = this.app;
    const { speak, learn, form } = this.#choice;
    const { choice, names } = this.loaded ?? this.first;
    const languages = languagesByName(WORD_LANGUAGES, strings.lang);
    const forms = [
      ['pictures', strings.pictureAndWord],
      ['words', strings.wordAndWord],
    ] as const;
    return html`
      <div class="page">
        ${titleBar(strings.screens.words, strings)}
        <div class="choices">
          <div class="panel">
            ${menu(strings.iSpeak, languages, speak, (speak) => void this.#choose({ speak }))}
            ${menu(strings.iLearn, languages, learn, (learn) => void this.#choose({ learn }))}
          </div>
          ${speak === learn ? nothing : chips(strings.mode, forms, form, (form) => void this.#choose({ form }))}
        </div>
        ${
          names
            ? html`<ul>
                ${TOPICS.map((topic) => this.#tile(topic, names, choice))}
              </ul>`
            : this.#unfetched()
        }
      </div>
    `;
  }

  /** It leads to what is chosen now, even while it shows the sizes of the choice before. */
  #tile(topic: Topic, names: readonly [Names, Names], shown: Choice) {
    const { strings, records } = this.app;
    const entry = wordDeck(topic, shown, names, strings);
    return html`
      <li class="tinted" style="--_hue: ${entry.hue}">
        <a class="deck panel" href=${deckLink(wordDeckId(topic, this.#choice))}>
          <deck-cover spread="row" .entry=${entry}></deck-cover>
          <b>${topicName(topic, strings)}</b>
          <small>${describeDeck(entry, records, strings)}</small>
        </a>
      </li>
    `;
  }

  #unfetched() {
    const { unfetched, retry } = this.app.strings;
    return failureNotice(
      unfetched,
      html`<button class="button" @click=${() => this.#choose({})}>${retry}</button>`,
    );
  }

  async #choose(change: Partial<Choice>) {
    const wanted = { ...this.#choice, ...change };
    const choice: Choice = wanted.speak === wanted.learn ? { ...wanted, form: 'pictures' } : wanted;
    this.chosen = choice;
    prefer('words', choiceName(choice));
    const names = await loadNames(choice).catch(() => undefined);
    if (choice === this.chosen) this.loaded = { choice, names };
  }
}
