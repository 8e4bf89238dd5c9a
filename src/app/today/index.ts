import { html } from 'lit';
import '../../../components/common/celebration.define.js';
import { define } from '../../../components/common/define.js';
import { dropGames } from '../../store/games.js';
import { loadRecords } from '../results/records.js';
import type { OpenScreen } from '../screen.js';
import { DAY_LENGTH } from './calendar.js';
import { Days, KEY_PREFIX } from './days.js';
import { TodayScreen } from './screen.js';
import { TodaySummary } from './summary.js';

define({ 'today-screen': TodayScreen, 'today-summary': TodaySummary });

declare global {
  interface HTMLElementTagNameMap {
    'today-screen': TodayScreen;
    'today-summary': TodaySummary;
  }
}

/** The day is chosen once, so that midnight takes no board away. */
export const open: OpenScreen = async () => {
  // Each day has a key of its own, so no later game would clear these away. Their results stay.
  dropGames(KEY_PREFIX, Date.now() - 3 * DAY_LENGTH).catch(() => undefined);
  const days = new Days(await loadRecords());
  const day = days.toPlay(new Date());
  return { render: () => html`<today-screen .day=${day} .days=${days}></today-screen>` };
};
