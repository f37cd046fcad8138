//! `ms_toollib` judges our boards, by playing them with its own exact probabilities.

use mines_core::{Board, Config, Pos};

const HIDDEN: i32 = 10;

fn numbers(board: &Board) -> Vec<Vec<i32>> {
    let value = |pos| {
        if board.is_mine(pos) {
            -1
        } else {
            board.adjacent_mines(pos).into()
        }
    };
    let row = |y| (0..board.width()).map(|x| value(Pos::new(x, y))).collect();
    (0..board.height()).map(row).collect()
}

fn peer_finishes(board: &Board, start: Pos) -> bool {
    let numbers = numbers(board);
    let mut seen = vec![vec![HIDDEN; board.width().into()]; board.height().into()];
    let mut safe = vec![(start.y.into(), start.x.into())];
    while !safe.is_empty() {
        assert!(
            safe.iter()
                .all(|&(y, x): &(usize, usize)| numbers[y][x] >= 0)
        );
        ms_toollib::refresh_board(&numbers, &mut seen, safe);
        let shut = seen
            .iter()
            .flatten()
            .filter(|&&cell| cell >= HIDDEN)
            .count();
        if shut == board.mine_count() as usize {
            return true;
        }
        ms_toollib::mark_board(&mut seen, true).unwrap();
        let (chances, _) =
            ms_toollib::cal_probability_onboard(&seen, board.mine_count().into()).unwrap();
        let cells = (0..seen.len()).flat_map(|y| (0..seen[0].len()).map(move |x| (y, x)));
        safe = cells
            .filter(|&(y, x)| seen[y][x] >= HIDDEN && chances[y][x].abs() < 1e-12)
            .collect();
    }
    false
}

#[test]
fn the_peer_finishes_our_no_guess_boards() {
    let configs = [
        (Config::beginner(), 200),
        (Config::intermediate(), 60),
        (Config::expert(), 40),
        (Config::custom(30, 16, 170), 10),
        (Config::custom(70, 30, 420), 2),
    ];
    for (config, count) in configs {
        for seed in 0..count {
            let board = Board::generate(&config.no_guess(), seed).unwrap();
            assert!(
                peer_finishes(&board, config.centre()),
                "seed {seed}:\n{board}"
            );
        }
    }
}

#[test]
fn the_peer_agrees_on_plain_boards() {
    for (config, count) in [(Config::custom(9, 9, 16), 300), (Config::expert(), 60)] {
        for seed in 0..count {
            let board = Board::generate(&config, seed).unwrap();
            let ours = board.rate(config.centre()).unwrap().is_some();
            assert_eq!(
                ours,
                peer_finishes(&board, config.centre()),
                "seed {seed}:\n{board}"
            );
            assert_eq!(
                board.bbbv() as usize,
                ms_toollib::cal_bbbv(&numbers(&board))
            );
        }
    }
}
