//! Picks the answer, by a seed or by the day.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use parlour_seed::{Date, Stream};

use crate::{Config, Word};

/// The seed of the order of the daily words.
const DAILY_ORDER: u64 = 0xda11;
/// The years whose days' seeds give the daily word. Any other number is a seed like the rest.
const YEARS: RangeInclusive<u64> = 1970..=2999;

impl Word {
    /// The answer that `config` and `seed` stand for. Each is as likely as the others.
    ///
    /// The [seed of a day](Date::seed) from 1970 to 2999 gives that day's [word](Self::daily).
    pub fn generate(config: &Config, seed: u64) -> Self {
        if let Some(date) = day_of(seed) {
            return Self::daily(config, date);
        }
        let drawn = &config.words.drawn;
        let index = Stream::new(seed).below(drawn.len() as u32);
        Self(drawn.get(index as usize).into())
    }

    /// The answer of a day. No answer comes again until every other has had its day.
    ///
    /// The order depends on [`Config::salt`](Config#structfield.salt). Answers that are
    /// [added](crate::WordList::extended) from some day change no day before it.
    pub fn daily(config: &Config, date: Date) -> Self {
        let (words, mut stream) = (&config.words, Stream::new(DAILY_ORDER ^ config.salt));
        let first = |&index: &u32| words.added_on(words.drawn.get(index as usize)).is_none();
        let mut queue: Vec<u32> = (0..words.drawn.len() as u32).filter(first).collect();
        stream.shuffle(&mut queue);

        // The queue goes round, and had its first word on this day. Newcomers slip in at random.
        let mut start = 0;
        let turn = |day: i32, length: usize| day.rem_euclid(length as i32) as usize;
        for (from, added) in words.additions.iter().take_while(|it| it.0 <= date) {
            let played = turn(from.day_number() - start, queue.len());
            queue.rotate_left(played);
            start = from.day_number();
            let is_new = |&index: &u32| added.contains(words.drawn.get(index as usize));
            for index in (0..words.drawn.len() as u32).filter(is_new) {
                queue.insert(stream.below(queue.len() as u32 + 1) as usize, index);
            }
        }
        let index = queue[turn(date.day_number() - start, queue.len())];
        Self(words.drawn.get(index as usize).into())
    }
}

/// The day whose seed this is.
fn day_of(seed: u64) -> Option<Date> {
    let year = Some(seed / 10_000).filter(|year| YEARS.contains(year))?;
    Date::new(year as u16, (seed / 100 % 100) as u8, (seed % 100) as u8).ok()
}
