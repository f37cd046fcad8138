use tetromino_core::{Board, Generator, Movement, Piece};

use super::read_fumen;

/// The flags that say where and how pieces move.
#[derive(Debug, clap::Args)]
pub struct Start {
    /// The rows from the top down, joined by /, with # filled and . empty [default: 10 wide, empty]
    #[arg(long, value_name = "ROWS")]
    board: Option<Board>,
    /// The board on the first page of a v115 diagram, or of a link to one
    #[arg(long, value_name = "DATA", value_parser = read_fumen, conflicts_with = "board")]
    fumen: Option<Board>,
    /// Allow half turns
    #[arg(long)]
    half_turns: bool,
}

impl Start {
    pub fn board(&self) -> Board {
        self.board.or(self.fumen).unwrap_or_default()
    }

    pub fn generator(&self) -> Generator {
        Generator::default().movement(if self.half_turns {
            Movement::Srs180
        } else {
            Movement::Srs
        })
    }
}

/// Reads pieces from their letters, with any spaces or commas between them.
pub fn pieces(text: &str) -> anyhow::Result<Vec<Piece>> {
    let letters = text
        .chars()
        .filter(|&letter| !letter.is_whitespace() && letter != ',');
    letters
        .map(Piece::try_from)
        .collect::<Result<_, _>>()
        .map_err(crate::usage)
}
