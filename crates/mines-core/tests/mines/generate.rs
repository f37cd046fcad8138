//! Dealt boards are uniform, look natural, and never change.

use std::collections::HashMap;

use mines_core::{Board, Config, ConfigError, FirstClick, GenerateError, Level, Logic, Pos};

fn deal(config: Config, count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| Board::generate(&config, seed).unwrap())
}

/// Pearson's test that `kinds` boards are all as likely, at four standard deviations.
fn assert_uniform(boards: impl Iterator<Item = Board>, kinds: usize) {
    let mut counts = HashMap::<Board, f64>::new();
    boards.for_each(|board| *counts.entry(board).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    let chi_square: f64 = counts
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = kinds as f64 - 1.0;
    assert!(
        (chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
        "{chi_square} for {kinds} boards"
    );
}

#[test]
fn plain_boards_are_uniform() {
    let safe = |config: Config| config.first_click(FirstClick::Safe);
    assert_uniform(deal(safe(Config::custom(4, 3, 3)), 30_000), 165);
    assert_uniform(deal(safe(Config::custom(3, 4, 9)), 30_000), 55);
    assert_uniform(
        deal(Config::custom(5, 3, 2).start(Pos::new(0, 0)), 30_000),
        55,
    );
    assert_uniform(deal(safe(Config::custom(130, 3, 1)), 60_000), 389);
}

#[test]
fn small_no_guess_boards_are_uniform() {
    let config = Config::custom(5, 4, 3).start(Pos::new(0, 0));
    let passes = |board: &Board| board.rate(Pos::new(0, 0)).unwrap().is_some();
    let kinds: std::collections::HashSet<Board> = deal(config, 20_000).filter(passes).collect();
    assert_uniform(deal(config.no_guess(), 40_000), kinds.len());
}

/// This is what makes the standard levels uniform: nothing is turned down that logic finishes.
#[test]
fn a_plain_board_that_needs_no_guess_is_the_no_guess_board_of_its_seed() {
    for level in Level::ALL {
        for first_click in [FirstClick::Opening, FirstClick::Safe] {
            let config = Config::from(level).first_click(first_click);
            let mut kept = 0;
            for (plain, fair) in deal(config, 1500).zip(deal(config.no_guess(), 1500)) {
                assert!(fair.rate(config.centre()).unwrap().is_some());
                assert_eq!(
                    plain == fair,
                    plain.rate(config.centre()).unwrap().is_some(),
                    "{plain}"
                );
                kept += u32::from(plain == fair);
            }
            assert!(kept > 20);
        }
    }
}

#[test]
fn dense_and_large_boards_always_succeed() {
    let configs = [
        (30, 16, 170, 3000),
        (100, 100, 2000, 200),
        (30, 16, 240, 10),
        (1024, 1024, 200_000, 1),
    ];
    for (width, height, mines, count) in configs {
        let config = Config::custom(width, height, mines);
        for board in deal(config.no_guess(), count) {
            assert_eq!(board.mines().count() as u32, mines);
            assert_eq!(board.adjacent_mines(config.centre()), 0);
            assert!(board.rate(config.centre()).unwrap().is_some());
        }
    }
}

/// Touching mines show clumps, and the mines in each band of rows and columns show seams.
fn texture(boards: impl Iterator<Item = Board>) -> Vec<f64> {
    let mut sums = vec![0.0; 9];
    for board in boards {
        for pos in board.mines() {
            sums[0] += f64::from(board.adjacent_mines(pos));
            sums[1 + usize::from(pos.x * 4 / board.width())] += 1.0;
            sums[5 + usize::from(pos.y * 4 / board.height())] += 1.0;
        }
    }
    sums
}

#[test]
fn repaired_boards_have_the_texture_of_plain_ones() {
    for (config, count, margin) in [
        (Config::custom(30, 16, 170), 1000, 0.04),
        (Config::custom(100, 100, 2000), 100, 0.01),
    ] {
        for (fair, plain) in texture(deal(config.no_guess(), count))
            .iter()
            .zip(texture(deal(config, count)))
        {
            assert!(
                (fair / plain - 1.0).abs() < margin,
                "{fair} against {plain}"
            );
        }
    }
}

#[test]
fn easier_logic_is_kept_to() {
    for logic in [Logic::Singles, Logic::Pairs, Logic::Groups] {
        let config = Config::expert().logic(logic);
        let hardest = deal(config, 60)
            .map(|board| board.rate(config.centre()).unwrap().unwrap())
            .max();
        assert_eq!(hardest, Some(logic));
    }
}

#[test]
fn failing_is_an_error_and_more_effort_changes_no_board() {
    let coin_toss = Config::custom(2, 2, 1)
        .first_click(FirstClick::Safe)
        .no_guess();
    assert_eq!(
        Board::generate(&coin_toss, 1),
        Err(GenerateError::NoneExists)
    );

    for config in [
        Config::expert().no_guess(),
        Config::custom(30, 16, 170).no_guess(),
    ] {
        let board = Board::generate(&config, 3).unwrap();
        assert_eq!(
            Board::generate(&config.effort(10), 3),
            Err(GenerateError::OutOfEffort { effort: 10 })
        );
        for effort in (4..32).map(|power| 1 << power) {
            let outcome = Board::generate(&config.effort(effort), 3);
            assert!(
                outcome == Ok(board.clone())
                    || outcome == Err(GenerateError::OutOfEffort { effort })
            );
        }
    }
}

#[test]
fn the_limits_of_a_config_are_exact() {
    let tiny = Config::custom(1, 2, 1).first_click(FirstClick::Safe);
    assert_eq!(
        Board::generate(&tiny.no_guess(), 0).unwrap().to_string(),
        "*\n.\n"
    );
    let full = Config::custom(9, 9, 72);
    assert_eq!(Board::generate(&full.no_guess(), 0).unwrap().bbbv(), 1);
    assert_eq!(
        full.mines(73).check(),
        Err(ConfigError::TooManyMines {
            mines: 73,
            max: 72,
            opening: true
        })
    );
    assert_eq!(full.mines(77).start(Pos::new(0, 0)).check(), Ok(()));
    for (width, height) in [(0, 5), (1, 1), (1025, 2), (u16::MAX, u16::MAX)] {
        assert_eq!(
            Config::custom(width, height, 0).check(),
            Err(ConfigError::Size { width, height })
        );
    }
    assert!(matches!(
        full.start(Pos::new(9, 0)).check(),
        Err(ConfigError::StartOffBoard { .. })
    ));
}

#[test]
fn seeds_keep_their_boards() {
    let digest = |config| {
        parlour_seed::from_text(
            &deal(config, 20)
                .map(|board| board.to_string())
                .collect::<String>(),
        )
    };
    let configs = [
        Config::expert(),
        Config::custom(100, 9, 600),
        Config::beginner().no_guess(),
        Config::expert().no_guess(),
        Config::expert().logic(Logic::Pairs),
        Config::custom(30, 16, 170).no_guess(),
        Config::custom(100, 100, 2000).no_guess(),
    ];
    let golden = [
        0x62c6363134a28ebd,
        0x0c51c275d830227d,
        0x80443ace73a5a7dd,
        0xa5940283c7b56095,
        0x7c0f5743179abc0d,
        0xf5794097dc7311fd,
        0x8500465e0d918c7d,
    ];
    assert_eq!(configs.map(digest), golden);
}
