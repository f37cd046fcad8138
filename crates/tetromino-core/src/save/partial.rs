//! Tables that leave out what their preset gives, as a config in JSON may have them.

use serde::Deserialize;

use crate::{AttackTable, BackToBack, Combo, Multiplier, PerfectBonus, ScoreTable, Scoring};

/// What was written for a field whose preset has a `T`.
pub(super) trait Over<T> {
    fn over(self, preset: T) -> T;
}

impl<T> Over<T> for T {
    fn over(self, _: T) -> T {
        self
    }
}

macro_rules! partial {
    ($name:ident of $whole:ident { $($field:ident: $type:ty,)+ }) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct $name {
            $($field: Option<$type>,)+
        }

        impl Over<$whole> for $name {
            fn over(self, preset: $whole) -> $whole {
                $whole { $($field: self.$field.unwrap_or(preset.$field),)+ }
            }
        }
    };
}

partial!(PartialAttackTable of AttackTable {
    plain: [u8; 4],
    mini: [u8; 4],
    full: [u8; 4],
    back_to_back: BackToBack,
    combo: Combo,
    perfect: PerfectBonus,
});

partial!(PartialScoreTable of ScoreTable {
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
});

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum PartialScoring {
    Guideline,
    Lines,
    Nes,
    Table(PartialScoreTable),
}

impl Over<Scoring> for PartialScoring {
    fn over(self, preset: Scoring) -> Scoring {
        match self {
            Self::Guideline => Scoring::Guideline,
            Self::Lines => Scoring::Lines,
            Self::Nes => Scoring::Nes,
            Self::Table(table) => Scoring::Table(table.over(*preset.table())),
        }
    }
}
