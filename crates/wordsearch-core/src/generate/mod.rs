//! Makes puzzles.
//!
//! A seed's puzzle is the first that its stream finds. The words are drawn from lane 0, and each size
//! of grid is tried on lane 1 from its start, so a size gives the same puzzle whether it was asked for
//! or chosen. No choice depends on the effort, which only cuts the search short.

mod blocked;
mod budget;
mod deck;
mod error;
mod fill;
mod generator;
mod layout;
mod pack;
mod planes;
mod sample;
mod sizes;
mod task;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_seed::Stream;

use crate::board::Spot;
use crate::letters::Letter;
use crate::scan::Scanner;
use crate::{Config, Grid, Puzzle, Size, Word};
use budget::{Budget, Stop};
pub use deck::Deck;
pub use error::GenerateError;
pub use generator::Generator;
use generator::pause;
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

/// The rounds for which each of a series of sizes is tried.
const TRIAL_ROUNDS: u64 = 2_000;
/// The rounds that a layout which cannot be filled counts as.
const FILL_ROUNDS: u64 = 50;
/// The rounds before words are dropped, times the cells and the letters of a word. They usually take
/// two thirds of the default effort.
const DROP_WORK: u64 = 500_000_000;
/// Those rounds may take this many times the effort, so that unusual words are dropped too.
const DROP_MARGIN: u32 = 4;

async fn search(config: &Config, seed: u64) -> Result<Puzzle, GenerateError> {
    config.check()?;
    let task = Task::new(config, &mut Stream::new(seed))?;
    let search = Search::new(&task, seed);
    let (size, outcome) = match sizes::fixed(config) {
        Some(size) => (size, search.attempt(size, Patience::Full).await),
        None => search.choose_size().await,
    };
    match outcome {
        Ok(packed) => Ok(packed.into_puzzle(task, size)),
        Err(unplaced) => Err(Box::pin(search.explain(unplaced, size)).await),
    }
}

/// How long a size is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    /// For a few rounds, as one of a series.
    Trial,
    /// Until the effort runs out, or it is time to drop words.
    Full,
}

/// A full grid, and where its words are.
struct Packed {
    cells: Vec<Letter>,
    spots: Vec<Option<Spot>>,
}

/// The words for which a size had no place.
enum Unplaced {
    TooLong(Vec<usize>),
    NoRoom(Vec<usize>, Stop),
}

struct Search<'a> {
    task: &'a Task<'a>,
    scanner: Scanner<'a>,
    seed: u64,
}

impl<'a> Search<'a> {
    fn new(task: &'a Task<'a>, seed: u64) -> Self {
        let scanner = Scanner::new(&task.words, task.listed, &task.blocked);
        Self {
            task,
            scanner,
            seed,
        }
    }

    async fn choose_size(&self) -> (Size, Result<Packed, Unplaced>) {
        let percent = if self.task.message.is_empty() {
            TARGET_DENSITY
        } else {
            FULL_DENSITY
        };
        let mut sizes = sizes::beyond(self.task, Size::new(3, 3), percent).peekable();
        loop {
            let size = sizes.next().expect("the last size ends the loop");
            if sizes.peek().is_none() {
                return (size, self.attempt(size, Patience::Full).await);
            }
            match self.attempt(size, Patience::Trial).await {
                // Going on after a trial that was cut short would let the effort decide the size.
                outcome @ (Ok(_) | Err(Unplaced::NoRoom(_, Stop::OutOfEffort))) => {
                    return (size, outcome);
                }
                Err(_) => pause().await,
            }
        }
    }

    /// The first size after `size` at which a trial succeeds.
    async fn size_that_fits(&self, size: Size) -> Option<Size> {
        for larger in sizes::beyond(self.task, size, FULL_DENSITY) {
            pause().await;
            // The words are taken afresh, since a larger grid may draw longer ones.
            let config = self.task.config.clone().size(larger.width, larger.height);
            let Ok(task) = Task::new(&config, &mut Stream::new(self.seed)) else {
                continue;
            };
            let search = Search::new(&task, self.seed);
            if search.attempt(larger, Patience::Trial).await.is_ok() {
                return Some(larger);
            }
        }
        None
    }

    async fn explain(&self, unplaced: Unplaced, size: Size) -> GenerateError {
        let fits = self.size_that_fits(size).await;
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
            Unplaced::NoRoom(words, _) if words.is_empty() => GenerateError::NoFill { size, fits },
            Unplaced::NoRoom(words, _) => GenerateError::NoRoom {
                words: texts(words),
                size,
                fits,
            },
        }
    }

    async fn attempt(&self, size: Size, patience: Patience) -> Result<Packed, Unplaced> {
        match size.width {
            ..=16 => self.attempt_with::<u16>(size, patience).await,
            17..=32 => self.attempt_with::<u32>(size, patience).await,
            33..=64 => self.attempt_with::<u64>(size, patience).await,
            _ => self.attempt_with::<u128>(size, patience).await,
        }
    }

    async fn attempt_with<R: Row>(
        &self,
        size: Size,
        patience: Patience,
    ) -> Result<Packed, Unplaced> {
        let may_drop = self.task.config.drop_words && patience == Patience::Full;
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
        let share: u32 = if is_infeasible { 16 } else { 1 };
        let rounds = match patience {
            Patience::Trial => TRIAL_ROUNDS,
            Patience::Full if may_drop => {
                DROP_WORK / (size.area().max(225) * (letters / words.len()).max(7)) as u64
            }
            Patience::Full => u64::MAX,
        };
        let effort = (task.config.effort).saturating_mul(if may_drop { DROP_MARGIN } else { 1 });
        let mut budget = Budget::new(rounds / u64::from(share), effort / share);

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
        let stop = loop {
            if let Err(stop) = packer.pack(&words, &mut budget).await {
                break stop;
            }
            if fill(&mut packer) {
                return Ok(Packed::from(packer));
            }
            ever_packed = true;
            packer.best.clone_from(&packer.layout.spots);
            if let Err(stop) = budget.spend(&mut packer.steps, FILL_ROUNDS).await {
                break stop;
            }
        };
        let best = core::mem::take(&mut packer.best);
        if may_drop && stop == Stop::OutOfRounds {
            packer.layout.restore(&best);
            // More words go, the shortest first, until the message has its room.
            while let Some(word) = packer.shortest_listed() {
                if fill(&mut packer) {
                    return Ok(Packed::from(packer));
                }
                packer.give_up(word);
                pause().await;
            }
        }
        words.retain(|&word| !ever_packed && best[word].is_none());
        Err(Unplaced::NoRoom(words, stop))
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
