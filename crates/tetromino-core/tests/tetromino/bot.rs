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
        (effort, seed) in (prop::sample::select(&[0, 30, 800, u32::MAX]), any::<u64>()),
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
