//! Picks the answer, by a seed or by the day.

use alloc::vec::Vec;

use parlour_seed::{Date, Stream};

use crate::{Config, Word};

/// The seed of the order of the daily words.
const DAILY_ORDER: u64 = 0xda11;

impl Word {
    /// The answer that `config` and `seed` stand for. Each is as likely as the others.
    pub fn generate(config: &Config, seed: u64) -> Self {
        let answers = config.words.answers.len() as u32;
        config.words.word(Stream::new(seed).below(answers) as usize)
    }

    /// The answer of a day. No answer comes again until every other has had its day.
    pub fn daily(config: &Config, date: Date) -> Self {
        let mut order: Vec<u32> = (0..config.words.answers.len() as u32).collect();
        Stream::new(DAILY_ORDER).shuffle(&mut order);
        let turn = date.day_number().rem_euclid(order.len() as i32);
        config.words.word(order[turn as usize] as usize)
    }
}
