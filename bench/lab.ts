import { chromium, type Browser } from 'playwright-core';
import { launchOptions } from '../scripts/browser.js';
import { buildFiles } from './build.js';
import type { Game } from './games.js';
import { phonesOf, type WithPhone } from './phone.js';
import { Site } from './site.js';

/** The built games on a server, and a browser to visit them with. */
export interface Lab {
  readonly site: Site;
  readonly withPhone: WithPhone;
  readonly browser: Browser;
  close(): Promise<void>;
}

export async function openLab(games: readonly Game[]): Promise<Lab> {
  const files = await buildFiles(games);
  const probeScript = files.get('/probe/index.js');
  if (!probeScript) throw new Error('The probe was not built');

  const browser = await chromium.launch(launchOptions());
  const site = new Site();
  await site.open();
  for (const [path, text] of files) site.add(path, text);

  return {
    site,
    withPhone: phonesOf(browser, probeScript),
    browser,
    async close() {
      await browser.close();
      site.close();
    },
  };
}
