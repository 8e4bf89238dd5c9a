// All that a puzzle needs only for a deck, and not for one picture.
import '../common/logo.define.js';

export { fetchDeck, parseDeckAt } from '../common/fetch-deck.js';
