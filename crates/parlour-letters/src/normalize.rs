//! Unicode's canonical normal forms, from the tables of `unicode-normalization`. That crate's own
//! iterators also link its tables of compatibility, which are 60 KB that nothing here reads.

use alloc::string::String;
use alloc::vec::Vec;

use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical};

/// The characters in NFD: taken apart, with the marks of each in their canonical order.
pub(crate) fn decomposed(text: &str) -> Vec<char> {
    let mut parts = Vec::with_capacity(text.len());
    for c in text.chars() {
        decompose_canonical(c, |part| parts.push(part));
    }
    for marks in parts.split_mut(|&part| class(part) == 0) {
        marks.sort_by_key(|&mark| class(mark));
    }
    parts
}

/// The text in NFC.
pub(crate) fn composed(text: &str) -> String {
    // No character before the combining marks changes, or joins the one before it.
    if text.chars().all(|c| c < '\u{300}') {
        return text.into();
    }
    let mut parts = decomposed(text);
    let (mut kept, mut starter) = (0_usize, None);
    for at in 0..parts.len() {
        let part = parts[at];
        let is_within_reach =
            |&starter: &usize| starter + 1 == kept || class(parts[kept - 1]) < class(part);
        if let Some(starter) = starter.filter(is_within_reach)
            && let Some(joined) = compose(parts[starter], part)
        {
            parts[starter] = joined;
            continue;
        }
        if class(part) == 0 {
            starter = Some(kept);
        }
        parts[kept] = part;
        kept += 1;
    }
    parts[..kept].iter().collect()
}

fn class(c: char) -> u8 {
    if c.is_ascii() {
        0
    } else {
        canonical_combining_class(c)
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    fn check(text: &str) {
        assert_eq!(decomposed(text), Vec::from_iter(text.nfd()), "{text:?}");
        assert_eq!(composed(text), String::from_iter(text.nfc()), "{text:?}");
    }

    #[test]
    fn each_character_is_as_in_the_crate() {
        for c in '\0'..='\u{2ffff}' {
            check(&String::from_iter(['a', c]));
            check(&String::from_iter([c, '\u{323}']));
        }
    }

    #[test]
    fn each_order_of_letters_and_marks_is_as_in_the_crate() {
        // Marks of five classes, jamo, a vowel sign in two parts, and two that only come apart.
        let all = "eêα\u{301}\u{302}\u{323}\u{327}\u{345}\u{93c}कᄀ\u{1161}\u{11a8}\u{9c7}\u{9be}\u{344}\u{f73}";
        let all = Vec::from_iter(all.chars());
        for number in 0..all.len().pow(4) {
            let pick = |place| all[number / all.len().pow(place) % all.len()];
            check(&String::from_iter((0..4).map(pick)));
        }
    }
}
