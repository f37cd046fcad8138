//! A letter-frequency heuristic for which guesses are worth scoring, when the effort cannot cover
//! them all.
//!
//! A letter tells most when about half of the answers have it, and likewise a letter in a place.
//! Adding that up for a word takes no look at any answer.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::spellings::Spellings;

/// Keeps the `most` promising of `guesses`, in their order.
pub(super) fn keep_best(guesses: &mut Vec<u32>, most: usize, answers: &[u32], of: &Spellings) {
    if guesses.len() <= most {
        return;
    }
    // For each letter, a count for each place and then one for anywhere.
    let stride = of.length + 1;
    let slots = |word: u32| {
        let letters = of.of(word);
        letters.iter().enumerate().flat_map(move |(place, letter)| {
            let first = *letter as usize * stride;
            let anywhere = (!letters[..place].contains(letter)).then_some(first + of.length);
            [Some(first + place), anywhere].into_iter().flatten()
        })
    };
    let mut weights = vec![0_u64; of.alphabet() as usize * stride];
    for slot in answers.iter().flat_map(|&answer| slots(answer)) {
        weights[slot] += 1;
    }
    for count in &mut weights {
        *count *= answers.len() as u64 - *count;
    }
    let score = |&word: &u32| {
        (
            Reverse(slots(word).map(|slot| weights[slot]).sum::<u64>()),
            word,
        )
    };
    let mut ranked: Vec<_> = guesses.iter().map(score).collect();
    ranked.select_nth_unstable(most);
    *guesses = ranked[..most].iter().map(|&(_, word)| word).collect();
    guesses.sort_unstable();
}
