//! AVF, which has no specification.
//!
//! After the level and the mines come bytes of no known length, a note in brackets, more such bytes,
//! events of eight bytes, and lines of text. So each part is found by searching for its start.

use alloc::string::String;
use alloc::vec::Vec;

use mines_core::{Board, Config, Pos};
use parlour_seed::Date;

use crate::Credits;
use crate::reader::{Reader, Result, invalid, number};
use crate::recording::{Decode, Kind, QuestionMarks, Recording, Track};

/// From this version on, which is 0.49, the player's name is known to be at the end.
const NAMED_VERSION: u8 = 49;

pub(crate) fn read(bytes: &[u8], decode: Decode) -> Result<Recording> {
    let mut file = Reader::new(bytes, "board");
    let [version, .., level] = file.array::<6>()?;
    let size = match level {
        3 => Config::beginner_8x8(),
        4 => Config::intermediate(),
        5 => Config::expert(),
        _ => {
            let [width, height] = file.array()?.map(|last| u16::from(last) + 1);
            Config::custom(width, height, file.u16()?.into())
        }
    };
    if let side @ 256.. = size.width.max(size.height) {
        return Err(invalid("board's side", side));
    }
    let from_0 = |at: u8| u16::from(at).wrapping_sub(1);
    let mines = file.take(2 * size.mines as usize)?.chunks_exact(2);
    let mines = mines.map(|mine| Pos::new(from_0(mine[1]), from_0(mine[0])));
    let board = Board::new(size.width, size.height, mines)?;

    file.part = "header";
    file.before(5, |it| matches!(it, [_, _, b'[', b'0'..=b'3', b'|']))?;
    let question_marks = match file.array()? {
        [17, _] => QuestionMarks::On,
        [127, _] => QuestionMarks::Off,
        _ => QuestionMarks::Unknown,
    };
    let note = file.until(b"]")?;

    file.part = "events";
    let track = events(&mut file)?;

    file.part = "player's name";
    let mut name = || {
        file.until(b"Skin:")?;
        file.until(b"\r")?;
        file.until(b"\r")
    };
    let player = match name() {
        Err(cut_off) if version >= NAMED_VERSION => return Err(cut_off),
        name => name.map_or(String::new(), |name| decode(name.trim_ascii())),
    };
    let credits = Credits {
        player,
        software: "Arbiter".into(),
        began: (note.split(|&byte| byte == b'|').find_map(micros)).unwrap_or(0),
        ..Credits::default()
    };
    let bbbv = note.rsplit(|&byte| byte == b'B').next().and_then(number);
    Ok(Recording {
        credits,
        board,
        track,
        mode: 0,
        question_marks,
        stated_bbbv: bbbv.unwrap_or(0),
        claims_win: false,
    })
}

fn events(file: &mut Reader) -> Result<Track> {
    let mut track = Track {
        cell_size: 16,
        events: Vec::with_capacity(file.rest.len() / 8),
    };
    // The first is in second 1, and at most 511 pixels from the left.
    file.before(3, |it| matches!(it, [_, 0 | 1, 1]))?;
    loop {
        let [kind, x_high, low, x_low, hundredths, y_high, high, y_low] = file.array()?;
        let [x, y, second] =
            [[x_high, x_low], [y_high, y_low], [high, low]].map(u16::from_be_bytes);
        let Some(seconds) = second.checked_sub(1) else {
            return Ok(track);
        };
        let millis = 1000 * u32::from(seconds) + 10 * u32::from(hundredths);
        let kinds: &[Kind] = match kind {
            1 => &[Kind::Move],
            3 => &[Kind::LeftDown],
            5 => &[Kind::LeftUp],
            9 => &[Kind::RightDown],
            17 | 145 => &[Kind::RightUp],
            33 => &[Kind::MiddleDown],
            65 | 193 => &[Kind::MiddleUp],
            // The kind is a set of bits, and a left click with Shift has those of both buttons.
            11 => &[Kind::BothDown],
            21 => &[Kind::LeftUp, Kind::RightUp],
            _ => return Err(invalid("kind of event", kind)),
        };
        (kinds.iter()).for_each(|&kind| track.push(millis, kind, Pos::new(x, y)));
    }
}

/// The moment of a text such as `18.10.2022.20:15:35:6606`, to the second.
fn micros(text: &[u8]) -> Option<u64> {
    let mut parts = text.split(|byte| b".:".contains(byte)).map(number::<u16>);
    let mut next = || parts.next().flatten();
    let (day, month) = (next()?.try_into().ok()?, next()?.try_into().ok()?);
    let days = u64::try_from(Date::new(next()?, month, day).ok()?.day_number()).ok()?;
    let seconds = [24, 60, 60]
        .into_iter()
        .try_fold(days, |sum, unit| Some(sum * unit + u64::from(next()?)))?;
    Some(seconds * 1_000_000)
}
