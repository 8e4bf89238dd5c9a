/**
 * Declarations for a `.style` binding, which a Content Security Policy allows where it refuses the
 * attribute. The property takes text, but lit-analyzer knows only the type that it gives.
 */
export const cssText = (text: string): CSSStyleDeclaration => text as string & CSSStyleDeclaration;
