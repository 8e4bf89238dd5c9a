import { translate as translateApp } from '../../src/locales/compiled/app.js';
import { strings as app } from '../../src/locales/compiled/en/app.js';
import { strings as deckProblems } from '../../src/locales/compiled/en/deckProblems.js';
import { strings as forms } from '../../src/locales/compiled/en/forms.js';
import { strings as homeworkProblems } from '../../src/locales/compiled/en/homeworkProblems.js';
import { strings as playForms } from '../../src/locales/compiled/en/playForms.js';
import { LANGUAGES } from '../../src/locales/compiled/languages.js';
import { translate as translateProblems } from '../../src/locales/compiled/problems.js';

const ENGLISH = { ...app, ...playForms, ...forms };

const ofEditor = (all: typeof ENGLISH) => ({
  ...all.wordpress,
  ...all.gameNames,
  text: all.pairList,
  file: all.files.deck.name,
  link: all.link,
  choosePictures: all.little.pictures,
  skipped: all.skipped,
  preview: all.livePreview,
  settings: all.screens.settings,
  rows: all.rows,
  columns: all.columns,
  faceUp: all.faceUp,
  relaxed: all.relaxedPlay,
  sound: all.soundEffects,
});

export type EditorStrings = ReturnType<typeof ofEditor>;

/** The plugin's few messages in every language, as the constants that its scripts declare. */
export async function stringConstants(): Promise<Record<string, string>> {
  const [editor, links]: [Record<string, EditorStrings>, Record<string, object>] = [{}, {}];
  for (const language of LANGUAGES) {
    const all = { ...ENGLISH, ...(await translateApp(language)) };
    const problems = {
      ...deckProblems,
      ...homeworkProblems,
      ...(await translateProblems(language)),
    };
    editor[language] = ofEditor(all);
    links[language] = {
      brokenLink: problems.brokenLink(),
      homeworkGone: problems.homeworkGone(),
      unreachable: all.homework.unreachable,
    };
  }
  return { EDITOR_STRINGS: JSON.stringify(editor), LINK_MESSAGES: JSON.stringify(links) };
}
