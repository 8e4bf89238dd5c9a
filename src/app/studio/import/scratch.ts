// A list that has not become a deck yet outlasts a reload or a stray Back, where storage allows.
const KEY = 'flipdeck:list';

export function recall(): string {
  try {
    return sessionStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function remember(text: string): void {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, text);
  } catch {
    // The list is still on the screen.
  }
}

export const forget = (): void => remember('');
