/** Where the build puts the scripts and data that few need. Their names end in a hash. */
export const OPTIONAL_ASSETS = 'assets/optional/';
export const PICTURES = 'embed/emoji/';

const FOLDERS = [OPTIONAL_ASSETS, PICTURES, 'words/', 'languages/', 'standalone/languages/'];

/** Whether a file, given by its path in the app, is left out of the install and kept once it is used. */
export const isOptional = (path: string): boolean =>
  FOLDERS.some((folder) => path.startsWith(folder));
