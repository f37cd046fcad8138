//! Finds what a grid spells by accident: a word in a second place, or a blocked one.
//!
//! Each changed line is read from both ends. A *key* rolls along it, holding the next twelve cells at
//! five bits each, the nearest at the top. A sieve on the key's first four cells lets a few places in
//! a hundred through, and only those are looked up. The embedded blocklist is a sorted table of keys,
//! made with its sieve at compile time. Other words are kept in order, and narrowed letter by letter.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::Blocklist;
use crate::board::{Board, Run};
use crate::letters::{Letter, Spelled};

const BITS: usize = 5;
const FIRST_CELL: usize = 64 - BITS;
const SIEVE_BITS: u32 = 12;

/// By a hash of three cells, a bit for each fourth cell with which they begin a word.
type Sieve = [u32; 1 << SIEVE_BITS];

const BLOCKED_COUNT: usize = {
    let (text, mut at, mut count) = (Blocklist::ENGLISH_1.as_bytes(), 0, 0);
    while at < text.len() {
        count += (text[at] == b'\n') as usize;
        at += 1;
    }
    count
};

static BLOCKED: ([u64; BLOCKED_COUNT], Sieve) = {
    let text = Blocklist::ENGLISH_1.as_bytes();
    let (mut keys, mut sieve) = ([0; BLOCKED_COUNT], [0; _]);
    let (mut at, mut word, mut len) = (0, 0, 0);
    while at < text.len() {
        if text[at] == b'\n' {
            admit(&mut sieve, keys[word], len);
            (word, len) = (word + 1, 0);
        } else {
            keys[word] |= ((text[at] & 31) as u64) << (FIRST_CELL - BITS * len);
            len += 1;
        }
        at += 1;
    }
    (keys, sieve)
};

/// `key` with one more cell in front. Letters past Z share the four codes after it.
#[inline]
fn roll(key: u64, letter: Letter) -> u64 {
    let code = letter.min(28 + (letter & 3));
    key >> BITS | u64::from(code) << FIRST_CELL
}

#[inline]
const fn slot(key: u64) -> usize {
    (((key >> (64 - 3 * BITS)) as u32).wrapping_mul(0x9e37_79b1) >> (32 - SIEVE_BITS)) as usize
}

#[inline]
const fn fourth(key: u64) -> u32 {
    (key >> (64 - 4 * BITS)) as u32 & 31
}

#[inline]
fn passes(sieve: &Sieve, key: u64) -> bool {
    sieve[slot(key)] >> fourth(key) & 1 == 1
}

/// Lets through every key that begins with the first `len` cells of this one.
const fn admit(sieve: &mut Sieve, key: u64, len: usize) {
    let fourths = if len > 3 { 1 << fourth(key) } else { u32::MAX };
    let mut ending = 0;
    while ending < 1 << (BITS * 3_usize.saturating_sub(len)) {
        sieve[slot(key | ending << (64 - 3 * BITS))] |= fourths;
        ending += 1;
    }
}

/// A place where something can be read that should not be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Accident {
    pub run: Run,
    /// The word of the puzzle, or `None` for a blocked one.
    pub word: Option<usize>,
}

pub(crate) struct Watch<'a> {
    sieve: Box<Sieve>,
    /// The length of the shortest word, blocked or not. A shorter line is not read.
    shortest: usize,
    /// The puzzle's words and the caller's blocked ones, in order, each with its number.
    sorted: Vec<(&'a [Letter], usize)>,
    listed: usize,
    words: usize,
    pub english: bool,
}

impl<'a> Watch<'a> {
    /// Watches for `words`, of which the first `listed` are not secret, for `blocked`, and for the
    /// embedded blocklist if `english`.
    pub fn new(words: &'a Spelled, listed: usize, blocked: &'a Spelled, english: bool) -> Self {
        let sieve = alloc::vec![0; 1 << SIEVE_BITS];
        let mut sieve: Box<Sieve> = sieve.try_into().expect("it has the length of a sieve");
        let mut sorted: Vec<_> = words.iter().chain(blocked.iter()).zip(0..).collect();
        sorted.sort_unstable();
        for (word, _) in &sorted {
            let key = word
                .iter()
                .take(4)
                .rfold(0, |key, &letter| roll(key, letter));
            admit(&mut sieve, key, word.len());
        }
        let shortest = sorted
            .iter()
            .map(|(word, _)| word.len())
            .fold(3, usize::min);
        let words = words.len();
        Self {
            sieve,
            shortest,
            sorted,
            listed,
            words,
            english,
        }
    }

    /// Reads the lines that have changed into `found`, until that has `enough`. Gives the steps taken.
    pub fn read(&self, board: &mut Board, found: &mut Vec<Accident>, enough: usize) -> usize {
        let mut steps = 0;
        let own = &*self.sieve;
        let passes = |key| (own[slot(key)] | BLOCKED.1[slot(key)]) >> fourth(key) & 1 == 1;
        board.read_changes(|board, line| {
            if line.len < self.shortest {
                return true;
            }
            let (mut forward, mut backward) = (0, 0);
            for near in 0..line.len {
                let far = line.len - 1 - near;
                forward = roll(forward, board.cells[line.cell(far)]);
                backward = roll(backward, board.cells[line.cell(near)]);
                if passes(forward) {
                    steps += self.look_up(board, line.part(far, near + 1), forward, false, found);
                }
                if passes(backward) {
                    steps += self.look_up(board, line.part(0, near + 1), backward, true, found);
                }
            }
            steps += line.len;
            found.len() < enough
        });
        steps
    }

    /// Checks the words that begin at the first cell of `rest`, or at its last if `backward`.
    #[inline(never)]
    fn look_up(
        &self,
        board: &Board,
        rest: Run,
        key: u64,
        backward: bool,
        found: &mut Vec<Accident>,
    ) -> usize {
        let mut check = |len: usize, word: Option<usize>| {
            let run = rest.part(if backward { rest.len - len } else { 0 }, len);
            let is_listed = word.is_some_and(|word| word < self.listed);
            if !board.is_inside_word(run, if is_listed { self.listed } else { self.words }) {
                found.push(Accident { run, word });
            }
        };
        if self.english && passes(&BLOCKED.1, key) {
            let stem = key >> (64 - 3 * BITS);
            let from = BLOCKED.0.partition_point(|it| it >> (64 - 3 * BITS) < stem);
            for &blocked in BLOCKED.0[from..].iter().take_while(|&&it| it <= key) {
                let len = (63 - blocked.trailing_zeros() as usize) / BITS + 1;
                if (blocked ^ key) >> (64 - BITS * len) == 0 {
                    check(len, None);
                }
            }
        }
        let letter = |k| board.cells[rest.cell(if backward { rest.len - 1 - k } else { k })];
        let puzzle_word = |number: usize| (number < self.words).then_some(number);
        let mut words = if passes(&self.sieve, key) {
            &self.sorted[..]
        } else {
            &[]
        };
        let mut depth = 0;
        while words.len() > 1 && depth < rest.len {
            let next = letter(depth);
            words = &words[words.partition_point(|(word, _)| word[depth] < next)..];
            words = &words[..words.partition_point(|(word, _)| word[depth] == next)];
            depth += 1;
            while let [(word, number), longer @ ..] = words
                && word.len() == depth
            {
                check(depth, puzzle_word(*number));
                words = longer;
            }
        }
        if let [(word, number)] = *words
            && word.len() <= rest.len
            && (depth..word.len()).all(|k| word[k] == letter(k))
        {
            check(word.len(), puzzle_word(number));
        }
        8 + 4 * depth
    }
}
