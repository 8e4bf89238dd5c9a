export const listsEn = {};

export const listsZh: typeof listsEn = {};
