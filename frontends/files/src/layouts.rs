//! Mahjong layouts, one of which may be two files: KMahjongg's `.layout` and its `.desktop`.

use std::path::Path;

use mahjong_core::{DesktopEntry, Layout};

use crate::read::refused;
use crate::{Decoding, Error, has_extension, title};

impl Decoding {
    /// The layouts in a file; at least one. A KMahjongg `.desktop` file is followed to its layout,
    /// and one that stands beside a `.layout` gives that its name.
    ///
    /// # Errors
    /// If a file cannot be read, or holds no layout.
    pub fn read_layouts(self, path: &Path) -> Result<Vec<Layout>, Error> {
        let text = self.read_text(path)?;
        let (layouts, entry) = match DesktopEntry::read(&text) {
            Some(entry) => {
                let name = Path::new(&entry.file_name).file_name();
                let name = name.ok_or_else(|| refused(path, "it has no line FileName="))?;
                let file = Path::new(".").join(path).with_file_name(name);
                let read = self.parse_text(&file, |text| Layout::read(text, &title(&file)));
                (read.map_err(|error| refused(path, error))?, Some(entry))
            }
            None => {
                let read = Layout::read(&text, &title(path));
                (
                    read.map_err(|error| refused(path, error))?,
                    self.entry_beside(path),
                )
            }
        };
        match (&layouts[..], entry.filter(|entry| !entry.name.is_empty())) {
            ([layout], Some(entry)) => Ok(vec![layout.clone().renamed(entry.name)]),
            _ => Ok(layouts),
        }
    }

    /// The `.desktop` file of the same stem, if it is this layout's.
    pub fn entry_beside(self, layout: &Path) -> Option<DesktopEntry> {
        let desktop = layout.with_extension("desktop");
        let desktop = Some(desktop).filter(|it| has_extension(layout, "layout") && it.is_file())?;
        let entry = DesktopEntry::read(&self.read_text(desktop).ok()?)?;
        (layout.file_name()?.eq_ignore_ascii_case(&entry.file_name)).then_some(entry)
    }
}
