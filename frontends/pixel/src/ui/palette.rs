//! The one palette, in light and dark.

use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r, g, b, 255])
    }

    pub fn alpha(mut self, opacity: f32) -> Self {
        self.0[3] = (opacity * 255.0) as u8;
        self
    }

    /// The colour that lies `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            let (from, to) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (from + (to - from) * share).round() as u8
        }))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &LIGHT,
            Self::Dark => &DARK,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}

/// Colours by their job. `text`, `muted`, `accent` and the hues read as text on `panel`.
#[derive(Debug)]
pub struct Palette {
    /// Behind everything.
    pub background: Colour,
    /// Bars, cards and dialogs.
    pub panel: Colour,
    /// Buttons, and wells sunk into a panel.
    pub control: Colour,
    /// Borders and rules.
    pub line: Colour,
    pub text: Colour,
    /// Text that matters less.
    pub muted: Colour,
    /// What is chosen or has the focus.
    pub accent: Colour,
    /// Text on `accent` or on a hue.
    pub on_accent: Colour,
    /// Playing pieces that lie face down.
    pub tile: Colour,
    pub red: Colour,
    pub orange: Colour,
    pub yellow: Colour,
    pub green: Colour,
    pub cyan: Colour,
    pub blue: Colour,
    pub purple: Colour,
}

const LIGHT: Palette = Palette {
    background: Colour::hex(0xf1ece2),
    panel: Colour::hex(0xfffdf8),
    control: Colour::hex(0xece6d9),
    line: Colour::hex(0xd9d1c0),
    text: Colour::hex(0x242a31),
    muted: Colour::hex(0x666a6d),
    accent: Colour::hex(0x17756f),
    on_accent: Colour::WHITE,
    tile: Colour::hex(0x86c2ba),
    red: Colour::hex(0xcf2f2f),
    orange: Colour::hex(0xb45309),
    yellow: Colour::hex(0x946f00),
    green: Colour::hex(0x217a36),
    cyan: Colour::hex(0x0b7a8f),
    blue: Colour::hex(0x1f5fd1),
    purple: Colour::hex(0x6d3bb8),
};

const DARK: Palette = Palette {
    background: Colour::hex(0x12171d),
    panel: Colour::hex(0x1c242d),
    control: Colour::hex(0x2a3541),
    line: Colour::hex(0x36424f),
    text: Colour::hex(0xe9edf0),
    muted: Colour::hex(0x9aa7b3),
    accent: Colour::hex(0x5ccfc1),
    on_accent: Colour::hex(0x0e1a1c),
    tile: Colour::hex(0x3b6c74),
    red: Colour::hex(0xff7a70),
    orange: Colour::hex(0xffa654),
    yellow: Colour::hex(0xf5d25c),
    green: Colour::hex(0x74d488),
    cyan: Colour::hex(0x5fd3e8),
    blue: Colour::hex(0x74b0ff),
    purple: Colour::hex(0xc29dff),
};
