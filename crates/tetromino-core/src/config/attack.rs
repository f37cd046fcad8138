//! The garbage that a clear sends.

use crate::{Clear, Spin, Table};

/// The rows of garbage that each clear sends. Start from a preset; the default is the guideline's.
///
/// Each field has a chained setter of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct AttackTable {
    /// For 1 to 4 lines with no spin.
    pub plain: [u8; 4],
    /// The same with a mini spin.
    pub mini: [u8; 4],
    /// The same with a full T-spin.
    pub full: [u8; 4],
    /// What back-to-back adds.
    pub back_to_back: BackToBack,
    /// What a combo then does.
    pub combo: Combo,
    /// What a perfect clear does last.
    pub perfect: PerfectBonus,
}

/// What back-to-back adds to an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum BackToBack {
    /// So many rows.
    Adds(u8),
    /// TETR.IO's chains. With L = ln(1 + 0.8 [`chain`](Clear::chain)), it adds 1 + ⌊L⌋, and from
    /// the second step on also (1 + L − ⌊L⌋) / 3.
    Chains,
}

/// What a combo does to an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Combo {
    /// Adds the entry for [`Clear::combo`], or the last.
    Adds(Table<u8, 24>),
    /// TETR.IO's multiplier: times 1 + combo / 4, and from a combo of 2 at least
    /// ln(1 + 1.25 combo). The result is rounded down.
    Multiplies,
}

/// What a perfect clear does to an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum PerfectBonus {
    /// It sends so many rows in all.
    Replaces(u8),
    /// It sends so many more.
    Adds(u8),
}

/// Parts of a row are counted in so many bits.
const FRACTION: u32 = 28;
const ROW: u64 = 1 << FRACTION;

impl AttackTable {
    /// The table in [`Clear`]'s docs.
    pub const GUIDELINE: Self = Self {
        plain: [0, 1, 2, 4],
        mini: [0, 1, 2, 4],
        full: [2, 4, 6, 6],
        back_to_back: BackToBack::Adds(1),
        combo: Combo::Adds(Table::of([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5])),
        perfect: PerfectBonus::Replaces(10),
    };

    /// TETR.IO's, with chains of back-to-back, the combo multiplier, and 10 more for a perfect clear.
    pub const TETRIO: Self = Self {
        full: [2, 4, 6, 10],
        back_to_back: BackToBack::Chains,
        combo: Combo::Multiplies,
        perfect: PerfectBonus::Adds(10),
        ..Self::GUIDELINE
    };

    super::setters! {
        plain: [u8; 4],
        mini: [u8; 4],
        full: [u8; 4],
        back_to_back: BackToBack,
        combo: Combo,
        perfect: PerfectBonus,
    }

    /// The rows that `clear` sends: none if it cleared no line, and at most 255.
    #[inline]
    pub fn rows(&self, clear: Clear) -> u8 {
        let Some(index) = usize::from(clear.lines()).min(4).checked_sub(1) else {
            return 0;
        };
        let base = match clear.spin {
            Spin::None => self.plain[index],
            Spin::Mini => self.mini[index],
            Spin::Full => self.full[index],
        };
        let bonus = match self.back_to_back {
            _ if !clear.back_to_back => 0,
            BackToBack::Adds(rows) => u64::from(rows) * ROW,
            BackToBack::Chains => chained(clear.chain),
        };
        let rows = u64::from(base) * ROW + bonus;
        let rows = match &self.combo {
            Combo::Adds(table) => rows / ROW + u64::from(table.or_last(clear.combo.into())),
            Combo::Multiplies => multiplied(rows, clear.combo) / ROW,
        };
        let rows = rows.min(u8::MAX.into()) as u8;
        match self.perfect {
            _ if !clear.perfect => rows,
            PerfectBonus::Replaces(all) => all,
            PerfectBonus::Adds(more) => rows.saturating_add(more),
        }
    }
}

impl Default for AttackTable {
    fn default() -> Self {
        Self::GUIDELINE
    }
}

fn chained(chain: u16) -> u64 {
    if chain <= 1 {
        return ROW;
    }
    let log = ln(5 + 4 * u32::from(chain)) - const { ln(5) };
    ROW + log / ROW * ROW + (ROW + log % ROW) / 3
}

fn multiplied(rows: u64, combo: u16) -> u64 {
    let product = rows * (4 + u64::from(combo)) / 4;
    // With a row or more to multiply, the product is the larger.
    if combo < 2 || rows >= ROW {
        return product;
    }
    ln(4 + 5 * u32::from(combo)) - const { ln(4) }
}

/// The natural logarithm in parts of a row, a bit at a time by squaring. Floats would not give
/// every platform the same one.
const fn ln(number: u32) -> u64 {
    const LN_2: u64 = (core::f64::consts::LN_2 * ROW as f64) as u64;
    let mut log_2 = number.ilog2() as u64;
    // From 1 to 2, with 31 bits after the point.
    let mut rest = (number as u64) << (31 - log_2);
    let mut bits = 0;
    while bits < FRACTION {
        rest = (rest * rest) >> 31;
        let bit = rest >> 32;
        (log_2, rest) = (2 * log_2 + bit, rest >> bit);
        bits += 1;
    }
    log_2 * LN_2 / ROW
}
