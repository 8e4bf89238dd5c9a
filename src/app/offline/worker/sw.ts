import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { isOptional, PICTURES } from '../optional.js';
import { answerHomework, isHomework } from './homework.js';
import { KeptFiles, type BuiltFile } from './kept.js';

/** The types of a service worker cannot be loaded beside the DOM's, so this is what is used of them. */
declare const self: {
  /** The build writes its files here. Of the pictures, it lists only those of the built-in decks. */
  __WB_MANIFEST: BuiltFile[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'message',
    listener: (event: {
      data?: { type?: string };
      waitUntil(work: Promise<unknown>): void;
    }) => void,
  ): void;
};

const files = self.__WB_MANIFEST;
const { scope } = self.registration;
const isInstalled = ({ url }: BuiltFile) => !isOptional(url) || url.startsWith(PICTURES);
const kept = new KeptFiles(
  scope,
  files.filter((file) => !isInstalled(file)),
);
const pathOf = ({ origin, pathname }: URL) => (origin + pathname).replace(scope, '');

// Messaging apps add parameters to links. Workbox's clean-up of old caches is not used: it matches
// scopes by substring, and so could delete a neighbouring app's.
precacheAndRoute(files.filter(isInstalled), { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ url }) => isOptional(pathOf(url)),
  ({ url }) => kept.get(pathOf(url)),
);

registerRoute(
  ({ url }) => isHomework(pathOf(url)),
  ({ request }) => answerHomework(request, scope),
);

self.addEventListener('install', (event) => event.waitUntil(kept.renew()));

self.addEventListener('activate', (event) => {
  // More may have been used while this version waited. Offline, those are kept at their next use.
  const renewed = kept.renew().catch(() => undefined);
  event.waitUntil(renewed.then(() => kept.dropOutdated()).finally(() => self.clients.claim()));
});

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
