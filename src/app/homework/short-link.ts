// The server gives a short link the app's own page, which names its homework. From here on the address
// is the app's, so that its files are found and a reload needs no server.
const code = document.querySelector<HTMLMetaElement>('meta[name=flipdeck-homework]')?.content;
if (code !== undefined) {
  history.replaceState(null, '', new URL(`#/homework/${code}`, document.baseURI));
  document.querySelector('base')?.remove();
}

export {};
