import { phone, visit } from '../site.js';

/** Opens a page whose `complaints` are its console's lines, and whatever failed to load. */
export async function watched(url, settings) {
  const context = await phone(settings);
  const complaints = [];
  context.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints.push(message.text());
  });
  return Object.assign(await visit(context, url), { complaints });
}

export const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
