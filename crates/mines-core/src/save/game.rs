//! A whole game.
//!
//! The history is saved as the position before the oldest kept move, and the moves since. Loading
//! checks that position against the board and plays the moves by the ordinary rules, so whatever
//! undo and redo can reach is sound too.
//!
//! The board is stored, and never dealt again from the seed.

use parlour_game::format::{self, Version, load_config, save_config};
use parlour_game::saved_as;
use serde::de;

use super::format_2::{self, Game as SavedGame};
use super::{Fault, field, format_1};
use crate::field::Field;
use crate::game::{check_promises, is_opening};
use crate::{
    Action, Board, Cell, Config, DEFAULT_EFFORT, FirstClick, FromBoardError, Game, Status,
};

saved_as!(
    Config,
    by |config: &Config, to| save_config::<format_1::Config, _>(&format_2::Config(*config), to),
    |from| load_config::<format_1::Config, format_2::Config, _>(from).map(|it| it.0)
);
saved_as!(
    Game,
    by |game: &Game, to| game.saved().serialize(to),
    |from| format::load::<format_1::Game, SavedGame, _>(from)?
        .load()
        .map_err(de::Error::custom)
);

impl Game {
    fn saved(&self) -> SavedGame {
        let mut base = self.view.field.clone();
        for change in self.history.rewind() {
            base.set(change.pos, change.to);
        }
        SavedGame {
            version: Version,
            config: self.config,
            seed: self.seed,
            board: self.board.clone(),
            start: self.view.start,
            elapsed_millis: self.view.elapsed_millis,
            helped: self.view.helped,
            base: base.text_rows(),
            moves: self.history.actions().collect(),
            undone: self.history.undone() as u32,
        }
    }
}

impl SavedGame {
    fn load(self) -> Result<Game, Fault> {
        self.config.check()?;
        let base = field::read(&self.base, self.config, self.start)?;
        self.check_start()?;
        match &self.board {
            Some(board) => self.check_dealt(board, &base)?,
            None => self.check_undealt(&base)?,
        }
        field::check_cells(&base, "with question marks turned off", |_, cell| {
            cell != Cell::Question || self.config.question_marks
        })?;
        self.check_history()?;

        let mut game = Game::set_up(self.config, self.seed, self.board);
        game.view.field = base;
        game.view.start = self.start;
        game.view.elapsed_millis = self.elapsed_millis;
        game.view.helped = self.helped;
        replay(&mut game, &self.moves, self.undone)?;
        Ok(game)
    }

    /// The start is the config's, unless a first reveal chose it and dealt the board.
    fn check_start(&self) -> Result<(), Fault> {
        let agrees = match (self.config.start, self.seed, &self.board) {
            (None, Some(_), Some(_)) => self.start.is_some(),
            (None, None, _) if self.config.hardest_logic().is_some() => false,
            (fixed, ..) => self.start == fixed,
        };
        agrees.then_some(()).ok_or(Fault::StartDiffers)
    }

    fn check_undealt(&self, base: &Field) -> Result<(), Fault> {
        let reveals = |action: &Action| matches!(action, Action::Reveal(_));
        let signs_of_a_deal = [
            (self.seed.is_none(), "no seed to deal one from"),
            (self.start.is_some(), "a start"),
            (base.is_started(), "open cells"),
            (self.moves.iter().any(reveals), "a reveal among its moves"),
            (self.elapsed_millis > 0, "time on the clock"),
        ];
        match signs_of_a_deal.into_iter().find(|&(found, _)| found) {
            Some((_, sign)) => Err(Fault::NoBoard(sign)),
            None => Ok(()),
        }
    }

    fn check_dealt(&self, board: &Board, base: &Field) -> Result<(), Fault> {
        let config = self.config;
        if (board.width(), board.height(), board.mine_count())
            != (config.width, config.height, config.mines)
        {
            return Err(Fault::BoardDiffers);
        }
        // The save does not get to choose how long loading takes. The unit of effort may also
        // change between releases, so a board that is too hard to judge is believed.
        match check_promises(board, self.start, &config.effort(DEFAULT_EFFORT)) {
            Ok(()) | Err(FromBoardError::Rate(_)) => {}
            Err(error) => return Err(Fault::Start(error)),
        }
        let opens = self.start.is_some_and(|start| is_opening(board, start));
        if config.first_click == FirstClick::Opening && !opens {
            return Err(Fault::NoOpening);
        }

        let playing = base.status() == Status::Playing;
        field::check_cells(base, "on this board", |pos, cell| {
            let mine = board.is_mine(pos);
            match cell {
                Cell::Open(number) => !mine && number == board.adjacent_mines(pos),
                Cell::Hidden | Cell::Question => playing || !mine,
                Cell::Flag => playing || mine,
                Cell::Mine | Cell::Exploded => mine,
                Cell::WrongFlag => !mine,
            }
        })
    }

    fn check_history(&self) -> Result<(), Fault> {
        let (moves, undone, limit) = (self.moves.len(), self.undone, self.config.history);
        if moves > limit as usize {
            Err(Fault::TooManyMoves { moves, limit })
        } else if undone as usize > moves {
            Err(Fault::TooManyUndone { undone, moves })
        } else if undone > 0 && !self.helped {
            Err(Fault::NotHelped)
        } else {
            Ok(())
        }
    }
}

/// Makes `moves`, each of which must add a step to the history, then takes the last `undone` back.
fn replay(game: &mut Game, moves: &[Action], undone: u32) -> Result<(), Fault> {
    let refused = |number| move |cause| Fault::RefusedMove { number, cause };
    for (number, &action) in (1..).zip(moves) {
        game.apply(action).map_err(refused(number))?;
        if game.history.made() != number {
            return Err(Fault::IdleMove { number, action });
        }
    }
    for number in (1..=moves.len()).rev().take(undone as usize) {
        game.undo().map_err(refused(number))?;
    }
    Ok(())
}
