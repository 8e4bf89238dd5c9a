/** Where the build puts the scripts and data that few need. Their names end in a hash. */
export const OPTIONAL_ASSETS = 'assets/optional/';
export const PICTURES = 'embed/emoji/';
/** Lists every file that the install leaves out. */
export const OPTIONAL_LIST = 'optional.json';

/** The cache of kept files. Its name ends in the app's address, as the name of Workbox's cache does. */
export const openKept = (scope: string): Promise<Cache> => caches.open(`flipdeck-kept-${scope}`);

const FOLDERS = [OPTIONAL_ASSETS, PICTURES, 'words/', 'languages/', 'standalone/languages/'];

/** Whether a file, given by its path in the app, is left out of the install and kept once it is used. */
export const isOptional = (path: string): boolean =>
  FOLDERS.some((folder) => path.startsWith(folder));
