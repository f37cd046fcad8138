//! A recorded game.

use alloc::string::String;
use alloc::vec::Vec;

use mines_core::{Action, Board, Config, Game, Status};
use parlour_game::{Game as _, Replay};

use crate::recording::{QuestionMarks, Recording, Track};
use crate::{Format, VideoError, WriteError, avf, evf, mouse, rmv};

/// The most bytes in a video's file: many hours of play.
pub const MAX_VIDEO_BYTES: usize = 16 << 20;

/// Who played a game, with what and when. A text is empty where the file does not tell.
///
/// The texts are a stranger's, and may hold any character.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Credits {
    /// The player's name.
    pub player: String,
    /// What tells the player from others of that name.
    pub nickname: String,
    /// The competition that the game was played for.
    pub tournament: String,
    /// The player's country, as a name or a code.
    pub country: String,
    /// The program that recorded the game.
    pub software: String,
    /// When the game began, in microseconds since 1970, or 0. AVF has it in local time.
    pub began: u64,
}

/// A game of Minesweeper, and the path of the mouse that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Video {
    /// Who played it.
    pub credits: Credits,
    pub(crate) format: Option<Format>,
    pub(crate) board: Board,
    pub(crate) mode: u16,
    /// It plays the same without question marks.
    pub(crate) track: Track,
    pub(crate) replay: Replay<Game>,
}

impl Video {
    /// Reads a file, whose content tells its format. Names are taken to be UTF-8.
    ///
    /// # Errors
    ///
    /// If it is of another format, cut off or damaged.
    pub fn read(bytes: &[u8]) -> Result<Self, VideoError> {
        Self::read_with(bytes, |name| String::from_utf8_lossy(name).into())
    }

    /// [`Video::read`], with a `decode` for the names of older files, whose code page is not stated.
    ///
    /// # Errors
    ///
    /// If it is of another format, cut off or damaged.
    pub fn read_with(bytes: &[u8], decode: impl Fn(&[u8]) -> String) -> Result<Self, VideoError> {
        let format = Format::of(bytes).ok_or(VideoError::NotAVideo)?;
        let mut recording = match format {
            _ if bytes.len() > MAX_VIDEO_BYTES => Err(VideoError::TooLarge),
            Format::Evf(3 | 4) => evf::read(bytes, &decode),
            Format::Avf => avf::read(bytes, &decode),
            Format::Rmv(1 | 2) => rmv::read(bytes, &decode),
            _ => Err(VideoError::Unsupported(format)),
        }?;
        check(&recording)?;
        recording.track.keep_time_rising()?;
        let (replay, status) = play(&recording)?;
        if recording.claims_win && status != Status::Won {
            return Err(VideoError::NotWon);
        }
        let Recording { board, track, .. } = recording;
        let has_questions = replay.start().config().question_marks;
        let side = u32::from(board.width().max(board.height())) * u32::from(track.cell_size);
        let track = match has_questions || side > evf::MAX_PIXELS {
            true => mouse::track_of(&replay, &board).unwrap_or(track),
            false => track,
        };
        Ok(Self {
            credits: recording.credits,
            format: Some(format),
            mode: recording.mode,
            board,
            track,
            replay,
        })
    }

    /// A video of one of our own games, whose pointer jumps from click to click.
    ///
    /// # Errors
    ///
    /// If the replay does not play, or has something that a video cannot hold.
    pub fn from_replay(replay: &Replay<Game>) -> Result<Self, WriteError> {
        let (start, end) = (replay.start(), replay.play()?);
        let board = end.board().ok_or(WriteError::NoBoard)?.clone();
        let (width, height) = (board.width(), board.height());
        if width.max(height) > 255 {
            return Err(WriteError::TooLarge { width, height });
        }
        if *start != start.as_dealt() {
            return Err(WriteError::Partial);
        }
        Ok(Self {
            credits: Credits {
                software: evf::SOFTWARE.into(),
                ..Credits::default()
            },
            format: None,
            mode: evf::mode_of(&end),
            track: mouse::track_of(replay, &board)?,
            board,
            replay: replay.clone(),
        })
    }

    /// The format that it was read from, if it was.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// Where the mines are.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The game, with a [wasted click](Action::WastedClick) for each that the rules refuse.
    pub fn replay(&self) -> &Replay<Game> {
        &self.replay
    }

    /// The bytes of an EVF 4 file.
    pub fn to_evf(&self) -> Vec<u8> {
        evf::write(self)
    }
}

fn check(recording: &Recording) -> Result<(), VideoError> {
    let (stated, found) = (recording.stated_bbbv, recording.board.bbbv());
    if evf::RECURSIVE_MODES.contains(&recording.mode) {
        Err(VideoError::OtherRules(recording.mode))
    } else if stated != 0 && stated != found {
        let figure = "3BV";
        Err(VideoError::BoardDiffers {
            figure,
            stated,
            found,
        })
    } else {
        Ok(())
    }
}

fn play(recording: &Recording) -> Result<(Replay<Game>, Status), VideoError> {
    let Recording { board, track, .. } = recording;
    let attempt = |question_marks| {
        let config = Config::default().question_marks(question_marks).history(0);
        let start = Game::from_board(config, board.clone());
        let start = start.expect("a config with no start and no promise fits any board");
        let mut game = start.clone();
        let actions: Vec<Action> = mouse::play(track, board, &mut game)?;
        Ok((Replay::new(start, actions), game.status()))
    };
    let first = attempt(recording.question_marks == QuestionMarks::On)?;
    let has_ended =
        |status: Status| status == Status::Won || status.is_over() && !recording.claims_win;
    if recording.question_marks != QuestionMarks::Unknown || has_ended(first.1) {
        return Ok(first);
    }
    attempt(true).map(|second| if has_ended(second.1) { second } else { first })
}
