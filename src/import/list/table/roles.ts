/** What people call their columns, by what the column is for. */
const NAMES = {
  face: `word words term terms front face question prompt expression phrase vocabulary vocab kanji
    hanzi character source country number wort wörter begriff vokabel vokabeln frage vorderseite
    land mot mots terme recto pays palabra término pregunta anverso país parola termine domanda
    palavra termo pergunta frente woord begrip vraag słowo pytanie ord kelime слово термин вопрос
    单词 單詞 單字 词语 词汇 生词 汉字 问题 正面 术语 単語 漢字 語彙 用語 問題 表面 단어 질문 كلمة الكلمة`,
  match: `meaning meanings definition definitions translation translations back match answer target
    synonym antonym opposite capital bedeutung übersetzung antwort rückseite lösung hauptstadt sens
    signification définition traduction réponse verso capitale significado definición traducción
    respuesta reverso significato definizione traduzione risposta definição tradução resposta
    betekenis vertaling antwoord tłumaczenie znaczenie odpowiedź översättning oversættelse anlam
    перевод значение определение ответ переклад 释义 釋義 意思 词义 含义 解释 定义 翻译 翻譯 答案 背面
    意味 訳 定義 答え 裏面 뜻 의미 답 معنى المعنى الترجمة`,
  note: `note notes hint extra notiz notizen hinweis anmerkung nota notas notitie примечание 备注 備註
    注释 メモ 備考 메모`,
  reading: `reading pronunciation pinyin kana furigana hiragana romaji ipa transcription aussprache
    lautschrift prononciation pronunciación pronuncia транскрипция 拼音 音标 读音 発音 読み 読み方
    ふりがな 발음`,
  remark: `example examples sentence comment comments remark remarks beispiel beispielsatz bemerkung
    kommentar exemple remarque ejemplo esempio exemplo voorbeeld пример 例句 例文 예문`,
  medium: `image picture photo audio sound bild foto ton imagen immagine imagem afbeelding картинка
    图片 音频 画像 音声 사진`,
  record: `# № no nr num n° nº id guid uuid index row tag tags deck notetype lesson unit chapter week
    section topic category level page date type pos gender lektion kapitel thema kategorie seite
    wortart leçon unité chapitre lección unidad tema lezione урок 序号 序號 编号 单元 课 词性 分类 标签
    番号 品詞 번호`,
};

export type Role = keyof typeof NAMES;

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name) => [name, role as Role] as const),
  ),
);

export const roleNamed = (name: string): Role | undefined => ROLES.get(name.toLowerCase());
