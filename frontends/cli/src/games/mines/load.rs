//! Reads boards in every form that `generate` writes, and recorded games.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use mines_core::{Action, Board, Game, GridError, MAX_SIDE, Pos};
use mines_video::{GameId, Video, VideoError};
use parlour_files::{Decoding, has_extension, parse_bytes};
use parlour_game::{Replay, ReplayError};
use serde::Deserialize;

use super::generate::HEADING;
use crate::Point;

const VIDEO_EXTENSIONS: [&str; 8] = ["evf", "evfs", "avf", "rmv", "mvf", "rawvf", "umf", "fsvf"];

/// A board, and what else its file tells of it.
pub struct Loaded {
    /// Where the mines are.
    pub board: Board,
    /// The first click.
    pub start: Option<Pos>,
    /// Whether it was written as a game ID.
    pub is_game_id: bool,
    /// The game that was played on it.
    pub played: Option<Played>,
}

/// A recorded game.
pub enum Played {
    /// Another program's.
    Video(Box<Video>),
    /// Our own, which has been checked to play.
    Replay(Box<Replay<Game>>),
}

/// The part of `generate`'s JSON that is read.
#[derive(Deserialize)]
struct Dealt {
    rows: Board,
    /// Other programs may mean something else by it.
    #[serde(default)]
    start: serde_json::Value,
}

/// The boards in a file; at least one.
pub fn load(path: &Path, decoding: Decoding) -> Result<Vec<Loaded>> {
    Ok(parse_bytes(path, |bytes| parse(&bytes, path, decoding))?)
}

/// The recorded game in a file.
pub fn load_game(path: &Path, decoding: Decoding) -> Result<Played> {
    Ok(parse_bytes(path, |bytes| {
        match recorded(&bytes, decoding) {
            Ok(played) => Ok(played),
            Err(_) if boards(&bytes, false, decoding).is_ok() => {
                bail!("this is a board with no clicks, and not a video or a replay")
            }
            Err(error) => Err(error),
        }
    })?)
}

/// The boards in some bytes; at least one.
///
/// The content decides, since standard input has no name. The name only picks the error to report.
///
/// # Errors
/// If they are in no known form, or make no board.
pub fn parse(bytes: &[u8], name: &Path, decoding: Decoding) -> Result<Vec<Loaded>> {
    let no_game = match recorded(bytes, decoding) {
        Ok(played) => return Ok(vec![played.loaded()?]),
        Err(error) => error,
    };
    let named_mbf = has_extension(name, "mbf");
    let is_meant_as_game = no_game.downcast_ref() != Some(&VideoError::NotAVideo) && !named_mbf
        || VIDEO_EXTENSIONS.iter().any(|it| has_extension(name, it));
    boards(bytes, named_mbf, decoding)
        .map_err(|error| if is_meant_as_game { no_game } else { error })
}

fn recorded(bytes: &[u8], decoding: Decoding) -> Result<Played> {
    match Replay::<Game>::from_bytes(bytes) {
        Ok(replay) => Ok(replay.play().map(|_| Played::Replay(replay.into()))?),
        Err(ReplayError::NotAReplay) => {
            let decode = |name: &[u8]| {
                (decoding.decode(name)).unwrap_or_else(|_| String::from_utf8_lossy(name).into())
            };
            Ok(Played::Video(Video::read_with(bytes, decode)?.into()))
        }
        Err(error) => Err(error.into()),
    }
}

impl Played {
    /// Its start and its actions.
    pub fn replay(&self) -> &Replay<Game> {
        match self {
            Self::Video(video) => video.replay(),
            Self::Replay(replay) => replay,
        }
    }

    fn loaded(self) -> Result<Loaded> {
        let end = self.replay().play()?;
        let first_reveal = self.replay().actions().find_map(|action| match *action {
            Action::Reveal(pos) => Some(pos),
            _ => None,
        });
        let board = end
            .board()
            .context("the game has no board, since no cell was revealed")?;
        let start = end.view().start().or(first_reveal);
        Ok(Loaded {
            played: Some(self),
            ..Loaded::new(board.clone(), start)
        })
    }
}

impl Loaded {
    fn new(board: Board, start: Option<Pos>) -> Self {
        let is_safe = |&at: &Pos| at.is_within(board.width(), board.height()) && !board.is_mine(at);
        Self {
            start: start.filter(is_safe),
            board,
            is_game_id: false,
            played: None,
        }
    }
}

impl From<Dealt> for Loaded {
    fn from(dealt: Dealt) -> Self {
        Self::new(dealt.rows, serde_json::from_value(dealt.start).ok())
    }
}

fn boards(bytes: &[u8], named_mbf: bool, decoding: Decoding) -> Result<Vec<Loaded>> {
    let from_text = decoding.decode(bytes).map(|text| {
        match text.trim_start().lines().next().unwrap_or_default() {
            first if first.starts_with('{') => json_lines(&text),
            first if first.starts_with('[') => json_array(&text),
            first if GameId::is_like(first) => game_ids(&text),
            _ => grids(&text),
        }
    });
    if let Ok(Ok(boards)) = from_text {
        return Ok(boards);
    }
    match (Board::from_mbf(bytes), from_text) {
        (Ok(board), _) => Ok(vec![Loaded::new(board, None)]),
        (Err(error), _) if named_mbf => Err(error.into()),
        (Err(error), Err(not_text)) => Err(error).context(format!("{not_text}; read as .mbf")),
        (Err(_), Ok(refused)) => refused,
    }
}

fn json_lines(text: &str) -> Result<Vec<Loaded>> {
    let records = serde_json::Deserializer::from_str(text).into_iter::<Dealt>();
    records.map(|record| Ok(record?.into())).collect()
}

fn json_array(text: &str) -> Result<Vec<Loaded>> {
    let records: Vec<Dealt> = serde_json::from_str(text)?;
    ensure!(!records.is_empty(), "the list has no boards");
    Ok(records.into_iter().map(Loaded::from).collect())
}

fn game_ids(text: &str) -> Result<Vec<Loaded>> {
    let lines = (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty());
    let read = |(number, line): (usize, &str)| {
        let id: GameId = line.parse().with_context(|| format!("line {number}"))?;
        Ok(Loaded {
            is_game_id: true,
            ..Loaded::new(id.board, id.start)
        })
    };
    lines.map(read).collect()
}

/// One grid, or several with a heading above each.
fn grids(text: &str) -> Result<Vec<Loaded>> {
    let (mut boards, mut start) = (Vec::new(), None);
    let (mut rows, mut filled, mut heading_line) = (String::new(), 0, 0);
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim_start().starts_with(HEADING) {
            if heading_line > 0 || !rows.trim().is_empty() {
                boards.push(Loaded::new(grid(&rows, heading_line)?, start));
            }
            rows.clear();
            filled = 0;
            heading_line = number;
            let point = line
                .split_whitespace()
                .skip_while(|&it| it != "start")
                .nth(1);
            start = point.and_then(|it| it.parse::<Point>().ok()).map(Pos::from);
        } else {
            rows.extend([line, "\n"]);
            filled += usize::from(!line.trim().is_empty());
            if filled > MAX_SIDE.into() {
                break;
            }
        }
    }
    boards.push(Loaded::new(grid(&rows, heading_line)?, start));
    Ok(boards)
}

/// Errors count lines from the top of the file, not from the heading.
fn grid(rows: &str, heading_line: usize) -> Result<Board> {
    rows.parse().map_err(|mut error| match &mut error {
        GridError::Character { line, .. } | GridError::Ragged { line, .. } => {
            *line += heading_line;
            error.into()
        }
        _ if heading_line > 0 => anyhow::Error::new(error).context(format!("line {heading_line}")),
        _ => error.into(),
    })
}
