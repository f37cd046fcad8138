//! RMV, after the draft specification in ralokt/rmv_spec.
//!
//! A header gives the size of each section, and the sections follow in that order.

use alloc::string::String;
use alloc::vec::Vec;

use mines_core::{Board, Pos};

use crate::reader::{Reader, Result, invalid, number};
use crate::recording::{Decode, Kind, QuestionMarks, Recording, Track};
use crate::{Credits, VideoError};

/// Version 1 counts pixels from the window's corner, where the board is at this place.
const FIRST_ORIGIN: Pos = Pos::new(12, 56);
const VIENNASWEEPER: u8 = 1;

pub(crate) fn read(bytes: &[u8], decode: Decode) -> Result<Recording> {
    let mut file = Reader::new(bytes, "header");
    let is_first = file.array::<6>()?[5] == 1;
    let [clone, _its_version] = if is_first {
        [VIENNASWEEPER, 0]
    } else {
        file.array()?
    };
    let _file_size = file.u32()?;
    let mut sizes = [0; 9];
    // Only version 1 has the first section, and only version 2 the seventh.
    for size in &mut sizes[if is_first { 0..6 } else { 1..7 }] {
        *size = file.u16()?.into();
    }
    (sizes[7], sizes[8]) = (file.u32()? as usize, file.u16()?.into());
    let mut sizes = sizes.into_iter();
    let mut section = |part| {
        file.part = part;
        Ok::<_, VideoError>(Reader::new(file.take(sizes.next().unwrap_or(0))?, part))
    };
    let (mut result, _version) = (section("result")?, section("program's version")?);
    let (mut player, mut mines) = (section("player's name")?, section("board")?);
    let (mut flags, mut properties) = (section("early flags")?, section("properties")?);
    let (extensions, mut events) = (section("extensions")?, section("events")?);
    section("checksum")?;

    let (began, [columns, rows]) = (mines.u32()?, mines.array()?);
    let board = Board::new(columns.into(), rows.into(), cells(&mut mines)?)?;
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    let (is_utf_8, bbbv, cell_size) = if is_first {
        let bbbv = result.until(b"3BV:").ok().and_then(|_| number(result.rest));
        (properties.u8() == Ok(1), bbbv.unwrap_or(0), 16)
    } else {
        (
            true,
            u16::from_le_bytes(properties.array()?),
            properties.u8()?,
        )
    };
    if cell_size == 0 {
        return Err(invalid("cell size", cell_size));
    }

    let mut track = Track {
        cell_size,
        events: Vec::with_capacity(events.rest.len() / 9),
    };
    if !flags.rest.is_empty() {
        cells(&mut flags)?.for_each(|cell| track.push(0, Kind::EarlyFlag, track.middle(cell)));
    }
    let origin = if is_first {
        FIRST_ORIGIN
    } else {
        Pos::default()
    };
    let claims_win = read_events(&mut events, origin, &mut track)?;

    let mut names: [String; 3] = Default::default();
    for name in names.iter_mut().take(player.u16()?.into()) {
        let bytes = counted(&mut player)?;
        *name = if is_utf_8 {
            String::from_utf8_lossy(bytes).into()
        } else {
            decode(bytes)
        };
    }
    let [player, nickname, country] = names;
    let software = match clone {
        VIENNASWEEPER => "Viennasweeper".into(),
        _ => clone_name(extensions).unwrap_or_default(),
    };
    Ok(Recording {
        credits: Credits {
            player,
            nickname,
            country,
            software,
            began: u64::from(began) * 1_000_000,
            ..Credits::default()
        },
        board,
        track,
        mode: mode.into(),
        question_marks: if question_marks == 0 {
            QuestionMarks::Off
        } else {
            QuestionMarks::On
        },
        stated_bbbv: bbbv.into(),
        claims_win,
    })
}

/// A count, then a column and a row for each cell.
fn cells<'a>(section: &mut Reader<'a>) -> Result<impl Iterator<Item = Pos> + use<'a>> {
    let count = usize::from(section.u16()?);
    let pairs = section.take(2 * count)?.chunks_exact(2);
    Ok(pairs.map(|pair| Pos::new(pair[0].into(), pair[1].into())))
}

/// Bytes after their length.
fn counted<'a>(section: &mut Reader<'a>) -> Result<&'a [u8]> {
    let length = section.u8()?;
    section.take(length)
}

fn clone_name(mut extensions: Reader) -> Option<String> {
    for _ in 0..extensions.u16().ok()? {
        let (key, value) = (
            counted(&mut extensions).ok()?,
            counted(&mut extensions).ok()?,
        );
        if key == b"clone_name" {
            return Some(String::from_utf8_lossy(value).into());
        }
    }
    None
}

/// Says whether they end in a win.
fn read_events(events: &mut Reader, origin: Pos, track: &mut Track) -> Result<bool> {
    let (mut millis, mut at, mut has_begun) = (0_u32, Pos::default(), false);
    loop {
        match (events.u8()?, &mut at) {
            // The oldest files have a timestamp here.
            (0, _) => drop(events.u32()?),
            // A cell's change.
            (9..=14 | 18..=27, _) => drop(events.u16()?),
            (end @ 15..=17, _) => return Ok(end == 16),
            // A short move, in two signed nibbles.
            (28, Pos { x, y }) => {
                let [wait, step] = events.array()?;
                millis = millis.saturating_add(wait.into());
                *x = x.wrapping_add_signed((step.cast_signed() >> 4).into());
                *y = y.wrapping_add_signed(((step << 4).cast_signed() >> 4).into());
                track.push(millis, Kind::Move, at);
            }
            (number, Pos { x, y }) => {
                let kind = Kind::numbered(number).filter(|_| number <= Kind::MiddleUp as u8);
                let kind = kind.ok_or_else(|| invalid("kind of event", number))?;
                let (time, _buttons) = (events.u24()?, events.u8()?);
                (millis, *x) = (time, events.u16()?.wrapping_sub(origin.x));
                *y = events.u16()?.wrapping_sub(origin.y);
                // Recording begins as the first click is let go.
                if !core::mem::replace(&mut has_begun, true) {
                    track.push(millis, Kind::LeftDown, at);
                }
                track.push(millis, kind, at);
            }
        }
    }
}
