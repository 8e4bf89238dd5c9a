import type { Plugin, Rolldown } from 'vite';

type Files = Record<string, Rolldown.RenderedChunk>;

/** All that a file imports, however indirectly. */
function importsOf(name: string, files: Files, found = new Set<string>()) {
  for (const other of files[name]?.imports ?? []) {
    if (!found.has(other)) importsOf(other, files, found.add(other));
  }
  return found;
}

/**
 * Has `import()` ask at once for the files that its own file imports. A browser finds each level of
 * them only a round trip later.
 */
export const fetchTogether = (): Plugin => ({
  name: 'fetch-together',
  renderChunk(code, { fileName }, _options, { chunks }) {
    const loaded = importsOf(fileName, chunks).add(fileName);
    return code.replace(/\bimport\("\.\/([^"]+)"\)/g, (call, name: string) => {
      const others = [...importsOf(name, chunks)]
        .filter((other) => chunks[other] && !loaded.has(other) && !chunks[other].isEntry)
        .map((other) => `import("./${other}")`);
      return others.length ? `Promise.all([${call},${others.join()}]).then((all)=>all[0])` : call;
    });
  },
});
