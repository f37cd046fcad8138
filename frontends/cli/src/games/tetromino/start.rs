use tetromino_core::{Board, Facing, Generator, Movement, Piece, RotationSystem, Spins};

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
    /// The kick tables
    #[arg(long, value_enum, ignore_case = true, default_value = "srs")]
    kicks: Kicks,
    /// Tell spins apart: a place counts once for each kind of spin that reaches it
    #[arg(long, value_enum, ignore_case = true, value_name = "WHICH")]
    spins: Option<Which>,
    /// The row of a new piece's lowest cells, from 0 at the floor
    #[arg(long, value_name = "N", default_value_t = Generator::default().spawn_row)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=38))]
    spawn_row: u8,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Kicks {
    /// The Super Rotation System
    Srs,
    /// TETR.IO's, in which the I kicks alike both ways
    #[value(alias = "srs+")]
    SrsPlus,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Which {
    /// T-spins and their minis
    T,
    /// Also the minis of other pieces that cannot move
    All,
}

impl Start {
    pub fn board(&self) -> Board {
        self.board.or(self.fumen).unwrap_or_default()
    }

    pub fn generator(&self) -> anyhow::Result<Generator> {
        let no_half_turn = |system: RotationSystem, from: usize| {
            let [from, to] = [from, (from + 2) % 4].map(|index| Facing::ALL[index]);
            system.kicks(&Piece::ALL, from, to, &[])
        };
        let movement = match (self.kicks, self.half_turns) {
            (Kicks::Srs, false) => Movement::Srs,
            (Kicks::Srs, true) => Movement::Srs180,
            (Kicks::SrsPlus, true) => Movement::SrsPlus,
            (Kicks::SrsPlus, false) => {
                Movement::Custom((0..4).try_fold(RotationSystem::SRS_PLUS, no_half_turn)?)
            }
        };
        let spins = match self.spins {
            None => Spins::Off,
            Some(Which::T) => Spins::T,
            Some(Which::All) => Spins::All,
        };
        Ok((Generator::default().movement(movement))
            .spins(spins)
            .spawn_row(self.spawn_row))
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
