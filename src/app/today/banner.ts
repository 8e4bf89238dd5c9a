import type { App } from '../context.js';
import { TODAY } from '../links.js';
import { Days } from './days.js';
import { coverOf, themeOf } from './themes.js';

export interface Banner {
  readonly line: string;
  readonly title: string;
  readonly action: string;
  readonly link: string;
  readonly image: string;
}

/** What Home says of today's board. It tells of a streak, and never of one that is at risk or has ended. */
export function todayBanner({ strings, records }: App): Banner {
  const { screens, today } = strings;
  const days = new Days(records);
  const day = days.toPlay(new Date());
  const streak = days.streakAt(day);
  const invitation = days.isUnfinished(day) ? strings.continue : strings.play;
  return {
    line: streak > 1 ? `${screens.today} · ${today.streak(streak)}` : screens.today,
    title: today.themes[themeOf(day)],
    action: days.resultOf(day) ? today.done : invitation,
    link: TODAY,
    image: coverOf(day),
  };
}
