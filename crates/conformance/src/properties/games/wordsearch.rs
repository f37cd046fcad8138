use parlour_seed::Stream;
use proptest::prelude::*;
use wordsearch_core::{
    Action, Blocklist, Clues, Config, Directions, Game, Pos, Puzzle, Shape, Span, WordList,
};

use crate::Subject;

impl Subject for Game {
    const STEPS: usize = 24;

    fn configs() -> impl Strategy<Value = Config> {
        let list = |words: &str| words.parse::<WordList>().unwrap();
        let own = Config::custom(list("stop, pots, top, a, Bär, ice cream"));
        let configs = vec![
            Config::default().count(6).size(9, 8),
            Config::common().count(4).any_size().shape(Shape::Heart),
            Config::drawn(list("kedi, ışık, çiçek").into())
                .count(2)
                .size(6, 6),
            own.clone().fold_accents(true).blocklist(list("sat").into()),
            own.clone()
                .secret(list("жук"))
                .message("नमस्ते!")
                .blocklist(Blocklist::none()),
            own.clone()
                .shape(Shape::Mask("#####\n#.###\n#####".parse().unwrap()))
                .size(10, 6),
            Config::custom(list("שלום, ילד")).message("טוב"),
            Config::custom(list("llaeth, we're, were")).language("cy".parse().unwrap()),
            Config::custom(
                WordList::with_clues([("cat", Some("It purrs")), ("dog", None)]).unwrap(),
            )
            .clues(Clues::Instead),
            own.clone().size(3, 3),
            own.size(0, u16::MAX),
        ];
        let directions = prop::sample::select(&[Directions::EASY, Directions::HARD]);
        (prop::sample::select(configs), directions)
            .prop_map(|(config, ways)| config.directions(ways))
    }

    fn default_configs() -> Vec<Config> {
        vec![Config::default(), Config::full()]
    }

    fn authored_game(config: Config, seed: u64) -> Option<Game> {
        let made = Puzzle::generate(&config, seed).ok()?;
        Some(Game::from_puzzle(
            Puzzle::new(made.grid().clone(), made.words().to_vec()).unwrap(),
        ))
    }

    fn likely_action(game: &Game, dice: &mut Stream) -> Action {
        let puzzle = game.puzzle();
        let words: Vec<_> = puzzle.words().iter().chain(puzzle.secret_words()).collect();
        let places = puzzle.grid().find(&dice.choose(&words).unwrap().text);
        let span = *dice.choose(&places).unwrap();
        match dice.below(6) {
            0 => Action::Tick { millis: 700 },
            1 => Action::Select(span.reversed()),
            2 => Action::Select(span),
            _ => Action::Select(game.hint().map_or(span, |hint| hint.span)),
        }
    }

    fn any_action(_: &Game, dice: &mut Stream) -> Action {
        let mut at = || *dice.choose(&[0, 1, 2, 3, 4, 5, 8, u16::MAX]).unwrap();
        let span = Span::new(Pos::new(at(), at()), Pos::new(at(), at()));
        match dice.below(8) {
            0 => Action::MarkHelped,
            1 => Action::Tick { millis: u32::MAX },
            _ => Action::Select(span),
        }
    }
}
