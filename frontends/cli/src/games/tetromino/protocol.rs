//! The bot's side of the Tetris Bot Protocol, a line at a time.

use std::collections::VecDeque;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tbp::data::{Move, PieceLocation};
use tbp::frontend_msg::{NewPiece, Play, Start};
use tbp::{BotMessage, bot_msg};
use tetromino_core::{Board, MAX_PREVIEWS, Piece, Placement, Position};

use super::Thinker;

/// The most pieces that a frontend may have in the queue.
const MAX_QUEUE: usize = 100_000;

/// A conversation with one frontend.
#[derive(Clone, Debug, Default)]
pub struct Session {
    thinker: Thinker,
    /// The game between `start` and `stop`.
    state: Option<GameState>,
}

/// Two are equal if they know the same of the game.
impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

/// What to do after a line.
#[derive(Debug)]
pub enum Reply {
    /// Read the next.
    Nothing,
    /// Send this first.
    Send(BotMessage),
    /// End.
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct GameState {
    position: Position,
    queue: VecDeque<Piece>,
}

impl Session {
    /// A conversation in which `thinker` plays.
    pub fn new(thinker: Thinker) -> Self {
        Self {
            thinker,
            state: None,
        }
    }

    /// The message that opens every conversation.
    pub fn info() -> BotMessage {
        let version = env!("CARGO_PKG_VERSION").into();
        bot_msg::Info::new(
            "Parlour".into(),
            version,
            "the Parlour project".into(),
            Vec::new(),
        )
        .into()
    }

    /// Takes a line from the frontend. Blank lines and unknown types and fields are ignored.
    ///
    /// # Errors
    /// If the line is no message, or one that cannot be carried out. Nothing has then changed.
    pub fn hear(&mut self, line: &str) -> Result<Reply> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return Ok(Reply::Nothing);
        }
        let mut fields: Map<String, Value> =
            serde_json::from_str(line).context("not a JSON object")?;
        let Some(Value::String(kind)) = fields.remove("type") else {
            bail!("the message has no \"type\" string");
        };
        // The bot plays the same under any randomizer, also one that the `tbp` crate does not know.
        fields.remove("randomizer");
        self.handle_message(&kind, fields.into())
            .with_context(|| format!("in \"{kind}\""))
    }

    fn handle_message(&mut self, kind: &str, fields: Value) -> Result<Reply> {
        match (kind, &mut self.state) {
            ("rules", _) => return Ok(Reply::Send(bot_msg::Ready::new().into())),
            ("quit", _) => return Ok(Reply::Quit),
            ("start", state) => *state = Some(GameState::new(serde_json::from_value(fields)?)?),
            ("stop", state) => *state = None,
            ("suggest" | "play", None) => bail!("no game has been started"),
            ("suggest", Some(state)) => {
                return Ok(Reply::Send(state.suggest(&mut self.thinker)?.into()));
            }
            ("play", Some(state)) => state.play(&serde_json::from_value::<Play>(fields)?.mv)?,
            ("new_piece", Some(state)) => {
                check_queue(state.queue.len() + 1)?;
                let NewPiece { piece, .. } = serde_json::from_value(fields)?;
                state.queue.push_back(same_name(&piece)?);
            }
            _ => {}
        }
        Ok(Reply::Nothing)
    }
}

impl GameState {
    fn new(start: Start) -> Result<Self> {
        let mut position = Position::new(Board::default());
        let (width, height) = (position.board.width(), position.board.height());
        let rows = start.board.len();
        ensure!(
            rows == usize::from(height),
            "the board has {rows} rows, and not {height}"
        );
        for (y, row) in (0..).zip(&start.board) {
            ensure!(
                row.len() == usize::from(width),
                "row {y} has {} cells, and not {width}",
                row.len()
            );
            for (x, cell) in (0..).zip(row) {
                position.board.set(x, y, cell.is_some())?;
            }
        }
        position.hold = start.hold.as_ref().map(same_name).transpose()?;
        position.combo = start.combo.try_into().unwrap_or(u16::MAX);
        position.back_to_back = start.back_to_back;
        check_queue(start.queue.len())?;
        let queue = start.queue.iter().map(same_name).collect::<Result<_>>()?;
        Ok(Self { position, queue })
    }

    fn suggest(&self, thinker: &mut Thinker) -> Result<bot_msg::Suggestion> {
        let known = self.queue.iter().take(usize::from(MAX_PREVIEWS) + 1);
        let known = Vec::from_iter(known.copied());
        let as_move = |at: Placement| {
            let place = PieceLocation::new(
                same_name(&at.piece)?,
                same_name(&at.facing)?,
                at.x.into(),
                at.y.into(),
            );
            Ok(Move::new(place, same_name(&at.spin)?))
        };
        let (best, nodes) = thinker.think(self.position, &known)?;
        let moves = best.into_iter().map(as_move).collect::<Result<_>>()?;
        let mut suggestion = bot_msg::Suggestion::new(moves);
        suggestion.move_info.nodes = Some(nodes.into());
        Ok(suggestion)
    }

    /// The frontend is the judge of what can be reached, so any place that fits will do.
    fn play(&mut self, Move { location, spin, .. }: &Move) -> Result<()> {
        let piece = same_name(&location.kind)?;
        ensure!(!self.queue.is_empty(), "the queue is empty");
        let mut position = self.position;
        let used = position.select(piece, self.queue.iter().copied());
        let used = used.with_context(|| {
            format!("{piece} is neither the current piece nor what a hold would bring out")
        })?;
        let (x, y) = (location.x, location.y);
        let narrow = |number: i32| number.try_into().unwrap_or(i8::MAX);
        let mut at = Placement::new(
            piece,
            same_name(&location.orientation)?,
            narrow(x),
            narrow(y),
        );
        at.spin = same_name(spin)?;
        position
            .lock(at)
            .with_context(|| format!("{piece} does not fit at ({x}, {y})"))?;
        self.position = position;
        self.queue.drain(..used);
        Ok(())
    }
}

fn check_queue(pieces: usize) -> Result<()> {
    ensure!(
        pieces <= MAX_QUEUE,
        "the queue has more than {MAX_QUEUE} pieces"
    );
    Ok(())
}

/// Converts between the two crates' pieces, facings and spins, which have the same names in JSON.
fn same_name<A: Serialize, B: DeserializeOwned>(value: &A) -> Result<B> {
    let name = serde_json::to_value(value)?;
    B::deserialize(&name).map_err(|cause| anyhow!("{name} is not allowed here: {cause}"))
}
