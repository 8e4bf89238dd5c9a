import { define } from '../common/define.js';
import { MemoryStrip } from './strip.js';

define({ 'memory-strip': MemoryStrip });

declare global {
  interface HTMLElementTagNameMap {
    'memory-strip': MemoryStrip;
  }
}
