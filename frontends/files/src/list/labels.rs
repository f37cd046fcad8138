//! Bullets and numbering.

use std::collections::HashSet;

use super::Entry;
use super::notes::Notes;
use super::table::{has_letters, trim};

/// The last two are what word processors take from the Symbol and Wingdings fonts.
const BULLETS: &str = "-*+>•·・●○◦▪▫■□☐☑✓✔➢➤►▶→★☆◆❖‣⁃–—\u{f0b7}\u{f0a7}";
const CHECKBOXES: [&str; 4] = ["[ ]", "[]", "[x]", "[X]"];
/// What may stand before a number.
const COUNT_NAMES: [&str; 7] = ["No.", "Nr.", "Nº", "N°", "№", "Q", "Word "];
const ROMAN: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const FIRST_LABELS: &str = "aAiIаАαΑא";
const CHINESE: &str = "一二三四五六七八九十";

/// What may be a label at the start of an entry.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    /// The entry without it.
    pub rest: &'a str,
    /// Whether no entry starts like this, as one does in `A. Lincoln` and `101 Dalmatians`.
    pub is_certain: bool,
    /// Its place in a count. A bullet has none.
    pub number: Option<u32>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Bullet(char),
    Digits,
    /// With its Roman value, since `i` may be the first or the ninth.
    Letters(Option<u32>),
}

impl<'a> Label<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let label = Self::bullet(text).or_else(|| Self::counted(text))?;
        let rest = label.rest.trim_start();
        let rest = (CHECKBOXES.iter().find_map(|it| rest.strip_prefix(it))).unwrap_or(rest);
        let rest = rest.trim_start();
        // A quote or Markdown's stars may come first, but a word is near.
        (rest.chars().take(40).any(char::is_alphanumeric)).then_some(Self { rest, ..label })
    }

    fn bullet(text: &'a str) -> Option<Self> {
        let sign = text.chars().next()?;
        let after = &text[sign.len_utf8()..];
        let is_circled = matches!(sign, '①'..='⒛' | '❶'..='➓');
        let is_emphasis = sign == '*' && !after.starts_with(' ') && after.contains('*');
        let rest = if CHECKBOXES.iter().any(|it| text.starts_with(it)) {
            text
        } else if is_circled || BULLETS.contains(sign) && !is_emphasis {
            after
        } else {
            // Word's second level of bullets.
            text.strip_prefix("o\t")?
        };
        Some(Self {
            rest,
            is_certain: true,
            number: None,
            kind: Kind::Bullet(if is_circled { '①' } else { sign }),
        })
    }

    fn counted(text: &'a str) -> Option<Self> {
        let opened = text.strip_prefix(['(', '（', '[', '#']).unwrap_or(text);
        let named = COUNT_NAMES
            .iter()
            .find_map(|name| text.strip_prefix(name))
            .map(str::trim_start);
        let opened = named
            .filter(|it| it.starts_with(char::is_numeric))
            .unwrap_or(opened);
        let end = opened.find(|sign: char| !sign.is_alphanumeric() || sign == 'º');
        let (count, after) = opened.split_at(end.unwrap_or(opened.len()));
        let after = after.strip_prefix(['º', '°']).unwrap_or(after);
        // As in "1cat", and not in "3D" or "1st".
        let word = count.trim_start_matches(char::is_numeric);
        if let Some(number) = decimal(&count[..count.len() - word.len()]).filter(|_| word.len() > 2)
        {
            return Some(Self {
                rest: &opened[count.len() - word.len()..],
                is_certain: false,
                number: Some(number),
                kind: Kind::Digits,
            });
        }
        let digits = count.trim_end_matches(|sign: char| sign.is_ascii_lowercase());
        if let Some(number) = decimal(digits).filter(|_| count.len() - digits.len() < 2) {
            let is_plain = digits == count;
            let dashed = [" - ", " – ", "- ", ".-", ".)", " . ", " ) "].iter();
            let dashed = dashed
                .filter(|_| is_plain)
                .find_map(|it| after.strip_prefix(it));
            let closed = after.strip_prefix(['.', ')', ']', ':', '．', '）', '、', '।']);
            let closed = closed.filter(|rest| !rest.starts_with(char::is_numeric));
            let label = |rest, number, is_certain| Self {
                rest,
                is_certain,
                number: Some(number),
                kind: Kind::Digits,
            };
            if let Some(rest) = dashed.or(closed) {
                return Some(label(rest, number, true));
            }
            if let Some((minor, rest)) = after.strip_prefix('.').and_then(|it| it.split_once(' ')) {
                return Some(label(rest, decimal(minor.trim_end_matches('.'))?, false));
            }
            let rest = after.strip_prefix([' ', '\u{a0}', '\u{3000}', '-', '/']);
            let is_certain = text.starts_with('#');
            return rest
                .filter(|_| is_plain)
                .map(|it| label(it, number, is_certain));
        }
        let roman = roman(count);
        let letter = count.parse::<char>().ok();
        let chinese = letter.and_then(|letter| CHINESE.chars().position(|it| it == letter));
        let number = chinese.map(|at| at as u32 + 1).or(letter.map(u32::from));
        let closed = after
            .strip_prefix(") ")
            .or(after.strip_prefix([')', '）']).filter(|rest| {
                // Not "(s)he".
                opened == text || !rest.starts_with(|sign: char| sign.is_ascii())
            }));
        let dotted = [". ", ".\t", ".\u{a0}"]
            .iter()
            .find_map(|it| after.strip_prefix(it));
        let tight = after
            .strip_prefix('.')
            .filter(|rest| rest.starts_with(char::is_lowercase));
        // Not "C. S. Lewis" or "e.g.".
        let dotted = dotted
            .or(tight)
            .filter(|rest| rest.chars().nth(1) != Some('.'));
        let listed = || {
            let rest = after.strip_prefix('、').filter(|rest| !rest.contains('、'));
            rest.filter(|_| chinese.is_some())
        };
        Some(Self {
            rest: closed.or(dotted).or_else(listed)?,
            is_certain: closed.is_some() || chinese.is_some() || after.starts_with(".\t"),
            number: Some(number.or(roman)?),
            kind: Kind::Letters(roman),
        })
    }

    /// Whether it is a bullet, or starts a count.
    pub fn is_first(&self) -> bool {
        let is_first =
            |number| number == 1 || FIRST_LABELS.chars().any(|it| u32::from(it) == number);
        self.number.is_none_or(is_first)
    }

    /// Whether it starts another entry on the line that `last` is on.
    pub fn may_follow(&self, last: &Self) -> bool {
        let is_next = self.number == last.number.map(|number| number.saturating_add(1));
        match (self.kind, last.kind) {
            (Kind::Bullet(sign), Kind::Bullet(before)) => {
                sign == before && !sign.is_ascii() && !"–—→".contains(sign)
            }
            (Kind::Digits, Kind::Digits) => {
                self.is_certain == last.is_certain
                    && (is_next || self.is_certain && self.number > last.number)
            }
            (Kind::Letters(_), Kind::Letters(_)) => {
                self.is_certain && last.is_certain && self.number > last.number
            }
            _ => false,
        }
    }

    fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        let roman = match self.kind {
            Kind::Letters(roman) => roman,
            _ => None,
        };
        self.number.into_iter().chain(roman)
    }
}

/// The value of a few digits, in any of the usual scripts.
fn decimal(digits: &str) -> Option<u32> {
    const ZEROS: [char; 9] = ['0', '٠', '۰', '०', '০', '௦', '౦', '๐', '０'];
    let value = |digit: char| {
        let values = ZEROS.map(|zero| u32::from(digit).wrapping_sub(zero.into()));
        values.into_iter().find(|&value| value < 10)
    };
    let sum = |sum: u32, digit| sum.checked_mul(10)?.checked_add(value(digit)?);
    digits
        .chars()
        .try_fold(0, sum)
        .filter(|_| !digits.is_empty())
}

/// The value of a Roman numeral below 40.
fn roman(numeral: &str) -> Option<u32> {
    let units = numeral.trim_start_matches(['x', 'X']);
    let tens = numeral.len() - units.len();
    let units = ROMAN.iter().position(|it| it.eq_ignore_ascii_case(units))?;
    Some((10 * tens + units) as u32).filter(|value| (1..40).contains(value))
}

/// Takes off each certain label, and the doubtful ones too if most of the list counts along with
/// them. Entries that were numbered down several columns are put in their numbers' order.
pub fn strip(entries: &mut Vec<Entry>, notes: &mut Notes) {
    let labels = Vec::from_iter(entries.iter().map(|entry| Label::of(&entry.word)));
    let numbers: HashSet<_> = labels.iter().flatten().flat_map(Label::numbers).collect();
    let counts_along = |label: &Label| {
        let near = |number: u32| [number.wrapping_sub(1), number.wrapping_add(1)];
        label
            .numbers()
            .flat_map(near)
            .any(|it| numbers.contains(&it))
    };
    // Alphabets such as the Arabic and the Korean do not count in the order of their codes.
    let is_uncased = |label: &Label| {
        let letter = label.number.and_then(char::from_u32);
        label.kind == Kind::Letters(None) && letter.is_some_and(|it| it > 'ԯ')
    };
    let counting = labels.iter().flatten();
    let counting = counting.filter(|it| it.is_certain || counts_along(it) || is_uncased(it));
    let has_start = FIRST_LABELS
        .chars()
        .map(u32::from)
        .chain([1])
        .any(|it| numbers.contains(&it));
    let counting = counting.count();
    let is_numbered =
        2 * counting > entries.len().max(2) && (has_start || counting == entries.len());
    let is_label = |label: &Label| {
        let is_small = label.kind == Kind::Digits && label.number <= Some(2 * entries.len() as u32);
        let fits = counts_along(label) || is_uncased(label) || is_small && numbers.len() > 2;
        label.is_certain || is_numbered && fits
    };
    let labels = Vec::from_iter(labels.into_iter().map(|label| label.filter(is_label)));

    let is_plain = |number: u32| {
        has_start && number as usize <= entries.len()
            || char::from_u32(number).is_some_and(char::is_lowercase)
    };
    let is_doubtful = |label: &Option<Label>| {
        label.is_some_and(|it| !it.is_certain && !it.numbers().any(is_plain))
    };
    if let Some(entry) = labels.iter().position(is_doubtful).map(|at| &entries[at]) {
        let remark =
            "and those like it are read as numbered; a bullet before each would keep it whole";
        notes.on(entry.line, &entry.word, remark);
    }

    let order: Option<Vec<u32>> = labels.iter().map(|label| label.as_ref()?.number).collect();
    let rests = Vec::from_iter(
        labels
            .iter()
            .map(|it| it.map(|it| trim(it.rest).to_owned())),
    );
    for (entry, rest) in entries.iter_mut().zip(rests) {
        // In "-12" or "3-2=1", a game of figures has no label.
        if let Some(rest) = rest.filter(|rest| has_letters(rest) || entry.word.contains(' ')) {
            entry.word = rest;
        }
    }
    let has_columns = entries.windows(2).any(|pair| pair[0].line == pair[1].line);
    if let Some(order) =
        order.filter(|it| has_columns && HashSet::<&u32>::from_iter(it).len() == it.len())
    {
        let mut numbered = Vec::from_iter(order.into_iter().zip(entries.drain(..)));
        numbered.sort_by_key(|&(number, _)| number);
        entries.extend(numbered.into_iter().map(|(_, entry)| entry));
    }
}
