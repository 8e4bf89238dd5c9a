/** Adds the styles that have come with a lazy part to an element's own. */
export function adopt({ shadowRoot }: Element, ...sheets: (CSSStyleSheet | undefined)[]): void {
  const own = shadowRoot?.adoptedStyleSheets;
  for (const sheet of sheets) if (sheet && !own?.includes(sheet)) own?.push(sheet);
}
