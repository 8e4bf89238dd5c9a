/** The file of an emoji's picture, such as `1f98a.svg`. A variation selector makes no other picture. */
export const fileNameOf = (emoji: string): string =>
  `${Array.from(emoji.replaceAll('\ufe0f', ''), (sign) => sign.codePointAt(0)?.toString(16)).join('-')}.svg`;
