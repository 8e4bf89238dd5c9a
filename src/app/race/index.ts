import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import '../../../components/race/memory-race.js';
import { finish } from '../../deck/draft.js';
import { roundsOf } from '../../store/rounds.js';
import '../class/report.define.js';
import { openBundle, openEntry } from '../decks/open.js';
import { deckLink, hostLink } from '../links.js';
import type { OpenScreen } from '../screen.js';
import { openRaceOf } from './open-race.js';
import { RaceProjector } from './projector.js';
import { RoundScreen } from './round-screen.js';
import { roundNamed } from './rounds.js';
import { RaceSetup } from './setup.js';

define({ 'race-setup': RaceSetup, 'race-projector': RaceProjector, 'round-screen': RoundScreen });

declare global {
  interface HTMLElementTagNameMap {
    'race-setup': RaceSetup;
    'race-projector': RaceProjector;
    'round-screen': RoundScreen;
  }
}

export const openSetup: OpenScreen = async ({ id = '' }, app) => {
  // Without storage there are no past rounds, and a race can still be played.
  const [entry, rounds] = await Promise.all([openEntry(id, app), roundsOf(id).catch(() => [])]);
  if (!entry) return undefined;
  if (entry.pairs < 2) return deckLink(id);
  return {
    entry,
    render: () => html`<race-setup .entry=${entry} .rounds=${rounds}></race-setup>`,
  };
};

export const openProjector: OpenScreen = async ({ id = '' }, app) => {
  const [entry, race] = [await openEntry(id, app), openRaceOf(id)];
  if (!entry || !race) return hostLink(id);
  return {
    entry,
    render: () => html`<race-projector .entry=${entry} .race=${race}></race-projector>`,
  };
};

export const openRound: OpenScreen = async ({ id = '' }, app) => {
  const round = await roundNamed(id);
  if (!round) return undefined;
  const stored = await openBundle(round.deckId, app);
  const source = stored && { deck: finish(stored.deck), media: stored.media };
  return { render: () => html`<round-screen .round=${round} .source=${source}></round-screen>` };
};
