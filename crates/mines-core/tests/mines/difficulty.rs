//! A floor of logic, a range of 3BV, and a search that is spread over frames.

use std::task::Poll;

use mines_core::{
    Action, Board, Config, ConfigError, FirstClick, FromBoardError, Game, GenerateError, Generator,
    Logic, Pos,
};

#[track_caller]
fn check(config: Config, seeds: u64) {
    for seed in 0..seeds {
        let board = Board::generate(&config, seed).unwrap_or_else(|it| panic!("{config:?}: {it}"));
        let start = config.start.unwrap_or(config.centre());
        assert_eq!(board.mines().count() as u32, config.mines);
        assert!(!board.is_mine(start));
        assert!(config.first_click == FirstClick::Safe || board.adjacent_mines(start) == 0);
        if let Some((least, most)) = config.bbbv {
            assert!((least..=most).contains(&board.bbbv()), "{config:?}");
        }
        if let Some(hardest) = config.hardest_logic() {
            let logic = board.rate(start).unwrap().unwrap();
            assert!(
                config.needs <= Some(logic) && logic <= hardest,
                "{config:?}"
            );
        }
    }
}

#[test]
fn a_board_needs_the_logic_that_was_asked_for() {
    let corner = Config::custom(12, 5, 12).start(Pos::new(0, 0));
    for config in [
        Config::beginner_8x8(),
        Config::expert(),
        Config::custom(10, 18, 50),
        Config::custom(30, 16, 170),
        Config::custom(70, 70, 30),
        corner.first_click(FirstClick::Safe),
    ] {
        for needs in Logic::ALL {
            check(config.needs(needs), 2);
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_floors_hold_on_dense_and_large_boards() {
    for (width, height, mines) in [
        (30, 16, 130),
        (30, 16, 200),
        (100, 100, 2000),
        (300, 3, 150),
    ] {
        let config = Config::custom(width, height, mines);
        for needs in [Logic::Pairs, Logic::Groups, Logic::Total] {
            check(config.needs(needs), 10);
        }
    }
}

#[test]
fn a_ceiling_above_the_floor_allows_all_between() {
    let config = Config::expert().needs(Logic::Pairs).no_guess();
    let rate = |seed| {
        Board::generate(&config, seed)
            .unwrap()
            .rate(config.centre())
    };
    let found = std::collections::BTreeSet::from_iter((0..60).map(|seed| rate(seed).unwrap()));
    assert!(
        found
            .into_iter()
            .flatten()
            .eq(Logic::ALL.into_iter().skip(1))
    );
}

#[test]
fn the_3bv_is_in_range_however_rare_that_is() {
    for config in [
        Config::beginner().bbbv(1..=1),
        Config::beginner().bbbv(50..=60),
        Config::expert().bbbv(170..=170),
        Config::expert().bbbv(60..=70).no_guess(),
        Config::expert().bbbv(270..=280).needs(Logic::Groups),
        Config::custom(100, 70, 1400).bbbv(2000..=2000).no_guess(),
    ] {
        check(config, 1);
    }
}

#[test]
fn an_impossible_request_is_an_error() {
    let (needs, allowed) = (Logic::Groups, Logic::Pairs);
    let config = Config::beginner();
    assert_eq!(
        config.needs(needs).logic(allowed).check(),
        Err(ConfigError::NeedsTooMuch { needs, allowed })
    );
    for (least, most) in [(9, 8), (0, 0), (72, 80)] {
        let safe = 71;
        let refusal = ConfigError::Bbbv { least, most, safe };
        assert_eq!(config.bbbv(least..=most).check(), Err(refusal));
    }
    let deal = |config: Config| Board::generate(&config, 0);
    for few in [Config::custom(30, 16, 1), Config::custom(9, 9, 72)] {
        assert_eq!(deal(few.needs(needs)), Err(GenerateError::NoneFits));
    }
    let effort = 100_000;
    assert_eq!(
        deal(config.bbbv(70..=71).effort(effort)),
        Err(GenerateError::NoneFound { effort })
    );
}

#[test]
fn a_board_of_your_own_must_keep_the_promises_too() {
    let (board, start) = ("...\n...\n..*".parse::<Board>().unwrap(), Pos::new(0, 0));
    let play = |config: Config| Game::from_board(config.start(start), board.clone()).err();
    let (config, needs) = (Config::default(), Logic::Pairs);
    assert_eq!(play(config.needs(Logic::Singles).bbbv(1..=1)), None);
    assert_eq!(play(config.bbbv(2..=5)), Some(FromBoardError::Bbbv(1)));
    assert_eq!(
        play(config.needs(needs)),
        Some(FromBoardError::TooEasy { start, needs })
    );
}

/// One config for each way of finding a board.
fn searches() -> [Config; 5] {
    [
        Config::expert().needs(Logic::Groups),
        Config::custom(4, 4, 4).start(Pos::new(0, 0)).bbbv(9..=9),
        Config::custom(30, 16, 170).no_guess(),
        Config::custom(30, 16, 170).needs(Logic::Total),
        Config::custom(70, 70, 900).bbbv(1200..=1210).no_guess(),
    ]
}

#[test]
fn neither_the_effort_nor_its_division_changes_a_board() {
    for config in searches() {
        let board = Board::generate(&config, 5).unwrap();
        for effort in (8..32).step_by(4).map(|power| 1 << power) {
            let outcome = Board::generate(&config.effort(effort), 5);
            assert!(outcome.is_err() || outcome == Ok(board.clone()));
        }
        let (mut generator, mut frames) = (Generator::new(&config, 5).unwrap(), 0);
        while generator.advance(0).unwrap().is_pending() {
            frames += 1;
        }
        assert!(frames > 0);
        assert_eq!(generator.advance(0), Ok(Poll::Ready(board)));
    }
}

#[test]
fn a_game_takes_only_its_own_finished_board() {
    let (config, start) = (Config::expert().no_guess(), Pos::new(2, 3));
    let mut game = Game::new(config, 1).unwrap();
    let mut at_once = game.clone();
    at_once.apply(Action::Reveal(start)).unwrap();

    let mut generator = game.generator(start).unwrap();
    assert!(!game.take_board(&generator));
    while generator.advance(100).unwrap().is_pending() {}
    assert!(!Game::new(config, 2).unwrap().take_board(&generator));
    assert!(
        !Game::new(config.mines(98), 1)
            .unwrap()
            .take_board(&generator)
    );
    assert!(game.take_board(&generator));
    assert!(game.generator(start).is_none());
    game.apply(Action::Reveal(start)).unwrap();
    assert_eq!(game, at_once);
}

#[test]
fn seeds_keep_their_boards() {
    let text = |config| Board::generate(&config, 0).unwrap().to_string();
    assert_eq!(
        parlour_seed::from_text(&searches().map(text).concat()),
        14451021607089018009
    );
}
