/** The forms that a counted noun takes, besides `other`. Millions have no form of their own here. */
interface Plurals {
  ar: 'zero' | 'one' | 'two' | 'few' | 'many';
  de: 'one';
  en: 'one';
  es: 'one';
  fr: 'one';
  ja: never;
  pt: 'one';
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
  // Brazil's rules would give “0 par”, which Portugal's and everyday use in both do not.
  const plurals = once(() => new Intl.PluralRules(language === 'pt' ? 'pt-PT' : language));
  const lists = once(() => new Intl.ListFormat(language));
  // A Latin name would otherwise pull the punctuation and numbers beside it out of their order.
  const isolate = (text: string) => (language === 'ar' ? `\u2068${text}\u2069` : text);
  const write = (value: Value) =>
    typeof value === 'number'
      ? plain(value)
      : typeof value === 'string'
        ? isolate(value)
        : lists().format(value.map(isolate));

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
