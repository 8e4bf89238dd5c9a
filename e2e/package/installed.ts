import { join } from 'node:path';
import { scratchFolder } from '../scratch.js';
import { pack, projectWith } from './project.js';

// One pack and one install serve all the tests in this folder.
const shelf = scratchFolder();
export const { filename: tarball } = await pack(`--pack-destination "${shelf}"`);
export const project = await projectWith(join(shelf, tarball));
export const installed = join(project, 'node_modules/flipdeck');
