import { define } from '../common/define.js';
import { MemoryRecap } from './recap.js';
import { MemoryResult } from './result.js';

define({ 'memory-result': MemoryResult, 'memory-recap': MemoryRecap });

declare global {
  interface HTMLElementTagNameMap {
    'memory-result': MemoryResult;
    'memory-recap': MemoryRecap;
  }
}
