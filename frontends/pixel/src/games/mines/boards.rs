//! The boards that a player can choose, and the record that each competes for.

use std::str::FromStr;

use mines_core::{Config, Logic};

use super::model::Switches;
use crate::ui::{Dialog, Field};
use crate::{Category, Measure};

/// Each board's name in the launch option and in the records.
pub const NAMES: [&str; 4] = ["beginner", "intermediate", "expert", "beginner-8x8"];
pub const LABELS: [&str; 4] = ["Beginner", "Intermediate", "Expert", "8×8"];
pub const CONFIGS: [Config; 4] = [
    Config::beginner(),
    Config::intermediate(),
    Config::expert(),
    Config::beginner_8x8(),
];

/// The index of the board with this size and these mines.
pub fn index_of(config: &Config) -> Option<usize> {
    let size = |it: &Config| (it.width, it.height, it.mines);
    CONFIGS.iter().position(|board| size(board) == size(config))
}

/// Each floor of logic has records of its own.
pub fn category(index: usize, needs: Option<Logic>) -> Category {
    let floor = needs.map(|_| format!("+{}", floor_name(needs)));
    let key = format!("{}{}", NAMES[index], floor.unwrap_or_default());
    Category(key, Measure::NamedTime)
}

pub fn floor_name(needs: Option<Logic>) -> &'static str {
    match needs {
        Some(Logic::Pairs) => "pairs",
        Some(Logic::Groups) => "groups",
        Some(Logic::Total) => "total",
        _ => "any",
    }
}

/// Such as `Expert`, `Expert, groups` or `20×20, 80 mines`.
pub fn describe(config: &Config) -> String {
    let custom = || format!("{}×{}, {} mines", config.width, config.height, config.mines);
    let board = index_of(config).map_or_else(custom, |index| LABELS[index].into());
    match config.needs {
        None => board,
        needs => format!("{board}, {}", floor_name(needs)),
    }
}

/// The config with the size and mines of `board`, and these switches.
pub fn with(switches: &Switches, board: Config) -> Config {
    let config = Config::custom(board.width, board.height, board.mines);
    let config = config.question_marks(switches.question_marks);
    match (switches.no_guess, switches.needs) {
        (true, Some(needs)) => config.no_guess().needs(needs),
        (true, None) => config.no_guess(),
        (false, _) => config,
    }
}

pub fn custom_dialog(current: Config) -> Dialog {
    let text = "A board too large for the window scrolls. Tab moves to the next field.";
    let fields = [
        Field::new("Width", current.width, 4),
        Field::new("Height", current.height, 4),
        Field::new("Mines", current.mines, 7),
    ];
    Dialog::new("Custom board", text).ask('c'.into(), "Play", fields)
}

/// The board that the fields of that dialog ask for.
pub fn custom(fields: &[&str]) -> Result<Config, String> {
    let (width, height) = (number("Width", fields[0])?, number("Height", fields[1])?);
    Ok(Config::custom(width, height, number("Mines", fields[2])?))
}

fn number<T: FromStr>(label: &str, text: &str) -> Result<T, String> {
    (text.parse()).map_err(|_| format!("{label} must be a whole number, not “{text}”."))
}
