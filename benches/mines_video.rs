//! Reading and reviewing a video, beside `ms_toollib`'s search for the same risks.

use std::path::Path;
use std::{env, fs};

use criterion::{Criterion, criterion_group, criterion_main};
use mines_core::{Action, Bot, Config, Game, Pos, Review, Statistics, Status};
use mines_video::Video;
use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use parlour_benches::{brisk, in_turn};
use parlour_game::Recorder;

/// An expert game that the bot wins, at five clicks a second.
fn won_game(seed: u64) -> Option<Vec<u8>> {
    let config = Config::expert().start(Pos::new(3, 3));
    let mut recorder = Recorder::new(Game::new(config, seed).unwrap());
    while let Some(action) = Bot::Fast.pick(recorder.game().view()) {
        recorder.apply(action).unwrap();
        recorder.apply(Action::Tick { millis: 200 }).unwrap();
    }
    let is_won = recorder.game().status() == Status::Won;
    is_won.then(|| Video::from_replay(&recorder.replay()).unwrap().to_evf())
}

/// The expert videos in the folder that `PARLOUR_VIDEOS` names, as EVF.
fn peoples_games(folder: &Path) -> Vec<Vec<u8>> {
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|it| fs::read(it.unwrap().path()));
    let videos = files.filter_map(|file| Video::read(&file.ok()?).ok());
    let expert = videos.filter(|video| video.board().mine_count() == 99);
    expert.map(|video| video.to_evf()).collect()
}

fn review(c: &mut Criterion) {
    let files = match env::var_os("PARLOUR_VIDEOS") {
        Some(folder) => peoples_games(folder.as_ref()),
        None => (0..).filter_map(won_game).take(8).collect(),
    };
    let mut group = c.benchmark_group("mines/review/expert");
    group.sample_size(10);
    let mut file = in_turn(&files);
    group.bench_function("parlour", |b| {
        b.iter(|| {
            let video = Video::read(file()).unwrap();
            let (start, actions) = (video.replay().start(), || video.replay().actions().copied());
            let board = video.board();
            let shape = [board.openings(), board.islands(), board.zini()];
            (
                shape,
                Statistics::of(start, actions()),
                Review::of(start, actions()),
            )
        });
    });
    for (name, features) in [
        ("ms_toollib", vec!["needless_guess", "high_risk_guess"]),
        ("ms_toollib-statistics-only", vec![]),
    ] {
        let mut file = in_turn(&files);
        group.bench_function(name, |b| {
            b.iter(|| {
                let mut video = EvfVideo::new(file().clone(), "");
                video.parse().unwrap();
                video.data.analyse();
                video.data.analyse_for_features(&features);
                video
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = brisk();
    targets = review
}
criterion_main!(benches);
