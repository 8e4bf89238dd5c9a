export const filesEn = {};

export const filesZh: typeof filesEn = {};
