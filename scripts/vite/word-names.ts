import type { Plugin } from 'vite';
import { namesPath, WORD_LANGUAGES } from '../../src/app/words/languages.js';
import { wordNames } from '../pictures/word-names.js';

/** Writes the word decks' names, one file a language, for the build and for the development server. */
export const wordDeckNames = (): Plugin => ({
  name: 'word-deck-names',
  generateBundle() {
    for (const language of WORD_LANGUAGES) {
      const source = JSON.stringify(wordNames(language));
      this.emitFile({ type: 'asset', fileName: namesPath(language), source });
    }
  },
  configureServer({ middlewares }) {
    for (const language of WORD_LANGUAGES) {
      middlewares.use(`/${namesPath(language)}`, (_request, response) => {
        response.setHeader('content-type', 'application/json');
        response.end(JSON.stringify(wordNames(language)));
      });
    }
  },
});
