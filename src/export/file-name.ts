/** A title as a file's name, without what a file system refuses or what could disguise its type. */
export function fileName(title: string, extension: string): string {
  const plain = title.replace(/[\p{Cc}\p{Bidi_Control}\\/:*?"<>|\s]+/gu, ' ');
  const stem = Array.from(plain)
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  const isReserved = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem);
  return `${isReserved ? '_' : ''}${stem || 'deck'}.${extension}`;
}
