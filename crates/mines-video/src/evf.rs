//! EVF, after the specification in eee555/ms-toollib, whose Chinese text prevails.
//!
//! A header, the names, the mines as a bitmap, and events. Version 3 gives each event's time and
//! place outright. Version 4 gives them as steps from the event before.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mines_core::{Game, Pos, Statistics, Status};

use crate::reader::{Reader, Result, invalid, number};
use crate::recording::{Decode, Kind, QuestionMarks, Recording, Track};
use crate::{Credits, Video, VideoError, bitmap};

pub(crate) const SOFTWARE: &str = concat!("Parlour ", env!("CARGO_PKG_VERSION"));
/// The longest side of a board.
pub(crate) const MAX_PIXELS: u32 = i16::MAX as u32;
pub(crate) const RECURSIVE_MODES: RangeInclusive<u16> = 11..=16;

// The bits of the summary, and of the settings.
const COMPLETED: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;
const NO_QUESTION_MARKS: u8 = 0x80;

const END: u8 = 0;
const PAUSE: u8 = 255;

pub(crate) fn read(bytes: &[u8], decode: Decode) -> Result<Recording> {
    let mut file = Reader::new(bytes, "header");
    let [version, summary, settings, rows, columns] = file.array()?;
    let (mines, cell_size, mode, bbbv) = (file.u16()?, file.u8()?, file.u16()?, file.u16()?);
    if cell_size == 0 {
        return Err(invalid("cell size", cell_size));
    }
    let credits = match version {
        3 => credits_3(&mut file, decode),
        _ => credits_4(&mut file, summary & TRANSCODED != 0),
    }?;

    file.part = "board";
    let cells = file.take((usize::from(rows) * usize::from(columns)).div_ceil(8))?;
    let board = bitmap::unpack(columns.into(), rows.into(), cells)?;
    if board.mine_count() != mines.into() {
        return Err(VideoError::BoardDiffers {
            figure: "mine count",
            stated: mines.into(),
            found: board.mine_count(),
        });
    }

    file.part = "events";
    let events = Vec::with_capacity(file.rest.len() / 6);
    let mut track = Track { cell_size, events };
    let checksum = match version {
        3 => events_3(&mut file, &mut track),
        _ => events_4(&mut file, &mut track),
    }?;
    file.part = "checksum";
    file.take(checksum)?;
    Ok(Recording {
        credits,
        board,
        track,
        mode,
        // Metasweeper has no question marks, and yet leaves the bit clear.
        question_marks: match settings & NO_QUESTION_MARKS {
            0 => QuestionMarks::Unknown,
            _ => QuestionMarks::Off,
        },
        stated_bbbv: bbbv.into(),
        claims_win: summary & COMPLETED != 0,
    })
}

fn credits_3(file: &mut Reader, decode: Decode) -> Result<Credits> {
    let _time = file.u24()?;
    let mut texts: [&[u8]; 8] = Default::default();
    for text in &mut texts {
        *text = file.until(&[0])?;
    }
    let [software, player, tournament, nickname, began, _, country, _] = texts;
    // Only a file that was converted from another format can be in a code page.
    let text = |bytes| str::from_utf8(bytes).map_or_else(|_| decode(bytes), String::from);
    Ok(Credits {
        player: text(player),
        nickname: text(nickname),
        tournament: text(tournament),
        country: text(country),
        software: text(software),
        began: number(began).unwrap_or(0),
    })
}

fn credits_4(file: &mut Reader, is_transcoded: bool) -> Result<Credits> {
    let (_time, country) = (file.u32()?, file.take(2_usize)?);
    let [began, _ended] = [file.array()?, file.array()?].map(u64::from_be_bytes);
    let mut text = || (file.until(&[0])).map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    let software = text()?;
    if is_transcoded {
        let (_transcoder, _first_encoding) = (text()?, text()?);
    }
    let (player, tournament, nickname) = (text()?, text()?, text()?);
    let device = file.u16()?;
    file.take(device)?;
    Ok(Credits {
        player,
        nickname,
        tournament,
        country: String::from_utf8_lossy(country).replace("XX", ""),
        software,
        began,
    })
}

fn kind(number: u8) -> Result<Kind> {
    Kind::numbered(number).ok_or_else(|| invalid("kind of event", number))
}

/// Gives the length of the checksum, as [`events_4`] does.
fn events_3(file: &mut Reader, track: &mut Track) -> Result<u16> {
    loop {
        match file.u8()? {
            END => return Ok(32),
            255 => return Ok(0),
            number => {
                let millis = file.u24()?;
                track.push(millis, kind(number)?, Pos::new(file.u16()?, file.u16()?));
            }
        }
    }
}

fn events_4(file: &mut Reader, track: &mut Track) -> Result<u16> {
    for _metric in 0..file.u16()? {
        file.until(&[0])?;
    }
    let (mut millis, mut at) = (0_u32, Pos::default());
    loop {
        let number = file.u8()?;
        millis = millis.saturating_add(match number {
            END => return file.u16(),
            PAUSE => file.u16()?.into(),
            _ => file.u8()?.into(),
        });
        match number {
            // A pause, or the game's end.
            PAUSE | 81..=83 | 99 => {}
            // A cell's change, and a metric's value as a number or as text.
            100..=121 => drop(file.array::<2>()?),
            200 => drop(file.array::<10>()?),
            201 => drop((file.u16()?, file.until(&[0])?)),
            _ => {
                let kind = kind(number)?;
                at = Pos::new(
                    at.x.wrapping_add(file.u16()?),
                    at.y.wrapping_add(file.u16()?),
                );
                track.push(millis, kind, at);
            }
        }
    }
}

/// The mode of one of our own games: cheat, known board, no-guess, opening first, or standard.
pub(crate) fn mode_of(game: &Game) -> u16 {
    let config = game.config();
    match config.first_click {
        _ if game.view().is_helped() => 2,
        _ if game.seed().is_none() => 1,
        _ if config.hardest_logic().is_some() => 5,
        mines_core::FirstClick::Opening => 4,
        _ => 0,
    }
}

pub(crate) fn write(video: &Video) -> Vec<u8> {
    let Video {
        board,
        credits,
        replay,
        ..
    } = video;
    let actions = || replay.actions().copied();
    let statistics = Statistics::of(replay.start(), actions()).unwrap_or_default();
    let is_won = replay.play().is_ok_and(|end| end.status() == Status::Won);
    let is_transcoded = video.format.is_some();
    let bit = |bit: u8, is_set: bool| bit * u8::from(is_set);
    let summary = bit(COMPLETED, is_won)
        | bit(NO_FLAGS, statistics.clicks.right == 0)
        | bit(TRANSCODED, is_transcoded);

    let (rows, columns) = (board.height() as u8, board.width() as u8);
    let mut file = Vec::from([4, summary, NO_QUESTION_MARKS, rows, columns]);
    file.extend((board.mine_count() as u16).to_be_bytes());
    file.push(video.track.cell_size);
    file.extend(video.mode.to_be_bytes());
    file.extend((statistics.bbbv as u16).to_be_bytes());
    file.extend((statistics.millis as u32).to_be_bytes());
    file.extend(match *credits.country.as_bytes() {
        [a @ b'A'..=b'Z', b @ b'A'..=b'Z'] => [a, b],
        _ => *b"XX",
    });
    let ended = credits.began.saturating_add(1000 * statistics.millis);
    file.extend([credits.began, ended].map(u64::to_be_bytes).as_flattened());
    let transcoder: &[&str] = if is_transcoded {
        &[SOFTWARE, "utf-8"]
    } else {
        &[]
    };
    let names: [&str; 3] = [&credits.player, &credits.tournament, &credits.nickname];
    for text in [&[&*credits.software], transcoder, &names].concat() {
        file.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let none = [0, 0];
    let (device, metrics, checksum) = (none, none, none);
    file.extend([&device, &bitmap::pack(board)[..], &metrics].concat());
    write_events(video, &mut file);
    file.push(END);
    file.extend(checksum);
    file
}

fn write_events(Video { board, track, .. }: &Video, file: &mut Vec<u8>) {
    let size = u16::from(track.cell_size);
    let off_board = Pos::new(board.width() * size, board.height() * size);
    let mut now = track.events.first().map_or(0, |first| first.millis);
    // Readers expect a first event, and one of these kinds.
    let begins = [Kind::Move, Kind::LeftDown, Kind::RightDown, Kind::EarlyFlag];
    if !(track.events.first()).is_some_and(|first| begins.contains(&first.kind)) {
        file.extend([Kind::Move as u8, 0, 0, 0, 0, 0]);
    }
    let mut pointer = Pos::default();
    for event in &track.events {
        let mut wait = event.millis - core::mem::replace(&mut now, event.millis);
        while wait > u8::MAX.into() {
            let pause = u16::try_from(wait).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            wait -= u32::from(pause);
        }
        let at = track.cell(event.at, board).map_or(off_board, |_| event.at);
        file.extend([event.kind as u8, wait as u8]);
        file.extend(at.x.wrapping_sub(pointer.x).to_be_bytes());
        file.extend(at.y.wrapping_sub(pointer.y).to_be_bytes());
        pointer = at;
    }
}
