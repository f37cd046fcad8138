//! The right letters, language by language.

use parlour_letters::{Language, LanguageError, Rules};

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

#[test]
fn capitals_are_cut_into_cells() {
    for (tag, word, cells) in [
        ("und", "Straße", "S T R A ẞ E"),
        ("und", "l’œuf 2", "L Œ U F 2"),
        ("und", "κήπος", "Κ Η Π Ο Σ"),
        ("und", "Ἀθῆναι, πρωτεΐνη", "Α Θ Η Ν Α Ι Π Ρ Ω Τ Ε Ϊ Ν Η"),
        ("und", "ಕನ್ನಡ", "ಕ ನ್ನ ಡ"),
        ("und", "ಸ್ತ್ರೀ ಬಸ್ ಕ", "ಸ್ತ್ರೀ ಬ ಸ್ ಕ"),
        ("und", "नमस्ते", "न म स्ते"),
        ("und", "ਪ੍ਰੇਮ", "ਪ੍ਰੇ ਮ"),
        ("und", "ශ්\u{200d}රී අම්මා", "ශ්\u{200d}රී අ ම් මා"),
        ("und", "அம்மா", "அ ம் மா"),
        ("und", "ენა", "ე ნ ა"),
        ("fa", "می\u{200c}رود", "م ی ر و د"),
        ("ar", "كتـاب", "ك ت ا ب"),
        ("tr", "ılık diş", "I L I K D İ Ş"),
        ("nl", "IJsvrij", "IJ S V R IJ"),
        ("hr", "džep, konj", "DŽ E P K O NJ"),
        ("hu", "dzsem, gaz-sor", "DZS E M G A Z S O R"),
        ("ca", "il·lès", "I L L È S"),
    ] {
        let language = language(tag);
        let capitals = language.capitals(word);
        assert_eq!(Vec::from_iter(language.letters(&capitals)).join(" "), cells);
    }
}

#[test]
fn letters_of_their_own_keep_their_accents() {
    for (tag, word, bare) in [
        ("es", "AÑO PINGÜINO limón", "AÑO PINGUINO limon"),
        ("und", "AÑO PÅ ÜBER LIMÓN ÇA", "AÑO PÅ ÜBER LIMON CA"),
        ("en", "PIÑATA", "PINATA"),
        ("de", "GRÖẞE bär", "GROESSE baer"),
        ("sv", "HÖRA IDÉ", "HÖRA IDE"),
        ("da", "SØ ÆBLE", "SØ ÆBLE"),
        ("fr", "CŒUR NOËL", "COEUR NOEL"),
        ("pl", "ŻÓŁW", "ŻÓŁW"),
        ("tr", "KÂĞIT DİŞ", "KAĞIT DİŞ"),
        ("vi", "VIỆT", "VIÊT"),
        ("ru", "ЁЖ ЙОД", "ЕЖ ЙОД"),
        ("und", "כֶּלֶב מֶלֶךְ", "כלב מלך"),
        ("und", "أَكَلَ", "أكل"),
        ("und", "किताब がっこう 학교", "किताब がっこう 학교"),
    ] {
        assert_eq!(language(tag).without_accents(word), bare, "{tag}");
    }
}

#[test]
fn a_tile_counts_as_its_key() {
    for (tag, word, keys) in [
        ("und", "שלום", "ש ל ו מ"),
        ("und", "café", "c a f é"),
        ("el", "ΚΉΠΟΣ", "κ η π ο σ"),
        ("es", "Ñandú", "ñ a n d u"),
        ("fr", "cœur", "c o e u r"),
        ("de", "größe", "g r ö ß e"),
        ("uk", "м’ята", "м ' я т а"),
        ("ca", "il·lès", "i l l e s"),
        ("fa", "كيف", "ک ی ف"),
        ("ar", "أَسَد", "ا س د"),
        ("ro", "şarpe", "ș a r p e"),
        ("tr", "SINIF", "s ı n ı f"),
    ] {
        let language = language(tag);
        let word = language.lower_case(word);
        let tiles = language.tiles(&word).unwrap();
        let found = Vec::from_iter(tiles.into_iter().map(|it| it.key));
        assert_eq!(found.join(" "), keys);
    }
    assert_eq!(Language::UNKNOWN.tiles("a b"), Err(' '));
    assert_eq!(Language::UNKNOWN.tiles("-ab"), Err('-'));
}

#[test]
fn only_what_is_certain_is_inferred() {
    for (words, tag) in [
        ("Paris Berlin Lima İzmir", "und"),
        ("Paris Berlin İstanbul İzmir", "und"),
        ("Erdoğan city", "und"),
        ("rakı wine gin", "und"),
        ("şarpe pisici câine", "und"),
        ("año niño", "und"),
        ("kedi ışık çiçek", "tr"),
        ("Kedi Köpek Balık Kuş", "tr"),
        ("KİTAP kitap", "tr"),
        ("pişik ət qapı", "az"),
        ("λόγος", "el"),
        ("שלום ילד dog", "he"),
        ("שלום cat dog", "und"),
        ("كتاب", "und-Arab"),
        ("книга", "und-Cyrl"),
    ] {
        assert_eq!(Language::infer(words.split(' ')).tag(), tag, "{words}");
    }
}

#[test]
fn a_tag_is_looked_up_or_refused() {
    let tags = ["ES-mx", "pt_BR.UTF-8", "sr-latn-RS", "sr-RS", "nb"];
    let found = tags.map(|tag| language(tag).to_string());
    assert_eq!(found, ["es", "pt", "sr-Latn", "sr", "no"]);
    let error = "spanish".parse::<Language>().unwrap_err().to_string();
    assert!(error.contains("\"spanish\" is not") && error.contains(" es "));
}

#[test]
fn every_language_is_valid_and_is_saved_whole() {
    let own: Language = serde_json::from_str(r#"{"tag": "es", "digraphs": "ch ll"}"#).unwrap();
    assert!(own.letters("llave").eq(["ll", "a", "v", "e"]));
    for language in Language::built_in().chain([own, Language::ENGLISH]) {
        assert_eq!(Language::new(language.rules()).as_ref(), Ok(&language));
        let json = serde_json::to_string(&language).unwrap();
        assert_eq!(serde_json::from_str::<Language>(&json).unwrap(), language);
        let bytes = postcard::to_allocvec(&language).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok(language));
    }
    let rules = Rules {
        folds: "É=",
        ..Rules::default()
    };
    assert!(matches!(Language::new(rules), Err(LanguageError::Rule(_))));
}
