//! Reads and plays a replay's file: as it is, and with its length and checksum put right.
#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use parlour_game::{Playback, Portable, Replay, ReplayError, game_of};

const MAGIC: &[u8] = b"Parlour replay\n";

fn check<G: Portable>(file: &[u8]) {
    let Ok(replay) = Replay::<G>::from_bytes(file) else {
        return;
    };
    assert_eq!(game_of(file), Ok(G::NAME));
    let written = replay.to_bytes().unwrap();
    assert_eq!(Replay::from_bytes(&written).as_ref(), Ok(&replay));

    let Ok(verdict) = replay.check() else { return };
    let end = replay.play().unwrap();
    assert_eq!(verdict.outcome, end.outcome());
    assert!(!verdict.is_ranked() || end.is_over() && !verdict.outcome.helped);

    let duration = replay.duration();
    let mut playback = Playback::new(replay).unwrap();
    for time in [duration / 2, duration / 3, duration] {
        playback.seek(time);
    }
    assert_eq!(playback.game(), &end);
}

fn check_all(file: &[u8]) {
    check::<mines_core::Game>(file);
    check::<wordsearch_core::Game>(file);
    check::<tetromino_core::Game>(file);
    check::<tetromino_core::versus::Match>(file);
    check::<mahjong_core::Game>(file);
    check::<shell_core::Game>(file);
    check::<wordguess_core::Game>(file);
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    check_all(file);
    if let Some(body) = file.get(MAGIC.len() + 4..file.len().saturating_sub(4)) {
        let length = (body.len() as u32).to_le_bytes();
        let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(body);
        let sealed = [MAGIC, &length, body, &crc.to_le_bytes()].concat();
        assert!(!matches!(
            game_of(&sealed),
            Err(ReplayError::NotAReplay | ReplayError::Cut(_) | ReplayError::Damaged)
        ));
        if sealed != file {
            check_all(&sealed);
        }
    }
});
