//! What earns points.

use crate::{Clear, Spin};

/// What earns points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Scoring {
    /// [`Clear::points`] times the level, with 1 for each row of a soft drop and 2 for each row of
    /// a hard drop.
    Guideline,
    /// A point a line.
    Lines,
    /// 40, 100, 300 or 1,200 times one more than the new level, and 1 for each row of a soft drop
    /// that is held into the lock, up to 999,999 in all.
    Nes,
    /// A table of your own.
    Table(ScoreTable),
}

/// The points for each clear and drop. Start from a preset; the default is the guideline's.
///
/// Each field has a chained setter of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct ScoreTable {
    /// For 0 to 4 lines with no spin. A lock with neither a line nor a spin earns nothing.
    pub plain: [u16; 5],
    /// The same with a mini spin.
    pub mini: [u16; 5],
    /// The same with a full T-spin.
    pub full: [u16; 5],
    /// What back-to-back adds to those, in percent.
    pub back_to_back: u8,
    /// What a perfect clear adds, for 1 to 4 lines and then for a back-to-back quad.
    pub perfect: [u16; 5],
    /// What each step of a combo adds.
    pub combo: u16,
    /// What all of those are multiplied by.
    pub multiplier: Multiplier,
    /// For each row of a soft drop.
    pub soft_drop: u8,
    /// Whether a soft drop counts only if it is held into the lock.
    pub soft_drop_at_lock: bool,
    /// For each row of a hard drop.
    pub hard_drop: u8,
    /// The highest score, or 0 for no limit.
    pub cap: u32,
}

/// What the points of a clear are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Multiplier {
    /// Nothing.
    One,
    /// The level before the clear.
    Level,
    /// One more than the level after the clear.
    NewLevelPlusOne,
}

impl Scoring {
    /// Its table.
    #[inline]
    pub const fn table(&self) -> &ScoreTable {
        match self {
            Self::Guideline => &ScoreTable::GUIDELINE,
            Self::Lines => &ScoreTable::LINES,
            Self::Nes => &ScoreTable::NES,
            Self::Table(table) => table,
        }
    }
}

impl ScoreTable {
    /// That of [`Scoring::Guideline`].
    pub const GUIDELINE: Self = Self {
        plain: [0, 100, 300, 500, 800],
        mini: [100, 200, 400, 600, 1000],
        full: [400, 800, 1200, 1600, 1600],
        back_to_back: 50,
        perfect: [800, 1200, 1800, 2000, 3200],
        combo: 50,
        multiplier: Multiplier::Level,
        soft_drop: 1,
        soft_drop_at_lock: false,
        hard_drop: 2,
        cap: 0,
    };

    /// That of [`Scoring::Lines`].
    pub const LINES: Self = Self::by_lines([0, 1, 2, 3, 4]);

    /// That of [`Scoring::Nes`].
    pub const NES: Self = Self::by_lines([0, 40, 100, 300, 1200])
        .multiplier(Multiplier::NewLevelPlusOne)
        .soft_drop(1)
        .soft_drop_at_lock(true)
        .cap(999_999);

    /// So many points for 0 to 4 lines, and none for anything else.
    pub const fn by_lines(points: [u16; 5]) -> Self {
        Self {
            plain: points,
            mini: points,
            full: points,
            back_to_back: 0,
            perfect: [0; 5],
            combo: 0,
            multiplier: Multiplier::One,
            soft_drop: 0,
            hard_drop: 0,
            ..Self::GUIDELINE
        }
    }

    super::setters! {
        plain: [u16; 5],
        mini: [u16; 5],
        full: [u16; 5],
        back_to_back: u8,
        perfect: [u16; 5],
        combo: u16,
        multiplier: Multiplier,
        soft_drop: u8,
        soft_drop_at_lock: bool,
        hard_drop: u8,
        cap: u32,
    }

    /// The points of `clear`, before the multiplier.
    pub fn points(&self, clear: Clear) -> u32 {
        let lines = usize::from(clear.lines()).min(4);
        let base = u32::from(match clear.spin {
            Spin::None => self.plain[lines],
            Spin::Mini => self.mini[lines],
            Spin::Full => self.full[lines],
        });
        let chain = u32::from(clear.back_to_back) * base * u32::from(self.back_to_back) / 100;
        let perfect = match (clear.perfect, lines, clear.back_to_back) {
            (false, ..) | (_, 0, _) => 0,
            (_, 4, true) => self.perfect[4],
            _ => self.perfect[lines - 1],
        };
        let combo = u32::from(self.combo) * u32::from(clear.combo);
        combo.saturating_add(base + chain + u32::from(perfect))
    }

    /// The points of a clear that went from one level to another.
    pub(crate) fn points_at(&self, clear: Clear, [old, new]: [u8; 2]) -> u64 {
        let multiplier = match self.multiplier {
            Multiplier::One => 1,
            Multiplier::Level => old,
            Multiplier::NewLevelPlusOne => new + 1,
        };
        u64::from(self.points(clear)) * u64::from(multiplier)
    }
}

impl Default for ScoreTable {
    fn default() -> Self {
        Self::GUIDELINE
    }
}
