//! Letters, reading direction, blocklists and clues, language by language.

use serde_json::json;
use wordsearch_core::{
    Action, Blocklist, Clues, Config, Direction, Directions, Finder, Game, Grid, Language, Puzzle,
    Status, WordList,
};

use crate::judge::{letters, list};

fn own(words: &str, tag: &str) -> Config {
    let mut config = Config::custom(list(words));
    config.language = tag.parse().ok();
    config
}

fn make(config: &Config, seed: u64) -> Puzzle {
    let puzzle = Puzzle::generate(config, seed).unwrap();
    let bytes = postcard::to_allocvec(&puzzle).unwrap();
    assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(&puzzle));
    puzzle
}

fn cells(config: Config) -> String {
    let puzzle = make(&config, 1);
    let words = puzzle.words().iter().map(|word| {
        let cells = word.span.cells().map(|pos| puzzle.grid().letter(pos));
        Vec::from_iter(cells.flatten()).join(" ")
    });
    Vec::from_iter(words).join(", ")
}

#[test]
fn each_language_has_its_own_letters() {
    for (words, tag, expected) in [
        (
            "Paris, Berlin, Lima, İzmir",
            "",
            "P A R I S, B E R L I N, L I M A, İ Z M I R",
        ),
        (
            "şarpe, pisici, câine",
            "",
            "Ş A R P E, P I S I C I, C Â I N E",
        ),
        ("ಕನ್ನಡ, ಅಮ್ಮ", "", "ಕ ನ್ನ ಡ, ಅ ಮ್ಮ"),
        ("λόγος, πότε, ποτέ", "", "Λ Ο Γ Ο Σ, Π Ο Τ Ε, Π Ο Τ Ε"),
        ("kedi", "tr", "K E D İ"),
        ("ijsje, wijn", "nl", "IJ S J E, W IJ N"),
    ] {
        assert_eq!(cells(own(words, tag)), expected);
    }
}

#[test]
fn folding_spares_letters_of_their_own_and_names_the_doubtful() {
    for (words, tag, expected, doubtful) in [
        ("año, limón", "", "A Ñ O, L I M O N", "Ñ"),
        ("år, über", "", "Å R, Ü B E R", "ÅÜ"),
        ("año, güero", "es", "A Ñ O, G U E R O", ""),
        ("piñata", "en", "P I N A T A", ""),
        ("Bär", "de", "B A E R", ""),
        ("כֶּלֶב, מֶלֶךְ", "", "כ ל ב, מ ל ך", ""),
    ] {
        let config = own(words, tag).fold_accents(true);
        assert_eq!(make(&config, 1).doubtful_letters().concat(), doubtful);
        assert_eq!(cells(config), expected);
    }
}

#[test]
fn hebrew_and_arabic_run_from_right_to_left() {
    for (words, message) in [
        ("שלום, ילדים, מחברת, כדור", "כלהכבוד"),
        ("مدرسة, كتاب, سلام", "ممتاز"),
    ] {
        let config = own(words, "").directions(Directions::EASY).message(message);
        for seed in 0..10 {
            let puzzle = make(&config, seed);
            let mut ways = puzzle.words().iter().flat_map(|it| it.span.direction());
            assert!(ways.all(|way| [Direction::Left, Direction::Down].contains(&way)));
            let cells = puzzle.message_cells();
            assert!(cells.is_sorted_by_key(|pos| (pos.y, -i32::from(pos.x))));
            let read = cells.iter().flat_map(|&pos| puzzle.grid().letter(pos));
            assert_eq!(String::from_iter(read), message);
        }
    }
}

#[test]
fn no_obscenity_of_the_script_is_spelled() {
    for (words, tag, rude) in [
        ("tapa, pluma, culto, pato, loco", "", "puta puto culo caca"),
        ("tapa, púa, pupa, tapú", "es", "puta púta"),
        ("ухо, хай, сок, рука, йод", "", "хуй сука"),
        ("κασέτα, σάκα, τάση", "", "σκατά"),
        ("زر, بيت, كلب, سمك", "", "زب كس"),
        ("חם, רע, אח, אור", "", "חרא"),
        ("szem, szó, fal, faj", "hu", "fasz"),
    ] {
        let count = |blocklist: Blocklist| {
            let config = own(words, tag).size(20, 20).blocklist(blocklist);
            let grids = Vec::from_iter((0..30).map(|seed| make(&config, seed).grid().clone()));
            let count = |word| grids.iter().map(|it| it.find(word).len()).sum::<usize>();
            Vec::from_iter(rude.split(' ').map(count))
        };
        assert!(!count(Blocklist::none()).contains(&0), "{rude}");
        assert!(
            count(Blocklist::standard()).iter().all(|&it| it == 0),
            "{rude}"
        );
    }
}

#[test]
fn the_blocklists_hold_skeletons() {
    let blind: Language = "ar".parse().unwrap();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/data/blocked-1");
    for file in std::fs::read_dir(folder).unwrap() {
        for word in std::fs::read_to_string(file.unwrap().path())
            .unwrap()
            .lines()
        {
            let keys = blind.split(word).map(|letter| blind.key(letter));
            assert_eq!(String::from_iter(keys), word);
        }
    }
}

#[test]
fn words_with_the_same_letters_each_get_a_place() {
    for seed in 0..20 {
        let mut game = Game::new(own("were, we're, well, we'll, WE’LL", ""), seed).unwrap();
        let puzzle = game.puzzle().clone();
        let spelled = puzzle.words().iter().map(|word| letters(&puzzle, word));
        assert!(spelled.eq(["WERE", "WERE", "WELL", "WELL"]));
        assert_eq!(puzzle.grid().find("were").len(), 2);
        while let Some(hint) = game.hint() {
            game.apply(hint.into()).unwrap();
            assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_clue_stands_beside_its_word_or_instead_of_it() {
    let entries = [
        ("dog", None),
        ("horse", Some("It\nneighs")),
        ("HORSE", Some("A mount")),
    ];
    let config = Config::custom(WordList::with_clues(entries).unwrap());
    let bytes = postcard::to_allocvec(&config).unwrap();
    assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(&config));
    assert_eq!(
        serde_json::from_value::<Config>(json!(config)).unwrap(),
        config
    );
    let line = |game: &Game| game.view().words()[1].to_string();
    let beside = "horse: It neighs; A mount";
    assert_eq!(line(&Game::new(config.clone(), 1).unwrap()), beside);

    let mut game = Game::new(config.clues(Clues::Instead), 1).unwrap();
    assert_eq!(line(&game), "It neighs; A mount (5)");
    assert!(!json!(game.view()).to_string().contains("horse"));
    assert_eq!(game.view().hint_for(1), None);
    assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);
    game.apply(Action::from(game.hint_for(1).unwrap())).unwrap();
    assert_eq!(line(&game), beside);
}

#[test]
fn a_puzzle_of_format_1_keeps_its_letters() {
    for (row, word, fold_accents) in [
        ("Ο Δ Ό Σ א ב", "οδός", false),
        ("ಕ ನ್ ನ ಡ א ב", "ಕನ್ನಡ", false),
        ("N I N O א ב", "niño", true),
        ("כֶּ לֶ ב ו א ב", "כֶּלֶבו", true),
    ] {
        let saved = json!({
            "version": 1, "grid": {"rows": [row], "spelling": {"fold_accents": fold_accents, "turkish": false}},
            "words": [{"text": word, "span": {"start": [0, 0], "end": [3, 0]}}],
            "secret_words": [], "message": "אב", "dropped": [],
        });
        let puzzle: Puzzle = serde_json::from_value(saved).unwrap();
        assert_eq!(puzzle.grid().to_string().trim_end(), row);
        assert_eq!(
            serde_json::from_value::<Puzzle>(json!(puzzle)).unwrap(),
            puzzle
        );
    }
}

#[test]
fn the_finder_agrees_with_the_plain_search_and_forgives_more() {
    let puzzle = make(&Config::default(), 3);
    let (grid, general) = (puzzle.grid(), Language::UNKNOWN);
    let finder = Finder::new(grid, &general);
    let listed = puzzle.words().iter().map(|word| word.text.as_str());
    for word in listed.chain("e ee te ere tea rest z9 ? ж".split(' ')) {
        assert_eq!(finder.find(word), grid.find(word), "{word}");
    }
    for (row, word, count) in [
        ("P A R I S İ", "Paris", 1),
        ("K E D İ", "kedi", 1),
        ("מ ו ל ש", "שלום", 1),
        ("N I N O", "niño", 1),
        ("A N O Ñ", "año", 0),
    ] {
        let grid: Grid = row.parse().unwrap();
        assert_eq!(
            Finder::new(&grid, &general).find(word).len(),
            count,
            "{row}"
        );
    }
}

#[test]
fn a_letter_has_a_lower_case() {
    let lower = |tag, letter| make(&own("kedi", tag), 1).grid().lower_case(letter);
    assert_eq!(
        [lower("tr", "I"), lower("tr", "İ"), lower("en", "İ")],
        ["ı", "i", "i"]
    );
    assert_eq!([lower("de", "ẞ"), lower("el", "Σ")], ["ß", "σ"]);
}
