//! Reads a Minesweeper video, reviews it, and writes it as EVF, which must keep its figures.
#![no_main]

use mines_core::{Review, Statistics};
use mines_video::Video;

fn statistics(video: &Video) -> Statistics {
    let replay = video.replay();
    Statistics::of(replay.start(), replay.actions().copied()).unwrap()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(video) = Video::read(bytes) else {
        return;
    };
    let replay = video.replay();
    let review = Review::within(replay.start(), replay.actions().copied(), 200_000).unwrap();
    for risk in review.risks {
        assert!(risk.risk > 0.0 && risk.least_risk <= risk.risk + 1e-9 && risk.risk <= 1.0);
    }
    for written in Video::from_replay(replay).iter().chain([&video]) {
        let again = Video::read(&written.to_evf()).unwrap();
        assert_eq!(again.board(), video.board());
        assert_eq!(statistics(&again), statistics(&video));
    }
});
