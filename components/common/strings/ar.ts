import { grammar } from '../../../src/deck/grammar.js';
import type { ResultStrings } from './result.js';

const { say, count, tenths } = grammar('ar');

export const common: ResultStrings = {
  lang: 'ar',
  dir: 'rtl',
  loading: 'جارٍ التحميل…',
  failed: 'تعذّر بدء اللعبة',
  pause: 'إيقاف مؤقت',
  paused: 'متوقفة مؤقتًا',
  resume: 'استئناف',
  restart: 'إعادة البدء',
  undo: 'تراجع',
  time: 'الوقت',
  moves: 'الحركات',
  score: 'النقاط',
  place: (row, column) => say`الصف ${row}، العمود ${column}`,
  unsaved: 'لا يستطيع هذا المتصفح حفظ لعبتك.',

  par: 'المعيار',
  record: 'رقم قياسي جديد',
  best: (score) => say`الأفضل ${score}`,
  stars: (number) =>
    say`${count(number, { zero: 'لا نجوم', one: 'نجمة واحدة', two: 'نجمتان', few: '# نجوم', many: '# نجمة', other: '# نجمة' })} من 3`,
  seconds: (seconds) => say`${tenths(seconds)} ث`,
};
