// Each of these runs in a page, and takes its storage to JSON or back.

export async function readStorage() {
  const opening = indexedDB.open('flipdeck');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const stores = {};
  for (const name of opening.result.objectStoreNames) {
    const store = opening.result.transaction(name).objectStore(name);
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise((resolve) => values.addEventListener('success', resolve));
    stores[name] = keys.result.map((key, index) => [key, values.result[index]]);
  }
  const text = JSON.stringify(stores, (_, value) =>
    value instanceof ArrayBuffer
      ? { arrayBuffer: btoa(String.fromCharCode(...new Uint8Array(value))) }
      : value,
  );
  return { stores: JSON.parse(text), local: { ...localStorage }, session: { ...sessionStorage } };
}

/** Writes the database as version 3 made it. This and its data must never be edited to pass. */
export async function storeVersion3({ stores, local, session }) {
  Object.assign(localStorage, local);
  Object.assign(sessionStorage, session);
  const withBytes = JSON.parse(JSON.stringify(stores), (_, value) =>
    value?.arrayBuffer
      ? Uint8Array.from(atob(value.arrayBuffer), (sign) => sign.charCodeAt(0)).buffer
      : value,
  );
  const keyPaths = {
    games: 'id',
    listings: 'id',
    practice: 'deckId',
    assigned: 'id',
    rounds: 'id',
  };
  const indexes = { results: 'key', games: 'key', assigned: 'deckId', rounds: 'deckId' };
  const request = indexedDB.open('flipdeck', 3);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(withBytes)) {
      const [keyPath, autoIncrement] = [keyPaths[name], name === 'results'];
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      if (indexes[name]) store.createIndex(indexes[name], indexes[name]);
      for (const [key, value] of entries) store.add(value, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

/** Each cache's responses, with each byte as one character. */
export async function readCaches() {
  const all = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    all[name] = [];
    for (const request of await cache.keys()) {
      const response = await cache.match(request);
      const bytes = new Uint8Array(await response.arrayBuffer());
      const body = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
      all[name].push({ url: request.url, headers: [...response.headers], body });
    }
  }
  return all;
}

export async function storeCaches(all) {
  for (const [name, responses] of Object.entries(all)) {
    const cache = await caches.open(name);
    for (const { url, headers, body } of responses) {
      const bytes = Uint8Array.from(body, (sign) => sign.charCodeAt(0));
      await cache.put(url, new Response(bytes, { headers }));
    }
  }
}
