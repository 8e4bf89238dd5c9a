import { grammar } from '../../../src/deck/grammar.js';
import { common } from '../../common/strings/ar.js';
import type { PuzzleStrings } from './translations.js';

const { say } = grammar('ar');

export const strings: PuzzleStrings = {
  ...common,
  game: 'أحجية الصور',
  placed: 'في مكانها',
  peeking: 'نظرة على الصورة',
  numbered: 'أرقام القطع',
  back: 'التراجع عن آخر حركة',
  advise: 'تلميح',
  choosing: 'اختر صورة',
  won: 'اكتملت الأحجية',
  waiting: 'جارٍ التحميل…',
  playing: 'ركّب الصورة',
  gap: 'فراغ',
  tile: (number) => say`القطعة ${number}`,
  fromTo: (from, to) => say`من ${from} إلى ${to}.`,

  hints: 'التلميحات',
  photo: 'صورتك',
  earlierPhoto: 'الصورة التي اخترتها',
  close: 'إغلاق',
  review: 'عرض الصورة',
  again: 'العب مجددًا',
  picture: 'صورة',
  'scene:balloons': 'مناطيد',
  'scene:reef': 'شعاب مرجانية',
  'scene:space': 'الفضاء',
  'scene:town': 'بلدة',
  'scene:garden': 'حديقة',
  'scene:regatta': 'سباق قوارب',
};
