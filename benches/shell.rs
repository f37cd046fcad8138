//! The shell game, which has no peer.

use criterion::{Criterion, criterion_group, criterion_main};
use parlour_benches::{brisk, seeds};
use shell_core::{Action, Config, Game, Phase, Round};

fn shell(c: &mut Criterion) {
    let hardest = Config::default().boxes(9).level(40);
    for (name, config) in [("default", Config::default()), ("hardest", hardest)] {
        let mut seed = seeds();
        c.bench_function(&format!("shell/generate/{name}"), |b| {
            b.iter(|| Round::generate(&config, seed()).unwrap());
        });
    }
    let mut game = Game::new(hardest, 1).unwrap();
    c.bench_function("shell/frame", |b| {
        b.iter(|| match game.view().phase() {
            Phase::Pick => game.apply(Action::Pick(game.round().end())),
            _ => game.apply(Action::Tick { millis: 16 }),
        });
    });
}

criterion_group! {
    name = benches;
    config = brisk();
    targets = shell
}
criterion_main!(benches);
