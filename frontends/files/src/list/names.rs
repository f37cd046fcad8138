//! What people call their columns and their lists, in many languages.

/// What a header says of its column. The first three name words, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// `Word`
    Word,
    /// `Spelling words`
    WordPhrase,
    /// `Answer` or `Spanish`, which a list may well hold as a word.
    Item,
    Clue,
    /// `Example`, which serves as a clue where there is no other.
    Aid,
    Theme,
    /// `No.` or `Frequency`
    Other,
}

const WORD: &str = "word words wordlist vocabulary vocab wort wörter woerter vokabel vokabeln \
    wortschatz lernwörter wortliste mot mots vocabulaire palabra palabras vocabulario parola parole \
    vocabolario palavra palavras vocabulário paraula paraules woord woorden ord ordet glosor sana \
    sanat sõna sõnad orð słowo słowa słówko słówka wyraz wyrazy slovo slova slová slovíčka beseda \
    besede riječ riječi reč reči szó szavak cuvânt cuvant cuvinte kelime kelimeler sözcük vārds \
    vārdi žodis žodžiai gair geiriau focal focail kata từ salita neno maneno слово слова дума думи \
    реч речи λέξη λέξεις λεξη מילה מילים كلمة الكلمة كلمات الكلمات کلمه واژه کلمات لفظ शब्द শব্দ சொல் \
    పదం ಪದ คำ คำศัพท์ 单词 單詞 單字 词语 詞語 词汇 生词 単語 言葉 ことば 단어 낱말";
const ITEM: &str = "term terms answer answers entry entries text item items name names spelling \
    spellings keyword keywords lemma headword phrase solution guess guesses front begriff antwort \
    lösung terme réponse nom término respuesta nombre termine risposta nome termo resposta antwoord \
    hasło odpowiedź термин ответ english spanish french german italian portuguese dutch russian \
    polish latin greek arabic chinese japanese englisch deutsch französisch spanisch anglais \
    français espagnol allemand inglés español inglese italiano inglês português engels nederlands \
    angielski polski английский русский";
const CLUE: &str = "clue clues hint hints definition definitions meaning meanings description \
    question hinweis hinweise tipp bedeutung beschreibung erklärung frage indice indices définition \
    définitions pista pistas definición definicion significado descripción pregunta indizio \
    definizione significato dica dicas definição definició aanwijzing omschrijving betekenis ledtråd \
    ledetråd vihje podpowiedź wskazówka definicja znaczenie opis nápověda význam definice jelentés \
    meghatározás indiciu definiție ipucu i̇pucu anlam anlamı tanım petunjuk arti подсказка \
    определение значение описание вопрос підказка визначення значення ορισμός στοιχείο σημασία רמז \
    הגדרה פירוש تلميح التلميح تعريف التعريف معنى المعنى راهنما معنی संकेत अर्थ 提示 释义 解释 意思 \
    ヒント 意味 힌트 뜻 의미";
const AID: &str = "translation example examples sentence back übersetzung beispiel traduction \
    exemple traducción ejemplo traduzione tradução vertaling tłumaczenie перевод переклад";
const THEME: &str = "theme themes topic category puzzle title thema kategorie thème catégorie tema \
    categoría categoria categorie temat kategoria téma kategori konu teema aihe тема категория \
    категорія θέμα נושא موضوع الموضوع विषय 主题 主題 テーマ 주제";
const OTHER: &str = "no nr n num number id index rank count frequency freq length letters level \
    difficulty grade points score date week unit note notes comment comments type pos nummer anzahl \
    häufigkeit numéro número numero nº núm lp sıra номер п частота رقم الرقم 序号 番号 번호";
/// With these, a line of several words is a title.
const LIST: &str = "spelling spellings wordsearch worksheet homework rechtschreibung ortografía \
    orthographe dictée";
/// With one of these and a number, a line is a title.
const PERIOD: &str = "week wk page unit lesson list chapter grade year class term module set level \
    woche lektion kapitel klasse liste einheit semaine leçon unité chapitre semana lección unidad \
    lista tema settimana lezione unità lição unidade les hoofdstuk vecka uge uke viikko tydzień \
    lekcja rozdział týden lekce hét hafta ünite неделя урок класс тиждень εβδομάδα μάθημα שבוע \
    שיעור الأسبوع الدرس درس هفته";

/// What the head of a worksheet asks for.
const FORM: &str = "name date class teacher student grade school subject title datum klasse nom \
    prénom classe nombre fecha curso nome data naam imię имя дата класс";
const TOTAL: &str = "total totals sum summe gesamt totale totaal suma razem итого всего";
/// The sheets that explain a workbook.
const ABOUT: &str = "readme read instructions notes info about help cover anleitung hinweise \
    instrucciones consignes";

fn terms(text: &str) -> Vec<String> {
    let is_gap =
        |sign: char| sign.is_whitespace() || sign.is_ascii_punctuation() || "°：".contains(sign);
    let terms = text.split(is_gap).filter(|term| !term.is_empty());
    terms.map(str::to_lowercase).collect()
}

fn has_any(names: &str, terms: &[String]) -> bool {
    names
        .split(' ')
        .any(|name| terms.iter().any(|term| term == name))
}

/// What a cell would say of its column, if it were a header.
pub fn role(cell: &str) -> Option<Role> {
    let name = cell.split_once('(').map_or(cell, |(name, _)| name);
    let terms = terms(name);
    let has = |names| has_any(names, &terms);
    match terms.len() {
        _ if matches!(name.trim(), "#" | "№") => Some(Role::Other),
        1 => [
            (WORD, Role::Word),
            (ITEM, Role::Item),
            (CLUE, Role::Clue),
            (AID, Role::Aid),
            (THEME, Role::Theme),
            (OTHER, Role::Other),
        ]
        .into_iter()
        .find_map(|(names, role)| has(names).then_some(role)),
        2 if has(CLUE) => Some(Role::Clue),
        2 if has(AID) => Some(Role::Aid),
        2 if has(WORD) && has(OTHER) => Some(Role::Other),
        2 if has(WORD) && !terms.iter().any(|term| term == "a") => Some(Role::WordPhrase),
        _ => None,
    }
}

/// Whether it reads as `Week 3` does.
pub fn is_period(text: &str) -> bool {
    let is_chinese = text.starts_with('第') && text.contains(['课', '課', '周', '週', '单']);
    is_chinese || text.contains(char::is_numeric) && has_any(PERIOD, &terms(text))
}

/// Whether it reads as `My spelling words` does.
pub fn names_a_list(text: &str) -> bool {
    let terms = terms(text);
    // "Word of God" is an entry.
    terms.len() > 1
        && terms[..2] != ["word", "of"]
        && (has_any(WORD, &terms) || has_any(LIST, &terms))
}

/// Whether it reads as `Date: 3 May` does.
pub fn is_form_field(text: &str) -> bool {
    let name = text.split_once(':').map(|(name, _)| name.trim_end());
    name.is_some_and(|name| {
        name.starts_with(char::is_uppercase) && has_any(FORM, &[name.to_lowercase()])
    })
}

pub fn is_total(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
        && has_any(TOTAL, &[cell.trim_end_matches(':').to_lowercase()])
}

/// Whether a sheet of this name explains the others.
pub fn is_about(sheet: &str) -> bool {
    let terms = terms(sheet);
    terms.len() < 3 && has_any(ABOUT, &terms) && !has_any(WORD, &terms)
}
