import '../common/celebration.define.js';
import { define } from '../common/define.js';
// The result shows faces. Importing all of the artist keeps that in one file.
import './artist.js';
import { MemoryRecap } from './recap.js';
import { MemoryResult } from './result.js';
import { MemoryRun } from './run-meter.js';

define({ 'memory-result': MemoryResult, 'memory-recap': MemoryRecap, 'memory-run': MemoryRun });

declare global {
  interface HTMLElementTagNameMap {
    'memory-result': MemoryResult;
    'memory-recap': MemoryRecap;
    'memory-run': MemoryRun;
  }
}
