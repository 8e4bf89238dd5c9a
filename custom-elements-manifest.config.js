export default {
  globs: ['components/**/*.ts'],
  exclude: ['**/*.test.ts', '**/*.harness.ts', '**/*.styles.ts'],
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'public-members',
      packageLinkPhase({ customElementsManifest: { modules } }) {
        const isPublic = ({ privacy = 'public', static: isStatic }) =>
          privacy === 'public' && !isStatic;
        for (const declaration of modules.flatMap(({ declarations }) => declarations))
          declaration.members &&= declaration.members.filter(isPublic);
      },
    },
    {
      name: 'published-paths',
      // The manifest is read from the package, where the modules are compiled.
      packageLinkPhase({ customElementsManifest: manifest }) {
        const published = (key, value) =>
          ['path', 'module'].includes(key)
            ? value.replace(/^\/?((components|src)\/.*)\.[jt]s$/, 'dist/lib/$1.js')
            : value;
        manifest.modules = JSON.parse(JSON.stringify(manifest.modules), published);
        // The files are found in no fixed order, and a build should be repeatable.
        manifest.modules.sort((a, b) => (a.path < b.path ? -1 : 1));
      },
    },
  ],
};
