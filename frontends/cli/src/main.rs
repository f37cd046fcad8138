//! The `parlour` command. Its manual is `docs/command-line.md`.

use std::process::ExitCode;

use clap::Parser;
use parlour_cli::{Game, Jobs, exit_code};

/// Generates and inspects the puzzles of classic games.
#[derive(Parser)]
#[command(
    name = "parlour",
    version,
    subcommand_value_name = "GAME",
    subcommand_help_heading = "Games"
)]
struct Command {
    #[command(subcommand)]
    game: Game,
    #[command(flatten)]
    jobs: Jobs,
}

fn main() -> ExitCode {
    let Command { game, jobs } = Command::parse();
    exit_code(game.run(jobs))
}
