//! Makes puzzles.
//!
//! A seed's puzzle is the first that its stream finds. The words are drawn from lane 0, and each size
//! of grid is tried on lane 1 from its start, so a size gives the same puzzle whether it was asked for
//! or chosen. No choice depends on the effort, which only cuts the search short.

mod blocked;
mod deck;
mod error;
mod fill;
mod layout;
mod pack;
mod planes;
mod sample;
mod sizes;
mod task;

use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::Effort;
use parlour_seed::Stream;

use crate::board::Spot;
use crate::config::DEFAULT_EFFORT;
use crate::letters::Letter;
use crate::scan::Scanner;
use crate::{Config, Grid, Puzzle, Size, Word};
pub use deck::Deck;
pub use error::GenerateError;
use pack::Packer;
use planes::Row;
use task::Task;

/// The letters of a chosen size come to at most this percentage of its cells. A higher one gives
/// smaller grids, with less filler to hide the words and a longer search.
const TARGET_DENSITY: usize = 70;
/// The same where a message should take most of the rest, and for a size that an error suggests.
const FULL_DENSITY: usize = 100;
/// Past this percentage, no list of real words fits, so little effort is spent on it.
const INFEASIBLE_DENSITY: usize = 160;

impl Puzzle {
    /// The puzzle that `config` and `seed` stand for.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or some words find no place. The error then names them, and a
    /// size at which they do.
    pub fn generate(config: &Config, seed: u64) -> Result<Self, GenerateError> {
        config.check()?;
        let task = Task::new(config, &mut Stream::new(seed))?;
        let scanner = Scanner::new(&task.words, task.listed, &task.blocked);
        let search = Search {
            task: &task,
            scanner,
            seed,
        };
        let (size, outcome) = match sizes::fixed(config) {
            Some(size) => (size, search.attempt(size, config.effort, config.drop_words)),
            None => search.choose_size(),
        };
        match outcome {
            Ok(packed) => Ok(packed.into_puzzle(task, size)),
            Err(unplaced) => Err(search.explain(unplaced, size)),
        }
    }
}

/// A full grid, and where its words are.
struct Packed {
    cells: Vec<Letter>,
    spots: Vec<Option<Spot>>,
}

/// The words for which a size had no place.
enum Unplaced {
    TooLong(Vec<usize>),
    NoRoom(Vec<usize>),
}

struct Search<'a> {
    task: &'a Task<'a>,
    scanner: Scanner<'a>,
    seed: u64,
}

impl Search<'_> {
    /// The steps that one of a series of sizes is given: enough for a few dozen first passes.
    fn trial(&self, size: Size) -> u32 {
        let letters = self.task.words.letters().len() as u64;
        let steps = 1_000_000 + letters * size.area() as u64 / 2;
        steps.min((DEFAULT_EFFORT / 32).into()) as u32
    }

    fn choose_size(&self) -> (Size, Result<Packed, Unplaced>) {
        let config = self.task.config;
        let effort = config.effort;
        let percent = if self.task.message.is_empty() {
            TARGET_DENSITY
        } else {
            FULL_DENSITY
        };
        let mut sizes = sizes::beyond(self.task, Size::new(3, 3), percent).peekable();
        loop {
            let size = sizes.next().expect("the last size ends the loop");
            if sizes.peek().is_none() {
                return (size, self.attempt(size, effort, config.drop_words));
            }
            let outcome = self.attempt(size, self.trial(size).min(effort), false);
            // Going on after a trial that was cut short would let the effort decide the size.
            if outcome.is_ok() || effort < self.trial(size) {
                return (size, outcome);
            }
        }
    }

    fn explain(&self, unplaced: Unplaced, size: Size) -> GenerateError {
        let effort = self.task.config.effort;
        // The words are taken afresh, since a larger grid may draw longer ones.
        let succeeds = |larger: &Size| {
            let config = self.task.config.clone().size(larger.width, larger.height);
            let task = Task::new(&config, &mut Stream::new(self.seed));
            task.is_ok_and(|task| {
                let scanner = Scanner::new(&task.words, task.listed, &task.blocked);
                let search = Search {
                    task: &task,
                    scanner,
                    seed: self.seed,
                };
                search
                    .attempt(*larger, self.trial(*larger).min(effort), false)
                    .is_ok()
            })
        };
        let fits = sizes::beyond(self.task, size, FULL_DENSITY).find(succeeds);
        let texts = |words: Vec<usize>| {
            words
                .iter()
                .map(|&word| self.task.texts[word].into())
                .collect()
        };
        match unplaced {
            Unplaced::TooLong(words) => GenerateError::TooLong {
                words: texts(words),
                size,
                fits,
            },
            Unplaced::NoRoom(words) if words.is_empty() => GenerateError::NoFill { size, fits },
            Unplaced::NoRoom(words) => GenerateError::NoRoom {
                words: texts(words),
                size,
                fits,
            },
        }
    }

    fn attempt(&self, size: Size, effort: u32, may_drop: bool) -> Result<Packed, Unplaced> {
        match size.width {
            ..=16 => self.attempt_with::<u16>(size, effort, may_drop),
            17..=32 => self.attempt_with::<u32>(size, effort, may_drop),
            33..=64 => self.attempt_with::<u64>(size, effort, may_drop),
            _ => self.attempt_with::<u128>(size, effort, may_drop),
        }
    }

    fn attempt_with<R: Row>(
        &self,
        size: Size,
        effort: u32,
        may_drop: bool,
    ) -> Result<Packed, Unplaced> {
        let task = self.task;
        let shape = task.config.shape.cells(size);
        let longest = sizes::longest_line(task.config, size, &shape);
        let len = |word: usize| task.words.get(word).len();
        let mut words: Vec<_> = (0..task.words.len()).collect();
        let too_long: Vec<_> = words.extract_if(.., |word| len(*word) > longest).collect();
        let none_listed = words.first().is_none_or(|&word| word >= task.listed);
        if none_listed || !too_long.is_empty() && !may_drop {
            return Err(Unplaced::TooLong(too_long));
        }

        let letters: usize = words.iter().map(|&word| len(word)).sum();
        let cells = shape.iter().filter(|&&inside| inside).count();
        let is_infeasible =
            100 * letters > INFEASIBLE_DENSITY * cells || task.message.len() >= cells;
        let share = if is_infeasible { 16 } else { 1 };
        let may_drop = may_drop && effort >= DEFAULT_EFFORT;
        let mut effort = Effort(if may_drop { DEFAULT_EFFORT } else { effort } / share);

        let mut packer = Packer::<R>::new(
            task,
            &self.scanner,
            size,
            &shape,
            Stream::lane(self.seed, 1),
        );
        let fill = |packer: &mut Packer<R>| {
            let (board, stream) = (&mut packer.layout.board, &mut packer.stream);
            fill::fill(
                board,
                &shape,
                task,
                &self.scanner,
                stream,
                &mut packer.steps,
            )
        };
        let mut ever_packed = false;
        while packer.pack(&words, &mut effort).is_ok() {
            if fill(&mut packer) {
                return Ok(Packed::from(packer));
            }
            ever_packed = true;
            packer.best.clone_from(&packer.layout.spots);
            if packer.charge(&mut effort).is_err() {
                break;
            }
        }
        let best = core::mem::take(&mut packer.best);
        if may_drop {
            packer.layout.restore(&best);
            // More words go, the shortest first, until the message has its room.
            while let Some(word) = packer.shortest_listed() {
                if fill(&mut packer) {
                    return Ok(Packed::from(packer));
                }
                packer.give_up(word);
            }
        }
        words.retain(|&word| !ever_packed && best[word].is_none());
        Err(Unplaced::NoRoom(words))
    }
}

impl<R> From<Packer<'_, R>> for Packed {
    fn from(packer: Packer<'_, R>) -> Self {
        Self {
            cells: packer.layout.board.cells,
            spots: packer.layout.spots,
        }
    }
}

impl Packed {
    fn into_puzzle(self, task: Task, size: Size) -> Puzzle {
        let (mut words, mut secret) = (Vec::with_capacity(task.listed), Vec::new());
        let mut dropped = task.dropped;
        for (index, (spot, text)) in self.spots.into_iter().zip(task.texts).enumerate() {
            let word = |span| Word {
                text: text.into(),
                span,
                clue: task.clues[index].map(String::from),
            };
            match spot.map(|spot| spot.span(task.words.get(index).len())) {
                Some(span) if index < task.listed => words.push(word(span)),
                Some(span) => secret.push(word(span)),
                None => dropped.push(String::from(text)),
            }
        }
        let grid = Grid {
            size,
            cells: self.cells,
            alphabet: task.alphabet,
            spelling: task.spelling,
        };
        let message = task.config.message.clone();
        Puzzle {
            grid,
            words,
            secret,
            message,
            dropped,
            clues: task.config.clues,
        }
    }
}
