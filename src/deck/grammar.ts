/** The forms that a counted noun takes. Any that is left out is that of `other`. */
interface Plurals {
  en: 'one';
  zh: never;
}

type Value = string | number | readonly string[];

export interface Grammar<Form extends string> {
  /** A template tag, which writes numbers and lists of names as the language does. */
  readonly say: (parts: TemplateStringsArray, ...values: Value[]) => string;
  /** Chooses the form for a number, and writes the number in place of its `#`. */
  readonly count: (number: number, forms: Record<Form | 'other', string>) => string;
  readonly percent: (percent: number) => string;
  /** With one decimal place. */
  readonly tenths: (number: number) => string;
}

/** A formatter is slow to make, and a page may never need it. */
function once<Made>(make: () => Made) {
  let made: Made | undefined;
  return () => (made ??= make());
}

export function grammar<Language extends keyof Plurals>(
  language: Language,
): Grammar<Plurals[Language]> {
  const numbers = (options: Intl.NumberFormatOptions) => {
    // The digits are those of the clock and of the decks of sums, in every language.
    const format = once(
      () => new Intl.NumberFormat(language, { numberingSystem: 'latn', ...options }),
    );
    return (number: number) => format().format(number);
  };
  const plain = numbers({ useGrouping: 'min2' });
  const percent = numbers({ style: 'percent' });
  const plurals = once(() => new Intl.PluralRules(language));
  const lists = once(() => new Intl.ListFormat(language));
  const write = (value: Value) =>
    typeof value === 'number'
      ? plain(value)
      : typeof value === 'string'
        ? value
        : lists().format(value);

  return {
    say: (parts, ...values) => String.raw({ raw: parts }, ...values.map(write)),
    count(number, forms) {
      const form = (forms as Partial<Record<string, string>>)[plurals().select(number)];
      return (form ?? forms.other).replace('#', plain(number));
    },
    percent: (number) => percent(number / 100),
    tenths: numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  };
}
