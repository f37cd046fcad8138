//! The `.desktop` file by which KMahjongg finds a layout and learns its name.

use alloc::string::String;
use core::fmt;

use super::lines;

const GROUP: &str = "[KMahjonggLayout]";

/// What a KMahjongg `.desktop` file says. It is displayed as the text of one.
///
/// ```
/// use mahjong_core::DesktopEntry;
///
/// let entry = DesktopEntry::new("Twin peaks", "peaks.layout");
/// assert_eq!(DesktopEntry::read(&entry.to_string()), Some(entry));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DesktopEntry {
    /// The layout's name, untranslated. It is empty if the file gives none.
    pub name: String,
    /// The `.layout` file beside it. It is empty if the file gives none.
    pub file_name: String,
}

impl DesktopEntry {
    /// The entry for a layout of this name in that file.
    pub fn new(name: impl Into<String>, file_name: impl Into<String>) -> Self {
        let (name, file_name) = (name.into(), file_name.into());
        Self { name, file_name }
    }

    /// The entry in a text, if that has KMahjongg's group.
    pub fn read(text: &str) -> Option<Self> {
        let lines = lines(text.trim_start_matches('\u{feff}')).map(|(_, line)| line);
        let mut group = lines.skip_while(|line| !line.eq_ignore_ascii_case(GROUP));
        group.next()?;
        let mut entry = Self::new("", "");
        let group = group.take_while(|line| !line.starts_with('['));
        for (key, value) in group.filter_map(|line| line.split_once('=')) {
            match key.trim_end() {
                "Name" => entry.name = unescaped(value.trim_start()),
                "FileName" => entry.file_name = unescaped(value.trim_start()),
                _ => {}
            }
        }
        Some(entry)
    }
}

fn unescaped(value: &str) -> String {
    let mut signs = value.chars();
    let next = || match signs.next()? {
        '\\' => match signs.next()? {
            's' | 'n' | 'r' | 't' => Some(' '),
            other => Some(other),
        },
        plain => Some(plain),
    };
    core::iter::from_fn(next).collect()
}

impl fmt::Display for DesktopEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [name, file_name] = [&self.name, &self.file_name]
            .map(|value| value.replace('\\', "\\\\").replace(char::is_control, " "));
        writeln!(
            f,
            "{GROUP}\nName={name}\nVersionFormat=1\nFileName={file_name}"
        )
    }
}
