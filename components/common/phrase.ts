/** A new node each time, so that a live region speaks the same words again. */
export const phrase = (text = '', lang = ''): HTMLElement =>
  Object.assign(
    document.createElement('span'),
    { textContent: text && `${text} ` },
    lang && { lang },
  );
