//! The community's figures, against slow and obvious versions.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mines_core::{Action, Board, Cell, Click, Config, Counter, Game, Pos, Statistics};

fn cells(board: &Board) -> impl Iterator<Item = Pos> + use<> {
    let height = board.height();
    (0..board.width()).flat_map(move |x| (0..height).map(move |y| Pos::new(x, y)))
}

fn around(board: &Board, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
    pos.neighbours(board.width(), board.height()).chain([pos])
}

fn is_zero(board: &Board, pos: Pos) -> bool {
    around(board, pos).all(|near| !board.is_mine(near))
}

fn is_lone(board: &Board, pos: Pos) -> bool {
    !board.is_mine(pos) && around(board, pos).all(|near| !is_zero(board, near))
}

fn areas(board: &Board, is_in: fn(&Board, Pos) -> bool) -> Vec<Vec<Pos>> {
    let mut left = BTreeSet::from_iter(cells(board).filter(|&pos| is_in(board, pos)));
    let mut areas = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut area, mut next) = (vec![first], 0);
        while let Some(&pos) = area.get(next) {
            area.extend(around(board, pos).filter(|near| left.remove(near)));
            next += 1;
        }
        areas.push(area);
    }
    areas
}

/// Plays the greedy clicks in a real game.
fn zini(board: &Board) -> u32 {
    let mut units = areas(board, is_zero);
    units.extend(
        cells(board)
            .filter(|&it| is_lone(board, it))
            .map(|it| vec![it]),
    );
    let mut game = Game::from_board(Config::default(), board.clone()).unwrap();
    let mut clicks = 0;
    while !game.status().is_over() {
        let is_hidden = |pos: &Pos| game.view().cell(*pos) == Some(Cell::Hidden);
        units.retain(|unit| is_hidden(&unit[0]));
        let chord = |pos| {
            let near = Vec::from_iter(around(board, pos).filter(is_hidden));
            let gained = units
                .iter()
                .filter(|it| near.iter().any(|at| it.contains(at)));
            let flags = near.iter().copied().filter(|&it| board.is_mine(it));
            let reveal = Some(pos).filter(is_hidden).map(Action::Reveal);
            let actions = reveal.into_iter().chain(flags.map(Action::Flag));
            let actions = Vec::from_iter(actions.chain([Action::Chord(pos)]));
            (gained.count().checked_sub(actions.len())).map(|it| ((it, Reverse(pos)), actions))
        };
        let best = (cells(board).filter(|&pos| !board.is_mine(pos)))
            .filter_map(chord)
            .max_by_key(|it| it.0);
        let first = Action::Reveal(*units.iter().flatten().min().unwrap());
        for action in best.map_or(vec![first], |it| it.1) {
            game.apply(action).unwrap();
            clicks += 1;
        }
    }
    clicks
}

#[test]
fn a_boards_figures_are_as_defined() {
    for seed in 0..40 {
        let (width, height) = [(8, 8), (14, 9), (70, 2), (3, 20)][seed as usize % 4];
        let mines = u32::from(width * height) * (2 + seed as u32 % 7) / 25;
        let board = Board::generate(&Config::custom(width, height, mines), seed).unwrap();
        assert_eq!(board.openings() as usize, areas(&board, is_zero).len());
        assert_eq!(board.islands() as usize, areas(&board, is_lone).len());
        assert_eq!(board.zini(), zini(&board), "\n{board}");
    }
}

#[test]
fn clicks_count_from_the_first_that_stays_on_the_board() {
    let mut game = Game::from_board(Config::default(), "...*.*.".parse().unwrap()).unwrap();
    let at = |x| Pos::new(x, 0);
    let mut counter = Counter::default();
    // Left, right, chords, effective, and the solved 3BV of 3.
    for (action, expected) in [
        (Action::Flag(at(3)), [0, 1, 0, 1, 0]),
        (Action::Unmark(at(3)), [0; 5]),
        (Action::WastedClick(Click::Left), [0; 5]),
        (Action::Flag(at(0)), [0, 1, 0, 0, 0]),
        (Action::Reveal(at(1)), [1, 1, 0, 1, 0]),
        (Action::CycleMark(at(0)), [1, 2, 0, 1, 0]),
        (Action::Chord(at(1)), [1, 2, 1, 2, 1]),
        (Action::Chord(at(2)), [1, 2, 2, 2, 1]),
        (Action::Flag(at(3)), [1, 3, 2, 3, 1]),
        (Action::Unmark(at(3)), [1, 4, 2, 3, 1]),
        (Action::Flag(at(3)), [1, 5, 2, 3, 1]),
        (Action::Reveal(at(4)), [2, 5, 2, 4, 2]),
        (Action::Tick { millis: 4000 }, [2, 5, 2, 4, 2]),
        (Action::Reveal(at(5)), [3, 5, 2, 4, 2]),
    ] {
        let events = game.apply(action).unwrap_or_default();
        counter.count(&game, action, &events);
        let now = counter.statistics(&game);
        let it = now.clicks;
        let found = [it.left, it.right, it.chords, it.effective, now.solved_bbbv];
        assert_eq!(found, expected, "{action:?}");
    }
    let end = counter.statistics(&game);
    let speed = [end.bbbv_per_second(), end.estimated_seconds(), end.rqp()];
    assert_eq!(speed, [0.5, 6.0, 8.0].map(Some));
    let economy = [end.efficiency(), end.correctness(), end.throughput()];
    assert_eq!(economy, [0.2, 0.4, 0.5].map(Some));
    assert_eq!(Statistics::default().bbbv_per_second(), None);
}

#[test]
fn a_game_that_was_under_way_has_no_efficiency() {
    let mut game = Game::from_board(Config::default(), "..*..".parse().unwrap()).unwrap();
    game.apply(Action::Reveal(Pos::new(0, 0))).unwrap();
    let statistics = Statistics::of(&game, [Action::Reveal(Pos::new(4, 0))]).unwrap();
    assert_eq!((statistics.solved_bbbv, statistics.efficiency()), (2, None));
}
