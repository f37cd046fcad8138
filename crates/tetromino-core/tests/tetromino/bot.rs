//! The bot plays legally under any rules, and well.

use crate::play::{Play, game};
use proptest::prelude::*;
use tetromino_core::*;

fn play(bot: Bot, config: Config, seed: u64, most_pieces: u32) -> Game {
    let mut game = Game::new(config, seed).unwrap();
    while game.view().pieces() < most_pieces && !game.status().is_over() {
        game.apply(Action::Place(bot.pick(game.view()).unwrap()))
            .unwrap();
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn every_pick_is_accepted(
        preset in prop::sample::select(vec![Config::guideline(), Config::classic(), Config::research()]),
        (width, height) in (MIN_SIDE..=MAX_WIDTH, MIN_SIDE..=MAX_HEIGHT),
        (previews, hold) in (0..=MAX_PREVIEWS, any::<bool>()),
        (effort, seed) in (prop::sample::select(&[0, 30, 800, 9000]), any::<u64>()),
    ) {
        let config = preset.size(width, height).previews(previews).hold(hold);
        prop_assert!(play(Bot::default().effort(effort), config, seed, 12).view().pieces() > 0);
    }
}

#[test]
fn it_survives_under_guideline_and_classic_rules() {
    for config in [Config::guideline(), Config::classic()] {
        assert_eq!(
            play(Bot::default(), config, 1, 1500).status(),
            Status::Playing
        );
    }
}

#[test]
fn looking_ahead_loses_fewer_games() {
    let lines = |bot| {
        (0..40)
            .map(|seed| {
                play(bot, Config::research().size(8, 7), seed, 9999)
                    .view()
                    .lines()
            })
            .sum::<u32>()
    };
    assert!(lines(Bot::default()) > lines(Bot::default().effort(0)));
}

#[test]
fn it_holds_for_a_quad_unless_the_hold_is_used() {
    let rows = "#########./".repeat(4);
    let mut position = Position::new(rows.parse().unwrap());
    position.hold = Some(Piece::I);
    let blind = Game::from_position(Config::guideline().previews(0), 0, position, &[Piece::S]);
    assert_eq!(
        blind.unwrap().hint().unwrap().cells(),
        [(9, 0), (9, 1), (9, 2), (9, 3)]
    );
    let mut game = game(Config::guideline(), &rows, "IS");
    game.steps("h");
    assert_eq!(game.hint().unwrap().piece, Piece::S);
}

/// The rows of attack a piece, and how many full T-spins cleared rows.
fn attack(bot: Bot, pieces: u32) -> (f64, usize) {
    let (mut game, mut clears) = (Game::new(Config::guideline(), 3).unwrap(), Vec::new());
    for _ in 0..pieces {
        let events = game.apply(bot.pick(game.view()).unwrap().into()).unwrap();
        clears.extend(events.into_iter().filter_map(|event| match event {
            Event::Cleared(clear) if clear.lines() > 0 => Some(clear),
            _ => None,
        }));
    }
    let rows: u32 = clears.iter().map(|clear| u32::from(clear.attack())).sum();
    let spins = clears
        .iter()
        .filter(|clear| clear.spin == Spin::Full)
        .count();
    (f64::from(rows) / f64::from(pieces), spins)
}

#[test]
fn it_spins_most_of_its_ts_and_attacks_more_with_effort() {
    let ((weak, _), (strong, spins)) = (
        attack(Bot::default().effort(200), 350),
        attack(Bot::default().effort(4000), 350),
    );
    assert!(
        weak < strong && strong > 0.7 && spins > 25,
        "{weak} {strong} {spins}"
    );
}

#[test]
fn each_level_attacks_faster_than_the_one_before() {
    let rows_a_frame = |level| {
        let bot = Bot::level(level);
        attack(bot, 120).0 / f64::from(bot.frames_per_piece)
    };
    let rates = [2, 4, 5, 7].map(rows_a_frame);
    assert!(
        rates.is_sorted_by(|weaker, stronger| weaker < stronger),
        "{rates:?}"
    );
    assert_eq!(
        (Bot::level(0), Bot::level(200)),
        (Bot::level(1), Bot::level(Bot::MAX_LEVEL))
    );
}

#[test]
fn a_search_gives_the_same_however_it_is_cut_up() {
    let (bot, game) = (
        Bot::default().effort(8000),
        play(Bot::default(), Config::guideline(), 5, 30),
    );
    for slots in [0, 1, 10, 100] {
        let [whole, cut] = [u32::MAX, 100].map(|share| {
            let mut search = bot.search(game.view(), vec![Slot::default(); slots]);
            while !search.think(share) {
                assert!(search.best().is_some());
            }
            assert!(search.think(share));
            (search.ranked().collect::<Vec<_>>(), search.nodes())
        });
        assert_eq!(whole, cut);
        assert!(
            whole.1 <= 8200 && (slots < 10 || whole.1 > 6000),
            "{}",
            whole.1
        );
    }
}

#[test]
fn a_search_keeps_to_the_moves_that_are_allowed() {
    let game = Game::new(Config::guideline(), 1).unwrap();
    let mut search = Bot::default().search(game.view(), [Slot::default(); 8]);
    search.retain(|at| at.x == 4);
    search.think(u32::MAX);
    assert!(search.best().is_some() && search.ranked().all(|at| at.x == 4));
}

#[test]
fn it_finds_a_perfect_clear_in_its_previews() {
    let mut game = game(
        Config::guideline(),
        "#####....#/######...#/#######..#/######...#",
        "TJZLOSI",
    );
    let is_clear = |_| {
        let best = Bot::default().effort(20_000).pick(game.view()).unwrap();
        let events = game.apply(best.into()).unwrap();
        events
            .into_iter()
            .any(|event| matches!(event, Event::Cleared(clear) if clear.perfect))
    };
    assert!((0..3).any(is_clear));
}

#[test]
fn it_clears_at_once_when_waiting_garbage_would_bury_it() {
    let rows = format!("######..../{}", "#########./".repeat(3));
    let lines_cleared = |garbage| {
        let mut game = game(Config::guideline().hold(false), &rows, "LOIOJS");
        if garbage > 0 {
            game.apply(Action::Garbage {
                lines: garbage,
                hole: None,
            })
            .unwrap();
        }
        let best = Bot::default().effort(5000).pick(game.view()).unwrap();
        game.apply(best.into()).unwrap();
        game.view().lines()
    };
    assert_eq!(lines_cleared(0), 0);
    assert!(lines_cleared(16) > 0);
}

#[test]
#[ignore = "takes about two minutes in a release build"]
fn it_reaches_the_documented_strength() {
    for seed in 0..10 {
        assert_eq!(
            play(Bot::default(), Config::guideline(), seed, 100_000).status(),
            Status::Playing
        );
    }
    let lines = |seed| {
        play(Bot::default(), Config::research(), seed, u32::MAX)
            .view()
            .lines()
    };
    assert!((0..500).map(lines).sum::<u32>() / 500 >= 7000);
}
