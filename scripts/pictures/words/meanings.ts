import { inflectionsOf } from '../../../src/pictures/words/forms.js';
import { GRAMMAR } from '../../../src/pictures/words/grammar.js';
import type { Group } from '../../../src/pictures/words/word-index.js';
import { PICTURES } from './pictures.js';
import type { Term, Vocabulary } from './vocabulary.js';
import { readWordNet, type Sense } from './wordnet.js';

// WordNet's numbers for kinds of meaning.
const [ADJECTIVE, ACT, ANIMAL, ARTIFACT, BODY, FEELING, FOOD] = [0, 4, 5, 6, 8, 12, 13];
const [NATURE, PERSON, WEATHER, PLANT, POSSESSION, QUANTITY, SUBSTANCE] = [
  17, 18, 19, 20, 21, 23, 27,
];
const [BODY_VERB, EMOTION_VERB, MOTION_VERB] = [29, 37, 38];

const THINGS = [ANIMAL, ARTIFACT, BODY, FOOD, NATURE, PERSON, WEATHER, PLANT, SUBSTANCE];

/** The kinds of meaning that each group of pictures can show. */
const SHOWN: Record<Group, readonly number[]> = {
  a: [ARTIFACT, ACT],
  e: [FEELING, ADJECTIVE, BODY_VERB, EMOTION_VERB],
  f: [FOOD, PLANT, ARTIFACT],
  n: [ANIMAL, PLANT],
  o: [ARTIFACT, POSSESSION],
  p: [BODY, PERSON, MOTION_VERB],
  s: [ADJECTIVE, QUANTITY],
  t: [ARTIFACT, NATURE, WEATHER, SUBSTANCE],
};

/** Words of English names that say how a thing is shown, and not what it is. */
const FRAME = /\b(face|circle|person|keycap)\b/g;

/** The word that a name is about: "apple" in "red apple", and "red" in "red circle". */
function subjectOf(name: string) {
  const [main = ''] = name.replace(FRAME, '').split(/ (?:with|without|in|on|at|and|behind) /);
  return main.trim().split(' ').at(-1) ?? '';
}

/** How an English keyword's meaning stands to a picture. Each is from 0 to about 1. */
export interface Meaning {
  readonly term: Term;
  readonly signs: {
    readonly isSubject: number;
    readonly isSynonym: number;
    /** As "coffee" is to "hot beverage". */
    readonly isNarrower: number;
    /** As "fruit" is to "pear". */
    readonly isWider: number;
    readonly isThing: number;
    readonly suitsGroup: number;
    readonly breadth: number;
  };
}

const shareIn = (senses: readonly Sense[], fields: readonly number[]) =>
  senses.reduce((sum, { field, share }) => sum + (fields.includes(field) ? share : 0), 0);

/** For each picture, what the dictionary says of its English keywords. */
export function meaningsIn(english: Vocabulary): Meaning[][] {
  const formsOf = (word: string) => [word, ...inflectionsOf(word, GRAMMAR.en ?? {})];
  const subjects = english.entries.map(({ names }) => subjectOf(names[0] ?? ''));
  const wordNet = readWordNet([...english.terms.keys(), ...subjects].flatMap(formsOf));
  const sensesOf = (word: string) =>
    formsOf(word)
      .map((form) => wordNet.sensesOf(form))
      .find((senses) => senses.length) ?? [];
  const nounsOf = (word: string) =>
    sensesOf(word)
      .filter(({ isNoun, field }) => isNoun && THINGS.includes(field))
      .slice(0, 3)
      .map(({ synset }) => synset);

  return PICTURES.map(({ group }, place) => {
    const { names = [], terms = [] } = english.entries[place] ?? {};
    const subject = subjects[place] ?? '';
    const shown = [...names, subject].flatMap(nounsOf);
    const wider = shown.flatMap((synset) => wordNet.kindsAbove(synset, 6));
    return terms.map((term) => {
      const senses = sensesOf(term.text);
      const nouns = nounsOf(term.text);
      const isSubject = term.text.length > 2 && subject.startsWith(term.text);
      const isSynonym = names.includes(term.text) || nouns.some((one) => shown.includes(one));
      const above = nouns.flatMap((synset) => wordNet.kindsAbove(synset, 2));
      const signs = {
        isSubject: Number(isSubject),
        isSynonym: Number(isSynonym),
        isNarrower: Number(!isSynonym && above.some((one) => shown.includes(one))),
        isWider: Number(!isSynonym && nouns.some((one) => wider.includes(one))),
        isThing: shareIn(senses, THINGS),
        suitsGroup: shareIn(senses, SHOWN[group]),
        breadth: nouns[0] ? Math.log1p(wordNet.countBelow(nouns[0])) / 4 : 0,
      };
      return { term, signs };
    });
  });
}
