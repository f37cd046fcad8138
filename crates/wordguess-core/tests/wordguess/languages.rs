//! What a letter is, language by language.

use serde_json::json;
use wordguess_core::{
    Action, Config, Game, Language, Mark, Marks, Mode, Solver, Status, View, Word, WordList,
};

const NONE: [&str; 0] = [];

fn list(words: &str, tag: &str) -> WordList {
    match tag.parse() {
        Ok(language) => WordList::in_language(words.split(' '), NONE, &language).unwrap(),
        Err(_) => WordList::new(words.split(' '), NONE).unwrap(),
    }
}

/// A game whose answer is the first word, after these guesses.
fn game(words: &str, tag: &str, mode: Mode, guesses: &str) -> Game {
    let config = Config::custom(list(words, tag)).mode(mode);
    let answer = Word::new(words.split(' ').next().unwrap(), config.words.language());
    let mut game = Game::from_answer(config, answer.unwrap()).unwrap();
    for guess in guesses.split(' ') {
        game.apply(Action::Guess(guess.into())).unwrap();
    }
    let bytes = postcard::to_allocvec(&game).unwrap();
    assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(&game));
    assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);
    assert_eq!(
        &serde_json::from_value::<View>(json!(game.view())).unwrap(),
        game.view()
    );
    game
}

#[test]
fn a_guess_is_marked_by_its_language_and_shown_as_the_list_spells_it() {
    for (words, tag, guess, row) in [
        ("מורה שלום", "", "שלומ", "שלום --yy"),
        ("λόγος κήπος", "", "ΚΗΠΟΣ", "κήπος ---gg"),
        ("sınıf kitap", "", "SINIF", "sınıf ggggg"),
        ("KİTAP SINIF", "", "kitap", "kitap ggggg"),
        ("limón menos", "es", "limon", "limón ggggg"),
        ("papá papa pipa", "es", "papa", "papá gggg"),
        ("pipa papa papá", "es", "papá", "papá g-gg"),
        ("año ano", "es", "ano", "ano g-g"),
        ("casal il·lès porta", "", "illès", "il·lès -y--y"),
        ("книга м'ята", "", "м’ята", "м'ята ----g"),
        ("книга п'ятка", "uk", "пятка", "п'ятка ---yg"),
        ("crane don't", "", "don't", "don't --y--"),
        ("sœur cœur", "fr", "coeur", "cœur -gggg"),
        ("ijsje wijze", "nl", "wijze", "wijze -y-g"),
        ("ijsje water", "nl", "ijsje", "ijsje ggggg"),
        ("학교 학생", "", "학생", "학생 g-"),
        ("ಕನ್ನಡ ಕಮಲ", "", "ಕಮಲ", "ಕಮಲ g--"),
        ("أسد سمك", "", "اسد", "أسد ggg"),
        ("کیف سگک", "fa", "كيف", "کیف ggg"),
    ] {
        let game = game(words, tag, Mode::Normal, guess);
        assert_eq!(game.view().to_string().trim_end(), row);
        let lines = Solver::new(game.config()).solve(&[]).unwrap();
        assert_eq!(lines.len(), game.config().words.answers().len());
    }
}

#[test]
fn two_words_alone_tell_their_language() {
    let score = |a: &str, b: &str| Marks::score(&a.parse().unwrap(), &b.parse().unwrap());
    assert_eq!(score("שלום", "מורה").unwrap().to_string(), "--yy");
    assert_eq!(score("KİTAP", "kitap").unwrap().to_string(), "ggggg");
    let turkish: Language = "tr".parse().unwrap();
    assert_eq!(Word::new("SINIF", &turkish).unwrap().as_str(), "sınıf");
}

#[test]
fn a_demand_names_the_capital_of_its_language() {
    for (words, tag, message) in [
        ("größe grüße grüne", "", "letter 4 must be ẞ"),
        ("dil fil kel", "tr", "letter 2 must be İ"),
        ("λόγος λόφος λύκος", "", "letter 2 must be Ο"),
    ] {
        let guesses = Vec::from_iter(words.split(' '));
        let mut game = game(words, tag, Mode::Hard, guesses[1]);
        let refusal = game.apply(Action::Guess(guesses[2].into())).unwrap_err();
        assert_eq!(refusal.to_string(), message);
    }
}

#[test]
fn a_key_stands_for_all_the_forms_of_its_letter() {
    let game = game("limón melón", "es", Mode::Normal, "melon");
    let view = game.view();
    assert_eq!(view.letter("o"), Some(Mark::Right));
    assert_eq!(view.tiles(&view.rows()[0].guess), ["m", "e", "l", "ó", "n"]);
    assert_eq!(game.config().words.letters().concat(), "eilmno");
}

#[test]
fn a_seed_keeps_its_answer_in_any_language() {
    let words = "papá pipa papa ñoño zumo éste";
    for seed in 0..40 {
        let answer = |tag| Word::generate(&Config::custom(list(words, tag)), seed);
        assert_eq!(answer("es"), answer("und"));
    }
    assert_eq!(list(words, "es").answers().len(), 5);
}

#[test]
fn a_save_of_format_1_keeps_its_marks() {
    for (answer, guess, marks) in [
        ("מורה", "שלום", "--y-"),
        ("πότε", "ποτέ", "g-g-"),
        ("ಅಮ್ಮ", "ಕಮಲ", "-y-"),
    ] {
        let words = json!({"custom": {"answers": [answer, guess], "guesses": []}});
        let config = json!({"words": words, "tries": 6, "mode": "normal"});
        serde_json::from_value::<Config>(config.clone()).unwrap();
        let saved = json!({
            "version": 1, "config": config, "origin": "given", "answer": answer, "guesses": [guess], "helped": false,
        });
        let game: Game = serde_json::from_value(saved).unwrap();
        assert_eq!(game.view().rows()[0].marks.to_string(), marks);
        assert_eq!(game.status(), Status::Playing);
        assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);
    }
}
