/** Scripts that put no space between words: Thai, Lao, Burmese and Khmer, then Chinese and Japanese. */
export const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff]/;

/** Four words or more, or about as much in a script without spaces. */
export const isSentence = (text: string): boolean =>
  /(\s+\S+){3}|[\u0e00-\u109f\u1780-\u17ff].{20}|[\u2e80-\u9fff].{10}/.test(text);
