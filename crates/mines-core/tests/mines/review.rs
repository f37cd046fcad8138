//! A review agrees with a list of every board that fits.

use mines_core::{
    Action, Alternative, Board, Cell, Config, Deduction, FirstClick, Game, Logic, Pos, Review,
};
use parlour_seed::Stream;

const WIDTH: u16 = 5;
const CELLS: u16 = 15;

fn bit(pos: Pos) -> u32 {
    1 << (pos.y * WIDTH + pos.x)
}

fn around(pos: Pos) -> u32 {
    pos.neighbours(WIDTH, CELLS / WIDTH).map(bit).sum()
}

fn fits(layout: u32, numbers: &[(Pos, u8)]) -> bool {
    (numbers.iter()).all(|&(pos, number)| (layout & around(pos)).count_ones() == u32::from(number))
}

/// Each step follows from its own numbers and the mines of the steps before it.
fn check_proof(steps: &[Deduction], open: u32, fitting: &[u32]) {
    let set = |cells: &[Pos]| cells.iter().copied().map(bit).sum::<u32>();
    let mut mines = 0;
    for step in steps {
        let holds = |layout: u32| set(&step.mines) & !layout | set(&step.safe) & layout == 0;
        let may_be = |&it: &u32| it & open == 0 && mines & !it == 0 && fits(it, &step.numbers);
        assert!(fitting.iter().copied().all(holds));
        assert!(step.logic == Logic::Total || (0..1 << CELLS).filter(may_be).all(holds));
        mines |= set(&step.mines);
    }
    assert!(!steps.last().unwrap().safe.is_empty());
}

#[test]
fn every_risk_is_found_with_its_exact_chance() {
    let layouts = Vec::from_iter((0..1_u32 << CELLS).filter(|it| it.count_ones() == 3));
    let (mut proofs, mut forced, mut chords) = (0, 0, 0);
    for seed in 0..120 {
        let config = Config::custom(WIDTH, CELLS / WIDTH, 3).first_click(FirstClick::Safe);
        let start = Game::new(config, seed).unwrap();
        let (mut game, mut dice) = (start.clone(), Stream::new(seed));
        let (mut actions, mut expected) = (Vec::new(), Vec::new());
        while !game.status().is_over() {
            let view = game.view().clone();
            let at = Pos::new(dice.below(5) as u16, dice.below(3) as u16);
            let (action, cells) = match (view.cell(at).unwrap(), dice.below(12)) {
                (_, 0) => (Action::Undo, 0),
                (Cell::Open(_), _) => (Action::Chord(at), around(at)),
                (_, ..8) => (Action::CycleMark(at), 0),
                _ => (Action::Reveal(at), bit(at)),
            };
            if game.apply(action).is_err() {
                continue;
            }
            let those = |test: fn(Cell) -> bool| view.cells().filter(move |it| test(it.1));
            let cells = cells & those(Cell::can_reveal).map(|it| bit(it.0)).sum::<u32>();
            let open: u32 = those(Cell::is_open).map(|it| bit(it.0)).sum();
            let number = |(pos, _)| (pos, game.board().unwrap().adjacent_mines(pos));
            let numbers = Vec::from_iter(those(Cell::is_open).map(number));
            let mut fitting = layouts.clone();
            fitting.retain(|&it| it & open == 0 && fits(it, &numbers));
            if view.is_started() && fitting.iter().any(|it| it & cells != 0) {
                expected.push((actions.len() as u32, cells, open, fitting));
            }
            actions.push(action);
        }

        let review = Review::of(&start, actions).unwrap();
        assert_eq!((review.risks.len(), review.unjudged), (expected.len(), 0));
        for (found, (action, cells, open, fitting)) in review.risks.iter().zip(expected) {
            let hits = |cells: u32| fitting.iter().filter(|&it| it & cells != 0).count();
            let risk = |cells| hits(cells) as f64 / fitting.len() as f64;
            let hidden = (0..CELLS).map(|at| 1 << at).filter(|it| it & open == 0);
            let least = hidden.map(risk).fold(1.0, f64::min);
            assert_eq!(found.action, action);
            assert!((found.risk - risk(cells)).abs() + (found.least_risk - least).abs() < 1e-12);
            chords += u32::from(found.chord);
            match &found.alternative {
                Alternative::Proof(steps) => {
                    check_proof(steps, open, &fitting);
                    proofs += 1;
                }
                Alternative::BestGuess { at, risk: best } => {
                    assert!(least > 0.0 && (best - risk(bit(*at))).abs() < 1e-12);
                    forced += 1;
                }
            }
        }
    }
    assert!(
        proofs > 20 && forced > 0 && chords > 5,
        "{proofs} {forced} {chords}"
    );
}

#[test]
fn a_risk_is_put_in_words_and_a_tangle_is_counted() {
    let board: Board = "..*..*".parse().unwrap();
    let game = Game::from_board(Config::default(), board).unwrap();
    let reveal = |x| Action::Reveal(Pos::new(x, 0));
    let actions = [reveal(0), reveal(3), Action::Tick { millis: 70 }, reveal(5)];
    let review = Review::of(&game, actions).unwrap();
    let last = review.risks.last().unwrap();
    assert_eq!((review.risks.len(), last.millis, last.lost), (2, 70, true));
    assert_eq!(
        last.to_string(),
        "The click at 5,0 was certain to lose. There was no need to guess. \
         The 1 at 1,0 needs every hidden cell that it touches, so (2,0) is a mine. \
         The 1 at 3,0 needs no more mines, so (4,0) is safe."
    );
    assert_eq!(Review::within(&game, actions, 0).unwrap().unjudged, 2);
}
