//! Opens the window, or writes its screen to a file.

mod window;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use parlour_pixel::games::GAMES;
use parlour_pixel::{App, DataDir, Launch};

fn main() -> ExitCode {
    let launch = Launch::parse(GAMES, std::env::args_os()).unwrap_or_else(|error| error.exit());
    match run(launch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour-pixel: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(launch: Launch) -> Result<(), Box<dyn Error>> {
    let folder = DataDir::user_folder();
    if let Some(path) = launch.screenshot.clone() {
        let mut app = App::new(GAMES, launch, DataDir::ReadOnly(folder))?;
        let png = app.frame().pixmap().encode_png()?;
        return Ok(parlour_files::write_atomic(path, png)?);
    }
    let command = launch.game.unwrap_or(&GAMES[0]).command;
    let mut app = App::new(GAMES, launch, DataDir::At(folder))?;
    let opened = window::open(&mut app);
    let window = opened.map_err(|cause| without_display(&mut app, &cause, command))?;
    let ran = window::run(window, &mut app);
    app.close()?;
    ran
}

/// Says what happened, and what can be done without a display.
fn without_display(app: &mut App, cause: &dyn Error, command: &str) -> String {
    let picture = match temporary_png(app) {
        Ok(path) => format!("The screen that it would have shown is in {path}"),
        Err(error) => format!("A picture of the screen could not be written either: {error}"),
    };
    format!(
        "there is no display to open a window on ({cause}).\n{picture}\n\
         The command needs no display. Try:\n    \
         cargo run --release --bin parlour -- {command}\n\
         or, once it is installed:\n    parlour {command}"
    )
}

fn temporary_png(app: &mut App) -> Result<String, Box<dyn Error>> {
    let mut file = tempfile::Builder::new()
        .prefix("parlour-")
        .suffix(".png")
        .tempfile()?;
    file.write_all(&app.frame().pixmap().encode_png()?)?;
    Ok(file.keep()?.1.display().to_string())
}
