/** There is none over plain HTTP, and the development server builds none. */
export const HAS_WORKER = 'serviceWorker' in navigator && !import.meta.env.DEV;
export const SCOPE = new URL('.', document.baseURI).href;
