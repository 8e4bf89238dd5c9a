import { expect } from 'chai';
import { languageNamed, LANGUAGES } from './languages.js';

describe('the names of languages', () => {
  it('are known in each of the languages that the browser speaks', () => {
    const unknown = Intl.DisplayNames.supportedLocalesOf([...LANGUAGES, 'zh-Hant']).flatMap(
      (reader) => {
        const names = new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' });
        return LANGUAGES.filter((tag) => names.of(tag) && languageNamed(names.of(tag)) !== tag).map(
          (tag) => `${reader}: ${names.of(tag)}`,
        );
      },
    );
    expect(unknown).to.eql([]);
  });

  for (const word of ['Hund', 'germ', 'Franzi', 'собака', '犬', '7', '🦊', ''])
    it(`do not include “${word}”`, () => expect(languageNamed(word)).to.equal(undefined));
});
