//! The stored forms of a replay, which began with format 2.
//!
//! A file is [`MAGIC`], the length of the body, the body, and the CRC-32 of the body. Both numbers
//! have four bytes, the lowest first. The body is [`Stored`] in postcard.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{MAX_REPLAY_BYTES, Replay, ReplayError, Run};
use crate::format::Version;
use crate::{Action, Portable};

pub(super) const VERSION: u32 = 2;
const MAGIC: &[u8] = b"Parlour replay\n";
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Replay", bound = "")]
struct Stored<'a, G: Portable> {
    version: Version<VERSION>,
    game: Cow<'a, str>,
    /// A save, with a version of its own.
    start: Cow<'a, G>,
    actions: Cow<'a, [Run<G::Action>]>,
}

/// The [name](crate::Game::NAME) of the game that a replay's file is of.
///
/// # Errors
///
/// If it is no replay, is too large, cut or damaged, or is of a later format.
pub fn game_of(file: &[u8]) -> Result<&str, ReplayError> {
    name_in(body_of(file)?)
}

impl<G: Portable> Replay<G> {
    /// The replay as a file.
    ///
    /// # Errors
    ///
    /// If it is past a limit, so that it could not be read again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        self.check_length()?;
        let body = postcard::to_allocvec(self).map_err(|_| ReplayError::Invalid)?;
        let [length, crc] = [body.len() as u32, CRC.checksum(&body)].map(u32::to_le_bytes);
        let file = [MAGIC, &length, &body, &crc].concat();
        if file.len() > MAX_REPLAY_BYTES {
            return Err(ReplayError::TooLarge);
        }
        Ok(file)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. It does not yet play the actions.
    ///
    /// # Errors
    ///
    /// Those of [`game_of`], or if it is of another game, too long, or not valid.
    pub fn from_bytes(file: &[u8]) -> Result<Self, ReplayError> {
        let body = body_of(file)?;
        check_name::<G>(name_in(body)?)?;
        match postcard::take_from_bytes::<Stored<G>>(body) {
            Ok((stored, [])) => stored.load(),
            _ => Err(ReplayError::Invalid),
        }
    }
}

fn body_of(file: &[u8]) -> Result<&[u8], ReplayError> {
    let cut = || ReplayError::Cut(file.len());
    let rest = match file.strip_prefix(MAGIC) {
        Some(_) if file.len() > MAX_REPLAY_BYTES => return Err(ReplayError::TooLarge),
        Some(rest) => rest,
        None if !file.is_empty() && MAGIC.starts_with(file) => return Err(cut()),
        None => return Err(ReplayError::NotAReplay),
    };
    let (length, rest) = rest.split_first_chunk().ok_or_else(cut)?;
    let (body, crc) = rest.split_last_chunk().ok_or_else(cut)?;
    let length = u32::from_le_bytes(*length) as usize;
    match CRC.checksum(body).to_le_bytes() == *crc {
        true if body.len() == length => Ok(body),
        false if body.len() < length => Err(cut()),
        _ => Err(ReplayError::Damaged),
    }
}

fn name_in(body: &[u8]) -> Result<&str, ReplayError> {
    match postcard::take_from_bytes(body) {
        Ok((VERSION, rest)) => postcard::from_bytes(rest).map_err(|_| ReplayError::Invalid),
        Ok((version, _)) => Err(ReplayError::Version(version)),
        Err(_) => Err(ReplayError::Invalid),
    }
}

fn check_name<G: Portable>(found: &str) -> Result<(), ReplayError> {
    if found == G::NAME {
        return Ok(());
    }
    Err(ReplayError::OtherGame {
        found: String::from_iter(found.chars().take(32)),
        expected: G::NAME.into(),
    })
}

impl<G: Portable> Stored<'_, G> {
    fn load(self) -> Result<Replay<G>, ReplayError> {
        check_name::<G>(&self.game)?;
        let is_run = |(count, action): &Run<G::Action>| {
            *count == 1 || *count > 1 && !action.duration().is_zero()
        };
        if !self.actions.iter().all(is_run) {
            return Err(ReplayError::Invalid);
        }
        let (start, runs) = (self.start.into_owned(), self.actions.into_owned());
        let replay = Replay { start, runs };
        replay.check_length().map(|()| replay)
    }
}

impl<G: Portable> Serialize for Replay<G> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: Version,
            game: G::NAME.into(),
            start: Cow::Borrowed(&self.start),
            actions: Cow::Borrowed(&self.runs),
        };
        stored.serialize(to)
    }
}

impl<'de, G: Portable> Deserialize<'de> for Replay<G> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Stored::deserialize(from)?.load().map_err(de::Error::custom)
    }
}
