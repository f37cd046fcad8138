//! The saved forms of a [`Config`] and a [`Layout`].

use parlour_game::format::{load_config, save_config};
use parlour_game::saved_as;
use serde::{Serializer, de};

use super::{Fault, format_1, format_2};
use crate::{Config, Layout};

saved_as!(
    Config,
    by |config: &Config, to| save_config::<format_1::Config, _>(&config.saved(&to), to),
    |from| load_config::<format_1::Config, format_2::Config, _>(from)?
        .load()
        .map_err(de::Error::custom)
);
saved_as!(
    Layout,
    by |layout: &Layout, to| layout.saved(&to).serialize(to),
    |from| format_1::Layout::deserialize(from)?
        .load()
        .map_err(de::Error::custom)
);

impl Config {
    pub(super) fn saved(&self, to: &impl Serializer) -> format_2::Config<'_> {
        format_2::Config {
            layout: self.layout.saved(to),
            cover: self.cover,
            difficulty: self.difficulty,
            effort: self.effort,
            history: self.history,
            tile_set: self.tile_set,
        }
    }
}

impl format_2::Config<'_> {
    pub(super) fn load(&self) -> Result<Config, Fault> {
        Ok(Config {
            layout: self.layout.load()?,
            cover: self.cover,
            difficulty: self.difficulty,
            effort: self.effort,
            history: self.history,
            tile_set: self.tile_set,
        })
    }
}

impl Layout {
    /// In a binary format a built-in layout is only named, which keeps its share code short.
    fn saved(&self, to: &impl Serializer) -> format_1::Layout<'_> {
        let is_named = !to.is_human_readable() && Self::named(self.name()).as_ref() == Some(self);
        format_1::Layout {
            name: self.name().into(),
            slots: if is_named { &[] } else { self.slots() }.into(),
        }
    }
}

impl format_1::Layout<'_> {
    fn load(&self) -> Result<Layout, Fault> {
        let name = self.name.as_ref();
        if self.slots.is_empty() {
            return Layout::named(name).ok_or_else(|| Fault::NoSlots(name.into()));
        }
        Ok(Layout::new(name, self.slots.iter().copied())?)
    }
}
