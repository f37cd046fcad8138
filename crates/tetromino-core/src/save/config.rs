//! The stored forms of a config. In JSON it may name a `preset`, and leave out what that gives.
//!
//! Where fields have no names, format 2 is the nearest preset and a list of changes, which keeps
//! share codes short. So a preset's values are stored data too: to correct one, add another.

use core::fmt;

use parlour_game::format::{Unversioned, load_config, save_config};
use serde::de::{DeserializeSeed, Error, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::partial::{Over, PartialAttackTable, PartialScoring};
use crate::{
    AttackTable, AutoShift, Blocking, Config, Entry, Goal, Gravity, Holes, Levels, LockDown,
    LockOut, Movement, Randomizer, Scoring, SoftDrop, Spins, Table,
};

parlour_game::saved_as!(
    Config,
    by |config: &Config, to| save_config::<Format1, _>(&Stored(*config), to),
    |from| load_config::<Format1, Stored, _>(from).map(|it| it.0)
);

macro_rules! first_type {
    ($first:ty $(, $rest:ty)?) => {
        $first
    };
}

/// Takes the fields of each format, in their stored order, which never changes. The type after a `|`
/// reads a table that may leave out some of the preset's.
macro_rules! formats {
    (
        1 { $($old:ident: $old_type:ty $(| $old_partial:ty)?,)+ }
        2 { $($new:ident: $new_type:ty $(| $new_partial:ty)?,)+ }
    ) => {
        #[derive(PartialEq, Serialize, Deserialize)]
        pub(super) struct Format1 {
            $($old: $old_type,)+
        }

        #[derive(Serialize)]
        #[serde(remote = "Config", rename = "Config")]
        struct Whole {
            $($old: $old_type,)+
            $($new: $new_type,)+
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Partial {
            #[serde(default)]
            preset: Preset,
            $($old: Option<first_type!($($old_partial,)? $old_type)>,)+
            $($new: Option<first_type!($($new_partial,)? $new_type)>,)+
        }

        #[derive(Serialize, Deserialize)]
        #[expect(non_camel_case_types, reason = "they are the fields' names")]
        enum Change {
            $($old($old_type),)+
            $($new($new_type),)+
        }

        impl Change {
            fn between(base: &Config, config: &Config, mut take: impl FnMut(Self)) {
                $(if base.$old != config.$old { take(Self::$old(config.$old)) })+
                $(if base.$new != config.$new { take(Self::$new(config.$new)) })+
            }

            fn apply(self, config: &mut Config) {
                match self {
                    $(Self::$old(value) => config.$old = value,)+
                    $(Self::$new(value) => config.$new = value,)+
                }
            }
        }

        impl Unversioned for Format1 {
            fn escape() -> Self {
                let config = Config::guideline().size(0, 0);
                Self { $($old: config.$old,)+ }
            }
        }

        impl From<Format1> for Config {
            fn from(saved: Format1) -> Self {
                Self { $($old: saved.$old,)+ ..Self::guideline() }
            }
        }

        impl From<Partial> for Config {
            fn from(changes: Partial) -> Self {
                let preset = changes.preset.config();
                Self {
                    $($old: changes.$old.map_or(preset.$old, |it| it.over(preset.$old)),)+
                    $($new: changes.$new.map_or(preset.$new, |it| it.over(preset.$new)),)+
                }
            }
        }
    };
}

formats! {
    1 {
        width: u8,
        height: u8,
        buffer: u8,
        movement: Movement,
        spins: Spins,
        randomizer: Randomizer,
        previews: u8,
        hold: bool,
        ghost: bool,
        gravity: Gravity,
        soft_drop: u16,
        shift_delay: u8,
        shift_repeat: u8,
        lock_down: LockDown,
        lock_delay: u8,
        entry_delay: u8,
        clear_delay: u8,
        lock_out: LockOut,
        scoring: Scoring | PartialScoring,
        level: u8,
        level_lines: u8,
        holes: Holes,
        garbage_cap: u8,
        goal: Goal,
    }
    2 {
        levels: Levels,
        entry: Entry,
        late_block_out: bool,
        hard_drop: bool,
        soft_drop_pace: SoftDrop,
        auto_shift: AutoShift,
        shift_pause: u8,
        shift_first: bool,
        keep_presses: bool,
        initial_turn: bool,
        initial_hold: bool,
        first_delay: u8,
        height_delays: Table<u8, 24>,
        clear_alignment: u8,
        attack: AttackTable | PartialAttackTable,
        garbage_delay: u8,
        blocking: Blocking,
        finesse: bool,
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Preset {
    #[default]
    Guideline,
    Classic,
    Research,
    Nes,
    Tgm,
    Tetrio,
}

impl Preset {
    const ALL: [Self; 6] = [
        Self::Guideline,
        Self::Classic,
        Self::Research,
        Self::Nes,
        Self::Tgm,
        Self::Tetrio,
    ];

    fn changes_to(self, config: &Config) -> usize {
        let mut count = 0;
        Change::between(&self.config(), config, |_| count += 1);
        count
    }

    fn config(self) -> Config {
        match self {
            Self::Guideline => Config::guideline(),
            Self::Classic => Config::classic(),
            Self::Research => Config::research(),
            Self::Nes => Config::nes(),
            Self::Tgm => Config::tgm(),
            Self::Tetrio => Config::tetrio(),
        }
    }
}

struct Stored(Config);

impl From<Format1> for Stored {
    fn from(saved: Format1) -> Self {
        Self(saved.into())
    }
}

impl Serialize for Stored {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            return Whole::serialize(&self.0, to);
        }
        let nearest = Preset::ALL
            .into_iter()
            .min_by_key(|preset| preset.changes_to(&self.0));
        let preset = nearest.unwrap_or_default();
        (preset, ChangesTo(preset, &self.0)).serialize(to)
    }
}

struct ChangesTo<'a>(Preset, &'a Config);

impl Serialize for ChangesTo<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self(preset, config) = *self;
        let (mut list, mut written) = (to.serialize_seq(Some(preset.changes_to(config)))?, Ok(()));
        Change::between(&preset.config(), config, |change| {
            if written.is_ok() {
                written = list.serialize_element(&change);
            }
        });
        written.and_then(|()| list.end())
    }
}

impl<'de> Deserialize<'de> for Stored {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            return Partial::deserialize(from).map(|changes| Self(changes.into()));
        }
        from.deserialize_tuple(2, Reader(None)).map(Self)
    }
}

/// Reads the preset and its changes or, given the preset's config, the changes alone. It applies
/// each as it comes, since a list of them would take much of a small stack.
struct Reader(Option<Config>);

impl<'de> DeserializeSeed<'de> for Reader {
    type Value = Config;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Config, D::Error> {
        from.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Reader {
    type Value = Config;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a preset and its changes")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Config, A::Error> {
        let Some(mut config) = self.0 else {
            let base = items.next_element()?.map(Preset::config);
            let config = items.next_element_seed(Self(Some(base.unwrap_or_default())))?;
            return config.ok_or_else(|| Error::invalid_length(1, &self));
        };
        while let Some(change) = items.next_element::<Change>()? {
            change.apply(&mut config);
        }
        Ok(config)
    }
}
