/** `strings`, with English for each that it lacks or that is of the wrong type. */
export function withEnglish<English extends object, Strings extends object>(
  english: English,
  strings: Strings,
): English & Strings {
  const all: English = { ...english, ...strings };
  for (const key in english) if (typeof all[key] !== typeof english[key]) all[key] = english[key];
  return all as English & Strings;
}
