/** Text that is a picture, and is drawn as large as one. */
export const isEmoji = (text: string): boolean => /^[\p{ExtPict}\p{RI}][^\p{L}\d\s]*$/u.test(text);
