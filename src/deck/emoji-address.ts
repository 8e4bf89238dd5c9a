/** `emoji:🦊` names a picture of the built-in library. Gives its emoji, or nothing for any other address. */
export const emojiAt = (address = ''): string | undefined => /^emoji:(.+)/.exec(address)?.[1];

export const emojiAddress = (emoji: string): string => `emoji:${emoji}`;
