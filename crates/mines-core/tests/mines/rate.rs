//! The tuned solver against slow, obvious players.

use std::collections::BTreeSet;

use mines_core::{Board, Config, FirstClick, Logic, Pos, RateError};
use proptest::prelude::*;

type Cells = BTreeSet<Pos>;

/// Some unknown cells, and how many of them are mines.
type Clue = (Cells, usize);

fn clue(board: &Board, cells: Cells) -> Clue {
    let mines = cells.iter().filter(|&&pos| board.is_mine(pos)).count();
    (cells, mines)
}

fn clues(board: &Board, unknown: &Cells, open: &Cells) -> Vec<Clue> {
    let near = |pos: &Pos| {
        let span = |at: u16| at.saturating_sub(1)..at + 2;
        let block = span(pos.y).flat_map(|y| span(pos.x).map(move |x| Pos::new(x, y)));
        block
            .filter(|other| unknown.contains(other))
            .collect::<Cells>()
    };
    let cells = open.iter().map(near).filter(|cells| !cells.is_empty());
    cells.map(|cells| clue(board, cells)).collect()
}

fn singles(clues: &[Clue]) -> Cells {
    let settled = clues
        .iter()
        .filter(|(cells, mines)| *mines == 0 || *mines == cells.len());
    settled.flat_map(|(cells, _)| cells.clone()).collect()
}

/// The cells that are the same in every layout that fits the clues.
fn by_trying_all(clues: &[&Clue]) -> Cells {
    let cells: Cells = clues.iter().flat_map(|(cells, _)| cells.clone()).collect();
    let mask = |of: &Cells| {
        (0..)
            .zip(&cells)
            .map(|(bit, pos)| u32::from(of.contains(pos)) << bit)
            .sum()
    };
    let masks: Vec<(u32, usize)> = clues
        .iter()
        .map(|(cells, mines)| (mask(cells), *mines))
        .collect();
    let fits = |layout: &u32| {
        masks
            .iter()
            .all(|(mask, mines)| (layout & mask).count_ones() as usize == *mines)
    };
    let layouts = (0..1 << cells.len()).filter(fits);
    let (any, all) = layouts.fold((0, !0), |(any, all), layout| (any | layout, all & layout));
    (0..)
        .zip(cells)
        .filter(|(bit, _)| (any ^ all) >> bit & 1 == 0)
        .map(|(_, pos)| pos)
        .collect()
}

fn finishes(board: &Board, start: Pos, logic: Logic) -> bool {
    let all = (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Pos::new(x, y)));
    let (mut unknown, mut open): (Cells, Cells) = (all.collect(), Cells::new());
    let mut decided = Cells::from([start]);
    while !decided.is_empty() {
        unknown.retain(|pos| !decided.contains(pos));
        open.extend(decided.iter().filter(|&&pos| !board.is_mine(pos)));
        let clues = clues(board, &unknown, &open);
        decided = singles(&clues);
        if decided.is_empty() {
            let total = clue(board, unknown.clone());
            decided = match logic {
                Logic::Singles => decided,
                Logic::Pairs => {
                    let pairs = clues.iter().flat_map(|a| clues.iter().map(move |b| [a, b]));
                    let overlapping = pairs.filter(|[a, b]| a < b && !a.0.is_disjoint(&b.0));
                    overlapping.flat_map(|pair| by_trying_all(&pair)).collect()
                }
                Logic::Groups => by_trying_all(&Vec::from_iter(&clues)),
                _ => by_trying_all(&Vec::from_iter(clues.iter().chain([&total]))),
            };
        }
    }
    unknown.iter().all(|&pos| board.is_mine(pos))
}

const LOGIC: [Logic; 4] = [Logic::Singles, Logic::Pairs, Logic::Groups, Logic::Total];

#[test]
fn small_boards_get_the_rating_of_brute_force() {
    let mut seen = BTreeSet::new();
    for seed in 0..3000 {
        let (width, height) = [(5, 4), (4, 5), (6, 3), (10, 2)][seed as usize % 4];
        let start = Pos::new(seed as u16 % 3, seed as u16 % 7 % 2);
        let config = Config::custom(width, height, 2 + seed as u32 % 5).start(start);
        let board = Board::generate(&config, seed).unwrap();
        let expected = LOGIC
            .into_iter()
            .find(|&logic| finishes(&board, start, logic));
        assert_eq!(board.rate(start), Ok(expected), "from {start}:\n{board}");
        seen.insert(expected);
    }
    assert!(
        seen.len() >= 4,
        "the boards cover too few ratings: {seen:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn boards_of_many_tiles_get_the_rating_of_a_slow_player(
        width in 28..70_u16, height in 14..34_u16, percent in 6..15_u32, seed: u64,
    ) {
        let config = Config::custom(width, height, u32::from(width * height) * percent / 100);
        let board = Board::generate(&config, seed)?;
        let expected = LOGIC[..2].iter().copied().find(|&logic| finishes(&board, config.centre(), logic));
        prop_assert_eq!(board.rate(config.centre())?.filter(|&logic| logic <= Logic::Pairs), expected);
    }

    #[test]
    fn dealt_boards_need_no_more_than_the_logic_allowed(
        width in 6..70_u16, height in 6..36_u16, percent in 5..33_u32, pairs: bool, safe: bool, seed: u64,
    ) {
        let logic = if pairs { Logic::Pairs } else { Logic::Singles };
        let start = Pos::new(seed as u16 % width, (seed >> 16) as u16 % height);
        let mut config = Config::custom(width, height, u32::from(width * height) * percent / 100);
        if safe {
            config.first_click = FirstClick::Safe;
        }
        let board = Board::generate(&config.start(start).logic(logic), seed)?;
        prop_assert_eq!(board.mines().count() as u32, config.mines);
        prop_assert!(!board.is_mine(start) && (safe || board.adjacent_mines(start) == 0));
        prop_assert!(finishes(&board, start, logic));
    }
}

#[test]
fn a_walled_off_corner_needs_the_mine_total() {
    let board: Board = ".*..\n**..\n....\n....".parse().unwrap();
    assert_eq!(board.rate(Pos::new(3, 3)), Ok(Some(Logic::Total)));
}

#[test]
fn a_rating_that_cannot_be_given_says_why() {
    let board: Board = "*...\n....".parse().unwrap();
    let corner = Pos::new(0, 0);
    assert_eq!(board.rate(corner), Err(RateError::StartIsMine(corner)));
    assert!(matches!(
        board.rate(Pos::new(4, 0)),
        Err(RateError::StartOffBoard { .. })
    ));
    assert_eq!(
        board.rate_within(Pos::new(3, 0), 1),
        Err(RateError::OutOfEffort { effort: 1 })
    );
}
