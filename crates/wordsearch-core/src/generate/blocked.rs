//! Which words one puzzle must not spell, in the letters of its grid.
//!
//! The lists for other languages hold *skeletons*: words with no case, accents or final forms, so
//! that PÚTA is blocked with PUTA. Latin ones are in a table that is made at compile time. Of another
//! script's list, only the words that this puzzle's letters can spell are indexed.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_letters::{Language, Script};

use crate::letters::{Alphabet, LAST_LATIN, Letter, Spelled, Spelling, latin};
use crate::scan::{self, Blocked};
use crate::words::{BlocklistKind, obscenities};
use crate::{Config, Words};

/// The most ways in which one word is spelled. Only a long word in letters that each have many
/// accents has more, and chance does not spell those.
const MOST_SPELLINGS: usize = 1024;

pub(super) fn blocked(config: &Config, spelling: &Spelling, alphabet: &Alphabet) -> Blocked {
    let mut blocked = Blocked::default();
    match &config.blocklist.0 {
        BlocklistKind::None => {}
        BlocklistKind::Custom(list) => {
            let words = list.iter().filter_map(|it| alphabet.read(spelling, it));
            words.for_each(|word| blocked.words.push(&word));
        }
        BlocklistKind::Standard if !matches!(&config.words, Words::Drawn(it) if it.is_embedded()) =>
        {
            return standard(spelling.language(), alphabet);
        }
        BlocklistKind::English1 | BlocklistKind::Standard => blocked.table = Some(&scan::ENGLISH),
    }
    blocked
}

fn standard(language: &Language, alphabet: &Alphabet) -> Blocked {
    let is_english = language.primary_tag() == "en";
    let mut blocked = Blocked {
        table: Some(if is_english {
            &scan::ENGLISH
        } else {
            &scan::LATIN
        }),
        ..Blocked::default()
    };
    if alphabet.len() <= usize::from(LAST_LATIN) + 1 {
        return blocked;
    }
    // Arabic has no accented letter of its own, and the variants of both Arabic and Persian.
    let blind: Language = "ar".parse().unwrap_or_default();
    let skeleton = |text| blind.key(&blind.lower_case(text)).into_owned();
    let letters = 1..alphabet.len() as Letter;
    let mut skeletons: Vec<(String, Letter)> = letters
        .filter_map(|letter| Some((skeleton(alphabet.text(letter)?), letter)))
        .collect();

    let base =
        |(text, letter): &(String, _)| text.bytes().next().and_then(latin).unwrap_or(*letter);
    blocked.bases = [0].into_iter().chain(skeletons.iter().map(base)).collect();

    // The table has one cell for each character, so it misses a word that has a digraph or an ẞ.
    let texts = || skeletons.iter().map(|(text, _)| text.as_str());
    let wide: Vec<_> = texts().filter(|it| it.len() > 1 && it.is_ascii()).collect();
    let mut words: Vec<&str> = Vec::new();
    for script in texts().filter_map(Script::of).collect::<BTreeSet<_>>() {
        let list = obscenities(script).lines();
        match script {
            Script::Latin if is_english || wide.is_empty() => {}
            Script::Latin => {
                words.extend(list.filter(|word| wide.iter().any(|it| word.contains(it))));
            }
            _ => words.extend(list),
        }
    }
    skeletons.sort_unstable();
    let mut letters = Vec::new();
    for word in words {
        let most = blocked.words.len() + MOST_SPELLINGS;
        spell(word, &skeletons, &mut letters, &mut blocked.words, most);
    }
    blocked
}

/// Adds each way to go on from `letters` and spell `rest`, until `found` has the `most` words.
fn spell(
    rest: &str,
    skeletons: &[(String, Letter)],
    letters: &mut Vec<Letter>,
    found: &mut Spelled,
    most: usize,
) {
    let Some(first) = rest.chars().next() else {
        // One cell is no word: it came from the caller's own.
        if letters.len() > 1 {
            found.push(letters);
        }
        return;
    };
    let from = skeletons.partition_point(|(text, _)| text.chars().next() < Some(first));
    let alike = skeletons[from..].iter();
    for (text, letter) in alike.take_while(|(text, _)| text.starts_with(first)) {
        if let Some(rest) = rest.strip_prefix(text.as_str())
            && found.len() < most
        {
            letters.push(*letter);
            spell(rest, skeletons, letters, found, most);
            letters.pop();
        }
    }
}
