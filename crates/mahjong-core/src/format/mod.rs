//! The layout files of five other games.

mod desktop;
mod gnome;
mod kmahjongg;
mod kyodai;
mod mah;
mod xmahjongg;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::{Layout, LayoutError, MAX_COORDINATE, MAX_TILES, Slot};
pub use desktop::DesktopEntry;
pub use kmahjongg::{MAX_GRID_CELLS, WriteError};

/// The longest text that [`Layout::read`] takes.
pub const MAX_TEXT_BYTES: usize = 4 << 20;
/// The most layouts in one text.
pub const MAX_LAYOUTS: usize = 2048;

/// Why a text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1, where one is to blame.
    pub line: Option<usize>,
    /// The name of the layout, in a format that holds several.
    pub layout: Option<String>,
    /// What is wrong.
    pub fault: ReadFault,
}

/// What is wrong with a layout file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ReadFault {
    /// No format finds a layout in it.
    #[error("no layout found: this is not a KMahjongg, GNOME, Kyodai, xmahjongg or mah file")]
    NoLayout,
    /// It is longer than [`MAX_TEXT_BYTES`].
    #[error("a layout file has at most {MAX_TEXT_BYTES} bytes")]
    TooLong,
    /// It has more than [`MAX_LAYOUTS`].
    #[error("a layout file has at most {MAX_LAYOUTS} layouts")]
    TooManyLayouts,
    /// It breaks a rule of its format, as the message says.
    #[error("{0}")]
    Syntax(String),
    /// A coordinate is negative, or above [`MAX_COORDINATE`].
    #[error("a tile has the coordinate {0}: they run from 0 to {MAX_COORDINATE}")]
    Coordinate(i64),
    /// Its tiles are not a layout.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

impl Layout {
    /// The layouts in a file of KMahjongg (`.layout`), GNOME Mahjongg (`.map`), Kyodai (`.lay`),
    /// xmahjongg or mah (`.mah`, `.json`), told apart by content. There is at least one.
    ///
    /// A layout that the text does not name is called `default_name`: pass the file's stem.
    ///
    /// ```
    /// use mahjong_core::Layout;
    ///
    /// let gnome = r#"<mahjongg><map name="Row"><row y="0" left="0" right="3"/></map></mahjongg>"#;
    /// let row = &Layout::read(gnome, "")?[0];
    /// assert_eq!(&Layout::read(&row.to_kmahjongg()?, "Row")?[0], row);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is in none of the formats, breaks a rule of its own, or is past a limit. An odd
    /// count is no error until the layout is dealt.
    pub fn read(text: &str, default_name: &str) -> Result<Vec<Self>, ReadError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ReadFault::TooLong.into());
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let text = text.replace('\r', "\n");
        let first = lines(&text).find(|(_, line)| !line.starts_with('#'));
        let first = first.map_or(String::new(), |(_, line)| line.to_ascii_lowercase());
        let layouts = match first.chars().next() {
            Some('<') => gnome::read(&text, default_name)?,
            Some('{' | '[') => mah::read(&text, default_name)?,
            _ if first.starts_with("kyodai") => [kyodai::read(&text, default_name)?].into(),
            _ if first.trim_start_matches('k').starts_with("mahjongg-layout") => {
                [kmahjongg::read(&text, default_name)?].into()
            }
            _ => [xmahjongg::read(&text, default_name)?].into(),
        };
        match layouts.len() {
            0 => Err(ReadFault::NoLayout.into()),
            _ => Ok(layouts),
        }
    }
}

/// The lines that are not blank, trimmed, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}

/// The slots of one layout as they are read. It refuses the first one too many.
#[derive(Default)]
struct Slots(Vec<Slot>);

impl Slots {
    fn place(&mut self, x: i64, y: i64, z: i64) -> Result<(), ReadFault> {
        let checked = |value: i64| {
            let fits = u16::try_from(value).ok().filter(|&v| v <= MAX_COORDINATE);
            fits.ok_or(ReadFault::Coordinate(value))
        };
        if self.0.len() == MAX_TILES {
            return Err(LayoutError::TooManyTiles.into());
        }
        (self.0).push(Slot::new(checked(x)?, checked(y)?, checked(z)?));
        Ok(())
    }

    /// Places a tile at cell `index` of a grid that runs row by row, then layer by layer.
    fn place_in_grid(&mut self, index: u64, width: u64, height: u64) -> Result<(), ReadFault> {
        let (x, row) = (index % width, index / width);
        self.place(x as i64, (row % height) as i64, (row / height) as i64)
    }

    fn named(self, name: &str) -> Result<Layout, ReadFault> {
        Ok(Layout::new(name, self.0)?)
    }
}

impl ReadFault {
    fn syntax(message: impl fmt::Display) -> Self {
        Self::Syntax(alloc::format!("{message}"))
    }

    fn at(self, line: usize) -> ReadError {
        ReadError {
            line: Some(line),
            ..self.into()
        }
    }
}

impl ReadError {
    fn within(self, layout: &str) -> Self {
        Self {
            layout: Some(layout.into()),
            ..self
        }
    }
}

impl From<ReadFault> for ReadError {
    fn from(fault: ReadFault) -> Self {
        Self {
            line: None,
            layout: None,
            fault,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(layout) = &self.layout {
            write!(f, "in {layout:?}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl core::error::Error for ReadError {}
