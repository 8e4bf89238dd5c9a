// These run in one process, so that they share one install of the tarball. Each also runs alone.
import './package/node.js';
import './package/embeds.js';
import './package/frameworks.js';
import './package/race.js';
import './package/snippets.js';
