export const BACK = 'M15 5l-7 7 7 7';
export const CHART = 'M6 19v-7m6 7V5m6 14V9';
export const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
export const GLOBE = 'M3 12a9 9 0 0 1 18 0 9 9 0 0 1-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18';
export const LETTERS = 'M2 19L7.5 5 13 19m-9-4.5h7m4 4.5l3.5-8.5L22 19m-6-2.5h5';
export const LEVELS =
  'M4 8h9m4 0h3M4 16h3m4 0h9M17 8a2 2 0 1 0-4 0 2 2 0 0 0 4 0M11 16a2 2 0 1 0-4 0 2 2 0 0 0 4 0';
export const MUTED = 'M4 9v6h3l5 4V5L7 9zm12 .5l5 5m0-5l-5 5';
export const MORE = 'M7 10l5 5 5-5';
export const PLUS = 'M12 5v14m-7-7h14';
export const PEN = 'M5 19l1-4L16 5l3 3L9 18zm9-12l3 3';
export const SHARE = 'M12 14V4M8 8l4-4 4 4M5 13v6h14v-6';
export const SAVE = 'M7 4h10v16l-5-4-5 4z';
