import { wordsIn } from './evidence.js';
import { languageNamed } from './languages.js';

const WORDS = `word words term terms vocabulary vocab wort wörter begriff vokabel vokabeln mot mots
  terme palabra término parola termine palavra termo woord begrip słowo ord kelime
  слово термин 单词 單詞 單字 词语 词汇 生词 术语 単語 語彙 用語 단어 كلمة الكلمة`;

/** What people call their columns, by what the column is for. */
const NAMES = {
  face: `${WORDS} front face question prompt expression phrase infinitive infinitiv infinitif
    kanji hanzi character source country number name card event karte nom carte nombre
    carta nome frage vorderseite land recto pays pregunta anverso país domanda pergunta
    frente vraag pytanie вопрос 汉字 问题 正面 漢字 問題 表面 질문`,
  match: `meaning meanings definition definitions translation translations back match answer
    target correct solution synonym antonym opposite capital year jahr année año bedeutung übersetzung antwort
    rückseite lösung hauptstadt sens signification définition traduction réponse verso capitale
    significado definición traducción respuesta reverso significato definizione traduzione
    risposta definição tradução resposta betekenis vertaling antwoord tłumaczenie znaczenie
    odpowiedź översättning oversættelse anlam перевод значение определение ответ переклад 释义 釋義
    意思 词义 含义 解释 定义 翻译 翻譯 答案 背面 意味 訳 定義 答え 裏面 뜻 의미 답 معنى المعنى الترجمة`,
  note: `note notes hint extra text description notiz notizen hinweis anmerkung nota notas
    notitie примечание 备注 備註 注释 メモ 備考 메모 example examples sentence comment comments remark
    remarks beispiel beispielsatz bemerkung kommentar exemple remarque ejemplo esempio exemplo
    voorbeeld пример 例句 例文 예문`,
  reading: `reading pronunciation pinyin kana furigana hiragana romaji ipa transcription
    aussprache lautschrift prononciation pronunciación pronuncia транскрипция 拼音 音标 读音 発音 読み 読み方
    ふりがな 발음`,
  medium: `image picture photo audio sound bild foto ton imagen immagine imagem afbeelding
    картинка 图片 音频 画像 音声 사진`,
  count: `count copies quantity qty amount anzahl menge quantité cantidad copias quantidade
    quantità aantal ilość количество 数量 枚数 수량`,
  record: `# № no nr num n° nº id guid uuid index row tag tags deck notetype lesson unit chapter
    week section topic category level page date added created datum fecha edition set type pos
    gender lektion kapitel thema kategorie seite wortart leçon unité chapitre lección unidad
    tema lezione урок 序号 序號 编号 单元 课 词性 分类 标签 番号 品詞 번호`,
};

export type Role = keyof typeof NAMES;

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    wordsIn(names).map((name) => [name, role as Role] as const),
  ),
);

export const roleNamed = (name: string): Role | undefined => ROLES.get(name.toLowerCase());

/** What a column's name says about it. */
export interface Label {
  readonly role?: Role;
  readonly lang?: string;
}

const MAX_NAME_LENGTH = 40;

export const wordsOf = (name: string): string[] => name.split(/[\s()（）/_.:：*]+/).filter(Boolean);

/** Understands “Word”, “Deutsch” and “Word (German)”, but not “a kind word”. */
export function labelOf(name = ''): Label {
  if (!name || name.length > MAX_NAME_LENGTH) return {};
  // Some languages have a name of two words.
  const words = languageNamed(name) ? [name] : wordsOf(name);
  const roles = words.map(roleNamed);
  const languages = words.map((word, at) => (roles[at] ? undefined : languageNamed(word)));
  if (!words.every((_, at) => roles[at] ?? languages[at])) return {};
  return { role: roles.findLast(Boolean), lang: languages.find(Boolean) };
}

/** Codes of languages that are everyday words too. */
const WORDS_OR_CODES = wordsIn('am da el es et he hi is it ja la my ne si ta te');

/** It takes two different meanings: `word,Wort` and `German,Deutsch` are vocabulary. */
export function namesColumns(cells: readonly string[]): boolean {
  const names = cells.filter(Boolean);
  const known = names.filter((name) => Object.values(labelOf(name)).some(Boolean));
  const meanings = new Set(known.map(labelOf).map(({ role, lang }) => lang ?? role));
  const areWords = known.every((name) => WORDS_OR_CODES.includes(name));
  return meanings.size > 1 && 2 * known.length >= names.length && !areWords;
}

/** Above a single column, “Country” or “English” may as well be the first word. “Words” is not. */
export const namesOnlyColumn = (name: string): boolean =>
  wordsIn(WORDS).includes(name.toLowerCase());
