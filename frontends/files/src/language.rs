//! The flag `--language`.

use std::path::Path;

use wordsearch_core::Language;

use crate::{has_extension, parse_text};

/// The language that a user names: a built-in one by its BCP 47 tag, or a `.json` file of rules.
///
/// # Errors
/// If no language has the tag, or the file cannot be read or is no language.
pub fn language(name: &str) -> Result<Language, String> {
    let path = Path::new(name);
    if has_extension(path, "json") || name.contains(std::path::is_separator) {
        let parse = |text: &str| serde_json::from_str(text);
        return parse_text(path, parse).map_err(|error| error.to_string());
    }
    (name.parse()).map_err(|error| format!("{error}; or name a .json file with a language's rules"))
}

/// The flag, for a command to flatten.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct LanguageFlag {
    /// What a letter is: a BCP 47 tag such as es, or a .json file of rules [default: what the words make certain]
    #[arg(long, value_name = "TAG|FILE", value_parser = language)]
    pub language: Option<Language>,
}
