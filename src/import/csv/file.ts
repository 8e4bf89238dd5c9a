import type { Input, Source } from '../source.js';
import type { About } from '../table/table.js';
import { openDecoded } from '../text/decode.js';
import { openCsv } from './csv.js';

export const openCsvFile = (input: Input, about: About = {}): Promise<Source> =>
  openDecoded(input, about, openCsv);
