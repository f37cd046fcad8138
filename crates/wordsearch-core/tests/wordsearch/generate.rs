//! The generator's guarantees, options and errors.

use std::collections::BTreeSet;
use std::task::Poll;

use crate::judge::{Judge, diagonals, letters, list, lists};
use proptest::prelude::*;
use wordsearch_core::{
    Blocklist, Casing, Config, ConfigError, Dictionary, Direction, Directions, Game, GenerateError,
    Generator, Language, Puzzle, Shape, Size, WordList,
};

const SHAPES: [Shape; 6] = [
    Shape::Rectangle,
    Shape::Circle,
    Shape::Diamond,
    Shape::Heart,
    Shape::Star,
    Shape::Triangle,
];

fn spelled(config: Config) -> Vec<String> {
    let puzzle = Judge::new(config).generate(1);
    puzzle
        .words()
        .iter()
        .map(|word| letters(&puzzle, word))
        .collect()
}

#[test]
fn default_puzzles_keep_every_guarantee() {
    let judge = Judge::new(Config::default());
    let mut directions = std::collections::HashSet::new();
    for seed in 0..150 {
        let puzzle = judge.generate(seed);
        assert_eq!(
            (
                puzzle.grid().width(),
                puzzle.grid().height(),
                puzzle.words().len()
            ),
            (15, 15, 25)
        );
        assert!(diagonals(&puzzle) >= 9);
        assert!(puzzle.words().is_sorted_by_key(|word| &word.text));
        for word in puzzle.words() {
            assert!((4..=9).contains(&word.text.len()));
            assert_eq!(letters(&puzzle, word), word.text.to_uppercase());
            directions.extend(word.span.direction());
        }
        let used: String = puzzle
            .words()
            .iter()
            .map(|word| word.text.to_uppercase())
            .collect();
        assert!(
            puzzle
                .grid()
                .letters()
                .all(|(_, letter)| used.contains(letter))
        );
    }
    assert_eq!(directions.len(), 8);
}

#[test]
fn the_reference_lists_are_placed_whole() {
    for (count, take) in [("25", 10), ("35", 3)] {
        for words in lists(count).into_iter().take(take) {
            let puzzle = Judge::new(Config::custom(words.clone()).size(15, 15)).generate(3);
            assert!(
                puzzle
                    .words()
                    .iter()
                    .map(|word| &word.text)
                    .eq(words.iter())
            );
        }
    }
}

#[test]
fn the_largest_puzzle_is_made() {
    let puzzle = Judge::new(Config::default().count(1000).size(100, 100)).generate(0);
    assert_eq!(puzzle.words().len(), 1000);
    assert!(diagonals(&puzzle) > 333);
}

#[test]
fn words_inside_words_and_mirror_images_each_get_a_place() {
    let words = list("stop, pots, top, pot, level, eve, cat, catalog, log, a, aa, aha, class");
    let judge = Judge::new(Config::custom(words));
    (0..60).for_each(|seed| drop(judge.generate(seed)));
}

#[test]
fn no_drawn_word_lies_inside_another_while_there_is_a_choice() {
    let config = Config::drawn(list("hens, moorhens, stop, teapots, lion, wolf").into());
    for seed in 0..60 {
        let puzzle = Judge::new(config.clone().count(4)).generate(seed);
        let has = |text| puzzle.words().iter().any(|word| word.text == text);
        assert!(has("hens") != has("moorhens") && has("stop") != has("teapots"));
    }
    assert_eq!(Judge::new(config.count(6)).generate(0).words().len(), 6);
}

#[test]
fn a_few_letters_get_filler_from_their_script() {
    for (word, script) in [
        ("a", 'A'..='Z'),
        ("ab", 'A'..='Z'),
        ("да", 'Ѐ'..='Я'),
        ("माँ", 'ऀ'..='ॿ'),
    ] {
        let puzzle = Judge::new(Config::custom(list(word)).size(40, 17)).generate(0);
        assert!(
            puzzle
                .grid()
                .letters()
                .all(|(_, it)| it.chars().all(|c| script.contains(&c))),
            "{puzzle:?}"
        );
    }
}

#[test]
fn a_cell_is_one_grapheme_in_any_script() {
    let own = |words| Config::custom(list(words));
    assert_eq!(
        spelled(own("Ice cream, mother-in-law, l’œuf, R2-D2")),
        ["ICECREAM", "MOTHERINLAW", "LŒUF", "R2D2"]
    );
    assert_eq!(
        spelled(own("Straße, Ka\u{308}se, οδός, ёж")),
        ["STRAẞE", "KÄSE", "ΟΔΟΣ", "ЁЖ"]
    );
    assert_eq!(
        spelled(own("Straße, œuf, οδός, йод, किताब").fold_accents(true)),
        ["STRASSE", "OEUF", "ΟΔΟΣ", "ЙОД", "किताब"]
    );
    assert_eq!(spelled(own("ışık, kedi, İzmir")), ["IŞIK", "KEDİ", "İZMİR"]);
    assert_eq!(spelled(own("kedi").casing(Casing::Turkish)), ["KEDİ"]);
    assert_eq!(
        spelled(own("Erdoğan, city").casing(Casing::Plain)),
        ["ERDOĞAN", "CITY"]
    );

    let hindi = Judge::new(own("किताब, नमस्ते, पानी")).generate(0);
    let cells = hindi.words()[1]
        .span
        .cells()
        .map(|pos| hindi.grid().letter(pos).unwrap());
    assert!(cells.eq(["न", "म", "स्ते"]));
    let grid = |words| Puzzle::generate(&own(words), 5).unwrap().grid().clone();
    assert_eq!(grid("été, йод"), grid("e\u{301}te\u{301}, и\u{306}од"));
}

#[test]
fn the_blocklist_can_be_replaced_or_turned_off() {
    let config = Config::custom(list("sass, lass, salsa, ass")).size(20, 20);
    Judge::new(config.clone()).generate(0);
    let config = config.words(list("salsa, alas, also"));
    let count = |blocklist: Blocklist, word| {
        Judge::new(config.clone().blocklist(blocklist))
            .generate(0)
            .grid()
            .find(word)
            .len()
    };
    assert_eq!(count(Blocklist::english_1(), "ass"), 0);
    assert!(count(Blocklist::none(), "ass") > 0);
    assert!(count(list("loo").into(), "ass") > 0);
    assert_eq!(count(list("loo").into(), "loo"), 0);
}

#[test]
fn shapes_secrets_and_messages_work_together() {
    for (shape, seed) in SHAPES.into_iter().zip(0..) {
        let config = Config::common()
            .count(12)
            .any_size()
            .shape(shape)
            .secret(list("bonus, prize"));
        let puzzle = Judge::new(config.message("Top of the class!")).generate(seed);
        let message: String = puzzle
            .message_cells()
            .iter()
            .map(|&pos| puzzle.grid().letter(pos).unwrap())
            .collect();
        assert_eq!(
            (message.as_str(), puzzle.secret_words().len()),
            ("TOPOFTHECLASS", 2)
        );
    }
    let mask = Shape::Mask("####\r\n#..#\r\n\r\n###".parse().unwrap());
    let puzzle = Judge::new(Config::custom(list("bird, owl")).shape(mask)).generate(0);
    let outline = puzzle.grid().to_string().replace(char::is_alphabetic, "#");
    assert_eq!(outline, "# # # #\n# . . #\n# # # .\n");
}

#[test]
fn words_that_do_not_fit_are_named_with_a_size_that_does() {
    let config = Config::custom(lists("45").remove(0))
        .size(15, 15)
        .effort(2_000_000);
    let Err(GenerateError::NoRoom {
        words,
        fits: Some(fits),
        ..
    }) = Puzzle::generate(&config, 0)
    else {
        panic!("45 words do not fit so soon");
    };
    assert!(
        (1..15).contains(&words.len()) && fits.width <= 19,
        "{words:?} {fits}"
    );
    Judge::new(config.size(fits.width, fits.height)).generate(0);
}

#[test]
fn a_search_in_slices_ends_as_it_does_at_once() {
    let tight = Config::custom(lists("35").remove(2)).size(15, 15);
    let hopeless = Config::custom(lists("45").remove(0)).size(15, 15);
    for config in [tight, hopeless.effort(2_000_000)] {
        let (mut generator, mut slices) = (Generator::new(config.clone(), 1), 1);
        let outcome = loop {
            match generator.advance(1).map(|it| it.map(Ok)) {
                Ok(Poll::Pending) => slices += 1,
                Ok(Poll::Ready(outcome)) => break outcome,
                Err(error) => break Err(error),
            }
        };
        assert!(slices > 1);
        assert_eq!(outcome, Game::new(config, 1));
        assert_eq!(generator.advance(1), outcome.map(Poll::Ready));
    }
}

#[test]
fn the_effort_decides_neither_a_size_nor_the_dropped_words() {
    let crowded = Config::custom(lists("45").remove(0));
    for config in [
        crowded.clone().any_size(),
        crowded.size(9, 9).drop_words(true),
    ] {
        let puzzle = Puzzle::generate(&config, 3).unwrap();
        let with = |effort| Puzzle::generate(&config.clone().effort(effort), 3).ok();
        assert_eq!(with(u32::MAX).as_ref(), Some(&puzzle));
        for effort in [1, 10_000, 1_000_000, 30_000_000] {
            assert!(with(effort).is_none_or(|it| it == puzzle), "{effort}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_words_are_dropped_well_within_the_default_effort() {
    let config = Config::custom(lists("45").remove(9))
        .size(14, 14)
        .drop_words(true);
    let config = config.effort(wordsearch_core::DEFAULT_EFFORT / 4);
    assert!(!Judge::new(config).generate(1).dropped().is_empty());
}

#[test]
fn dropped_words_are_reported() {
    let words = list("elephant, cat, dog, hen, fox, owl, bee, elk, yak, emu");
    let puzzle = Judge::new(Config::custom(words).size(3, 3).drop_words(true)).generate(0);
    assert_eq!(puzzle.dropped()[0], "elephant");
    assert_eq!(puzzle.words().len() + puzzle.dropped().len(), 10);
    assert!(puzzle.words().len() >= 3);
}

#[test]
fn what_cannot_be_made_is_explained() {
    let error = |config: Config| Puzzle::generate(&config, 0).unwrap_err().to_string();
    let own = |words| Config::custom(list(words));
    assert_eq!(
        error(own("cat").secret(list("stack"))),
        r#"the listed word "cat" can be read in the secret word "stack""#
    );
    assert_eq!(
        error(own("café, cafe").fold_accents(true)),
        r#""café" and "cafe" would have the same letters in the grid"#
    );
    assert_eq!(
        error(own("cat").message("?")),
        r#"the message "?" has no letters"#
    );
    assert!(error(own("cat").size(3, 2).message("long")).ends_with("everything fits at 4x3"));
    assert_eq!(
        error(Config::drawn(list("lion, ox").into())),
        "25 words of 4 to 9 letters are wanted, but the dictionary has 1"
    );
    assert_eq!(
        error(Config::drawn(list("ox").into()).count(1).size(4, 4)),
        "1 word of 4 letters is wanted, but the dictionary has 0"
    );
    assert_eq!(
        error(Config::default().size(1, 1)),
        "the grid has no line long enough for a word of 4 letters"
    );
    let check = |config: Config| config.check().unwrap_err();
    assert_eq!(
        check(Config::default().size(101, 5)),
        ConfigError::Size(Size::new(101, 5))
    );
    assert_eq!(
        check(Config::default().count(1001)),
        ConfigError::Count(1001)
    );
    assert_eq!(
        check(Config::default().directions([].into_iter().collect())),
        ConfigError::NoDirections
    );
}

#[test]
fn the_embedded_lists_are_sound() {
    let words: BTreeSet<_> = Dictionary::english_1().iter().map(String::from).collect();
    assert_eq!(
        (words.len(), Dictionary::common_english_1().iter().len()),
        (49_769, 8_476)
    );
    assert!(words.iter().all(
        |word| (4..=9).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_lowercase())
    ));
    let blocklist = Blocklist::english_1();
    assert!(blocklist.iter().is_sorted());
    assert!(
        blocklist
            .iter()
            .all(|word| (3..=12).contains(&word.len()) && !words.contains(word))
    );
}

/// These must never change: a seed is a promise.
#[test]
fn seeds_give_the_same_puzzles_for_ever() {
    let digest = |config: Config| {
        let puzzles = (0..4).map(|seed| Puzzle::generate(&config, seed).unwrap());
        let text: String = puzzles
            .map(|it| format!("{}{:?}", it.grid(), it.words()[0].span.start))
            .collect();
        format!("{:08x}", parlour_seed::from_text(&text) as u32)
    };
    let english = |list| Config::custom(list).language(Language::ENGLISH);
    let mut configs = vec![
        Config::full(),
        Config::default().directions(Directions::EASY),
        Config::full().count(200).any_size(),
        Config::full().count(30).size(70, 20),
        english(lists("35").remove(0)).size(15, 15),
        Config::custom(list("да, нет"))
            .secret(list("тайна"))
            .message("привет")
            .blocklist(Blocklist::english_1()),
    ];
    configs.extend(SHAPES.map(|shape| Config::common().any_size().shape(shape)));
    // This list takes long enough for the search to cool.
    configs.push(english(lists("35").remove(5)).size(15, 15));
    let lists = Dictionary::english_1()
        .iter()
        .chain(Blocklist::english_1().iter())
        .collect::<String>();
    let digests: Vec<_> = configs.into_iter().map(digest).collect();
    assert_eq!(
        format!(
            "{:x} {}",
            parlour_seed::from_text(&lists),
            digests.join(" ")
        ),
        "b585de8e041bc50c b0332c59 04412d0f 04ca6972 192fc67f f8fe2081 8a9c1c14 \
         48a94288 dfab4a34 d681e3a6 d144bbfe f0ea62de 9c91d498 1e646901"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_puzzle_that_is_made_is_sound_and_more_effort_keeps_it(
        words in prop::collection::vec("[astiéж]{1,6}", 1..12),
        size in prop::option::of((1..20_u16, 1..20_u16)),
        shape in prop::sample::select(&SHAPES),
        directions in prop::sample::subsequence(&Direction::ALL, 1..=8),
        message in prop::option::weighted(0.2, "[astb]{1,6}"),
        (spaced, seed) in any::<(bool, u64)>(),
    ) {
        let mut config = Config::custom(WordList::new(words).unwrap())
            .shape(shape)
            .directions(directions.into())
            .spaced(spaced)
            .effort(20_000);
        (config.size, config.message) = (size.map(|(width, height)| Size::new(width, height)), message);
        if let Ok(puzzle) = Puzzle::generate(&config, seed) {
            prop_assert_eq!(&puzzle, &Judge::new(config.effort(u32::MAX)).generate(seed));
            prop_assert_eq!(&puzzle, &serde_json::from_str(&serde_json::to_string(&puzzle)?)?);
        }
    }
}
