//! The game against a slow, obvious statement of the rules.

use std::collections::{BTreeMap, BTreeSet};

use mines_core::{Action, Board, Cell, Config, Event, Game, Pos, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// What the player has done. Everything that is shown is worked out from this afresh.
#[derive(Clone, Default, PartialEq)]
struct Position {
    dug: BTreeSet<Pos>,
    marks: BTreeMap<Pos, Cell>,
}

struct Model {
    config: Config,
    all: Vec<Pos>,
    mines: BTreeSet<Pos>,
    now: Position,
    past: Vec<Position>,
    future: Vec<Position>,
    millis: u64,
    helped: bool,
}

impl Model {
    fn around(&self, pos: Pos) -> Vec<Pos> {
        let touches = |other: &Pos| pos.x.abs_diff(other.x).max(pos.y.abs_diff(other.y)) == 1;
        self.all.iter().copied().filter(touches).collect()
    }

    fn number(&self, pos: Pos) -> usize {
        let around = self.around(pos);
        around.iter().filter(|pos| self.mines.contains(pos)).count()
    }

    fn flagged(&self, pos: Pos) -> bool {
        self.now.marks.get(&pos) == Some(&Cell::Flag)
    }

    fn status(&self) -> Status {
        if !self.now.dug.is_disjoint(&self.mines) {
            Status::Lost
        } else if self.now.dug.len() + self.mines.len() == self.all.len() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn cell(&self, pos: Pos) -> Cell {
        let (dug, mine) = (self.now.dug.contains(&pos), self.mines.contains(&pos));
        match self.status() {
            _ if dug && mine => Cell::Exploded,
            _ if dug => Cell::Open(self.number(pos) as u8),
            Status::Won => Cell::Flag,
            Status::Lost if mine && !self.flagged(pos) => Cell::Mine,
            Status::Lost if !mine && self.flagged(pos) => Cell::WrongFlag,
            _ => self.now.marks.get(&pos).copied().unwrap_or(Cell::Hidden),
        }
    }

    fn dig(&mut self, pos: Pos) {
        let fresh = !self.flagged(pos) && self.now.dug.insert(pos);
        if fresh && !self.mines.contains(&pos) && self.number(pos) == 0 {
            self.around(pos).into_iter().for_each(|near| self.dig(near));
        }
    }

    /// `None` if the action is refused.
    fn apply(&mut self, action: Action) -> Option<()> {
        let before = self.now.clone();
        match action {
            Action::Tick { millis } => {
                if !self.now.dug.is_empty() && self.status() == Status::Playing {
                    self.millis += u64::from(millis);
                }
            }
            Action::Undo => {
                self.now = self.past.pop()?;
                self.future.push(before);
                self.helped = true;
            }
            Action::Redo => {
                self.now = self.future.pop()?;
                self.past.push(before);
            }
            _ => {
                self.make_move(action)?;
                if self.now != before {
                    self.future.clear();
                    self.past.push(before);
                }
                if self.past.len() > self.config.history as usize {
                    self.past.remove(0);
                }
            }
        }
        Some(())
    }

    fn make_move(&mut self, action: Action) -> Option<()> {
        let require = |condition: bool| condition.then_some(());
        let shut = |pos| require(self.all.contains(&pos) && !self.now.dug.contains(&pos));
        require(self.status() == Status::Playing)?;
        let (pos, mark) = match action {
            Action::Reveal(pos) => {
                shut(pos)?;
                return require(!self.flagged(pos)).map(|()| self.dig(pos));
            }
            Action::Chord(pos) => {
                let around = self.around(pos);
                let flags = around.iter().filter(|&&near| self.flagged(near)).count();
                require(self.now.dug.contains(&pos) && flags == self.number(pos))?;
                around.into_iter().for_each(|near| self.dig(near));
                return Some(());
            }
            Action::CycleMark(pos) => match self.cell(pos) {
                Cell::Hidden => (pos, Cell::Flag),
                Cell::Flag if self.config.question_marks => (pos, Cell::Question),
                _ => (pos, Cell::Hidden),
            },
            Action::Flag(pos) => (pos, Cell::Flag),
            Action::Question(pos) => (pos, Cell::Question),
            Action::Unmark(pos) => (pos, Cell::Hidden),
            other => unreachable!("{other:?}"),
        };
        shut(pos)?;
        require(mark != Cell::Question || self.config.question_marks)?;
        self.now.marks.insert(pos, mark);
        self.now.marks.retain(|_, mark| *mark != Cell::Hidden);
        Some(())
    }
}

fn actions(width: u16, height: u16) -> impl Strategy<Value = Vec<Action>> {
    let pos = || (0..=width, 0..=height).prop_map(Pos::from);
    let action = prop_oneof![
        4 => pos().prop_map(Action::Reveal),
        6 => pos().prop_map(Action::Chord),
        3 => pos().prop_map(Action::CycleMark),
        2 => pos().prop_map(Action::Flag),
        1 => pos().prop_map(Action::Question),
        1 => pos().prop_map(Action::Unmark),
        1 => any::<u32>().prop_map(|millis| Action::Tick { millis }),
        3 => Just(Action::Undo),
        1 => Just(Action::Redo),
    ];
    prop::collection::vec(action, 0..100)
}

fn games() -> impl Strategy<Value = (Config, BTreeSet<Pos>, Vec<Action>)> {
    (2..7_u16, 1..6_u16).prop_flat_map(|(width, height)| {
        let history = prop::sample::select(&[0, 2, 1000]);
        let config = (any::<bool>(), history).prop_map(move |(question_marks, history)| {
            let config = Config::custom(width, height, 0);
            config.question_marks(question_marks).history(history)
        });
        let pos = (0..width, 0..height).prop_map(Pos::from);
        let mines = prop::collection::btree_set(pos, 0..=usize::from(width * height / 3));
        (config, mines, actions(width, height))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_game_agrees_with_the_model((config, mines, actions) in games()) {
        agree(config, mines, &actions);
    }
}

fn agree(config: Config, mines: BTreeSet<Pos>, actions: &[Action]) {
    let board = Board::new(config.width, config.height, mines.clone()).unwrap();
    let mut game = Game::from_board(config, board).unwrap();
    // What a client holds, if it hears only the events.
    let mut heard: BTreeMap<Pos, Cell> = game.view().cells().collect();
    let mut heard_status = Status::Playing;
    let mut model = Model {
        config,
        all: heard.keys().copied().collect(),
        mines,
        now: Position::default(),
        past: Vec::new(),
        future: Vec::new(),
        millis: 0,
        helped: false,
    };

    for &action in actions {
        let outcome = game.apply(action);
        assert_eq!(outcome.is_ok(), model.apply(action).is_some(), "{action:?}");
        let mut changed = BTreeSet::new();
        for event in outcome.unwrap_or_default() {
            match event {
                Event::Changed { pos, from, to } => {
                    assert_eq!(heard.insert(pos, to), Some(from));
                    assert!(from != to && changed.insert(pos));
                }
                Event::Won => heard_status = Status::Won,
                Event::Lost => heard_status = Status::Lost,
                Event::Resumed => heard_status = Status::Playing,
                other => unreachable!("{other:?}"),
            }
        }

        let view = game.view();
        let mut flags = 0;
        for (pos, cell) in view.cells() {
            assert_eq!((cell, cell), (model.cell(pos), heard[&pos]), "at {pos}");
            flags += i32::from(matches!(cell, Cell::Flag | Cell::WrongFlag));
        }
        assert_eq!([view.status(), heard_status], [model.status(); 2]);
        assert_eq!(view.mines_left(), model.mines.len() as i32 - flags);
        assert_eq!(view.is_started(), !model.now.dug.is_empty());
        assert_eq!(view.elapsed_millis(), model.millis);
        assert_eq!(view.is_helped(), model.helped);
        assert_eq!(view.can_undo(), !model.past.is_empty());
        assert_eq!(view.can_redo(), !model.future.is_empty());
    }
}
