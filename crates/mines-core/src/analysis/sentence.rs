//! Hints in English. With `{:#}`, cells are "marked" instead of named by their place.

use core::fmt::{self, Display, Formatter};

use crate::{Deduction, Hint, Logic, Pos};

/// Longer lists are cut short.
const LISTED: usize = 6;

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let marked = f.alternate();
        let name = |pos: Pos| {
            fmt::from_fn(move |f| {
                if marked {
                    write!(f, "the marked cell")
                } else {
                    write!(f, "the cell at {pos}")
                }
            })
        };
        match *self {
            Self::Start(pos) => write!(f, "Begin with {}.", name(pos)),
            Self::WrongFlag(_) if marked => write!(
                f,
                "The flag on the marked cell is wrong: that cell is certainly safe."
            ),
            Self::WrongFlag(pos) => write!(
                f,
                "The flag at {pos} is wrong: that cell is certainly safe."
            ),
            Self::Unproven(pos) => write!(
                f,
                "This is too tangled to work out. As a blind guess, try {}.",
                name(pos)
            ),
            Self::FlagInTheWay(pos) => write!(
                f,
                "Nothing is certain. Take the flag off {}, and try there.",
                name(pos)
            ),
            Self::Deduction(ref deduction) => deduction.fmt(f),
            Self::Guess { pos, probability } => {
                // Printing a float would take 5 KB of a page's download.
                let per_mille = ((1000.0 * probability + 0.5) as u32).clamp(1, 999);
                write!(
                    f,
                    "Nothing is certain. The best guess is {}, with a {}.{}% chance of a mine.",
                    name(pos),
                    per_mille / 10,
                    per_mille % 10,
                )
            }
        }
    }
}

impl Display for Deduction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let marked = f.alternate();
        let at = |pos: Pos| {
            fmt::from_fn(move |f| {
                if marked {
                    Ok(())
                } else {
                    write!(f, " at {pos}")
                }
            })
        };
        let verdict = fmt::from_fn(|f| self.write_verdict(f, marked));
        match (self.logic, &self.numbers[..]) {
            (Logic::Singles, &[(pos, number)]) if self.mines.is_empty() => {
                write!(
                    f,
                    "The {number}{} needs no more mines, so {verdict}.",
                    at(pos)
                )
            }
            (Logic::Singles, &[(pos, number)]) => {
                write!(
                    f,
                    "The {number}{} needs every hidden cell that it touches, so {verdict}.",
                    at(pos)
                )
            }
            (Logic::Pairs, &[(a, richer), (b, poorer)]) => {
                let other = if marked && richer == poorer {
                    "other "
                } else {
                    ""
                };
                let (a, b) = (at(a), at(b));
                if self.mines.is_empty() {
                    write!(
                        f,
                        "The mines that the {richer}{a} needs are all that the {other}{poorer}{b} needs, so {verdict}."
                    )
                } else {
                    write!(
                        f,
                        "The {richer}{a} needs more mines than it can share with the {other}{poorer}{b}, so {verdict}."
                    )
                }
            }
            (Logic::Total, []) => write!(f, "The mine total alone shows that {verdict}."),
            (logic, numbers) => {
                let total = if logic == Logic::Total {
                    "the mine total and "
                } else {
                    ""
                };
                let noun = if numbers.len() == 1 {
                    "number"
                } else {
                    "numbers"
                };
                write!(f, "In every way to satisfy {total}the ")?;
                if marked {
                    write!(f, "marked {noun}")?;
                } else {
                    write!(f, "{noun} at ")?;
                    write_list(f, numbers.iter().map(|&(pos, _)| pos))?;
                }
                write!(f, ", {verdict}.")
            }
        }
    }
}

impl Deduction {
    fn write_verdict(&self, f: &mut Formatter<'_>, marked: bool) -> fmt::Result {
        let alone = self.mines.is_empty() || self.safe.is_empty();
        let kinds = [
            (&self.mines, "is a mine", "are mines"),
            (&self.safe, "is safe", "are safe"),
        ];
        let kinds = kinds.into_iter().filter(|(cells, ..)| !cells.is_empty());
        for ((cells, is, are), joint) in kinds.zip(["", " and "]) {
            f.write_str(joint)?;
            match (marked, cells.len()) {
                (true, 1) if alone => f.write_str("the marked cell")?,
                (true, _) if alone => f.write_str("the marked cells")?,
                (true, 1) => f.write_str("one marked cell")?,
                (true, count) => write!(f, "{count} marked cells")?,
                (false, _) => write_list(f, cells.iter().copied())?,
            }
            write!(f, " {}", if cells.len() == 1 { is } else { are })?;
        }
        Ok(())
    }
}

fn write_list(f: &mut Formatter<'_>, cells: impl ExactSizeIterator<Item = Pos>) -> fmt::Result {
    let count = cells.len();
    for (index, pos) in cells.take(LISTED).enumerate() {
        let joint = match index {
            0 => "",
            _ if index + 1 == count => " and ",
            _ => ", ",
        };
        write!(f, "{joint}({pos})")?;
    }
    if count > LISTED {
        write!(f, " and {} more", count - LISTED)?;
    }
    Ok(())
}
