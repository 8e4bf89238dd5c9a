import { cpSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Ships the licences with a build. */
export const notices = (): Plugin => ({
  name: 'notices',
  generateBundle() {
    const source = ['NOTICES.md', 'LICENSE'].map((file) => readFileSync(file, 'utf8')).join('\n');
    this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
  },
});

/** The notices that go with the game alone, as a comment for a script that travels by itself. */
export function licenceBanner(): string {
  const sections = readFileSync('NOTICES.md', 'utf8').split(/^## /m);
  const ofGame = sections.filter((section) =>
    /^(Lit|Fluent|idb|image-meta|p-limit|uqr|yocto-queue)\b/.test(section),
  );
  return `/*!\nFlipdeck\n\n${[readFileSync('LICENSE', 'utf8'), ...ofGame].join('\n')}*/`;
}

/** Has the app serve another build, which must have been made, in a folder of the same name. */
export const include = (build: string): Plugin => ({
  name: `include-${build}`,
  writeBundle({ dir }) {
    cpSync(`dist/${build}`, `${dir ?? ''}/${build}`, { recursive: true });
  },
});
