import assert from 'node:assert/strict';
import { it } from 'node:test';
import { tidyName } from './names.js';

it('keeps a name on one line, and nothing of one that would not show', () => {
  const tidied = {
    '  Ada \n Lovelace ': 'Ada Lovelace',
    '\u202eAda\u2066': 'Ada',
    'Zoe\u0308': 'Zoë',
    'علی\u200cرضا': 'علی\u200cرضا',
    'Bo\ud83e': 'Bo',
    ['🦊'.repeat(50)]: '🦊'.repeat(40),
    ' \u200b\u3164\u200d': '',
  };
  assert.deepEqual(Object.keys(tidied).map(tidyName), Object.values(tidied));
});
