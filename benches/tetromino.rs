//! Falling blocks: the move generator, the engine beside a peer, and the bot.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use falling_tetromino_engine as peer;
use parlour_benches::{brisk, in_turn, seeds};
use parlour_game::{Effort, Recorder, Replay};
use parlour_seed::Stream;
use tetromino_core::{
    Action, Board, Buttons, Config, FRAMES_PER_SECOND, Game, Generator, Goal, Input, Memo,
    Movement, Pattern, PerfectClear, Piece, Spins,
};

const FRAMES: usize = 100_000;
const BUTTONS: [(Buttons, peer::Button); 7] = [
    (Buttons::LEFT, peer::Button::MoveLeft),
    (Buttons::RIGHT, peer::Button::MoveRight),
    (Buttons::CLOCKWISE, peer::Button::RotateRight),
    (Buttons::ANTICLOCKWISE, peer::Button::RotateLeft),
    (Buttons::SOFT_DROP, peer::Button::DropSoft),
    (Buttons::HARD_DROP, peer::Button::DropHard),
    (Buttons::HOLD, peer::Button::HoldPiece),
];

/// Games in mid-play, one after each of the bot's first pieces.
fn played(config: Config) -> Vec<Game> {
    let mut game = Game::new(config, 1).unwrap();
    let play = |_| {
        game.apply(Action::Place(game.hint().unwrap())).unwrap();
        game.clone()
    };
    (0..500).map(play).collect()
}

fn perft(c: &mut Criterion) {
    use Piece::{I, J, L, O, S, T};
    let mut group = c.benchmark_group("tetromino/perft");
    group
        .sample_size(10)
        .measurement_time(Duration::from_secs(4));
    let spinning = Generator::default().spins(Spins::T);
    for (name, generator) in [
        ("plain", Generator::default()),
        ("t-spins", spinning),
        ("t-spins-srs-plus", spinning.movement(Movement::SrsPlus)),
    ] {
        let count = || generator.perft(&Board::default(), black_box(&[I, O, L, J, S, T]), u64::MAX);
        group.throughput(Throughput::Elements(count().unwrap()));
        group.bench_function(name, |b| b.iter(count));
    }
}

/// Every case of the tests, each with a table that knows nothing.
fn perfect_clears(c: &mut Criterion) {
    let cases = include_str!("../crates/tetromino-core/tests/tetromino/perfect-clears.txt");
    let mut table = vec![Memo::default(); 1 << 16];
    let mut solved = |case: &str| {
        let words: Vec<_> = case.split(' ').collect();
        let (board, rows) = (words[0].parse().unwrap(), words[0].split('/').count() as u8);
        let solver = PerfectClear::new(Generator::default(), board, rows, &mut table);
        let mut solver = solver.unwrap().hold(words[2] == "hold");
        let pattern: Pattern = words[1].parse().unwrap();
        pattern
            .queues()
            .filter(|queue| solver.is_solved_by(queue, &mut Effort(u32::MAX)).unwrap())
            .count()
    };
    let mut group = c.benchmark_group("tetromino/perfect-clear");
    group
        .sample_size(10)
        .bench_function("published-counts", |b| {
            b.iter(|| cases.lines().map(&mut solved).sum::<usize>());
        });
}

fn generator(c: &mut Criterion) {
    let games = played(Config::guideline());
    let mut game = in_turn(&games);
    let mut group = c.benchmark_group("tetromino/generator");
    for (name, spins) in [
        ("placements", Spins::Off),
        ("placements-with-spins", Spins::T),
    ] {
        let generator = Generator::default().spins(spins);
        group.bench_function(name, |b| {
            b.iter(|| generator.placements(game().view().board(), Piece::T).len());
        });
    }
    let hints: Vec<_> = games
        .iter()
        .map(|game| (game.view(), game.hint().unwrap()))
        .collect();
    let mut hint = in_turn(&hints);
    group.bench_function("inputs", |b| {
        b.iter(|| {
            let &(view, target) = hint();
            view.inputs(target).unwrap().len()
        });
    });
}

/// For each frame, the buttons that are down and the change that the peer is told of. A button,
/// picked at random, goes up or down in one frame of `period`.
fn random_input(period: u32) -> Vec<(Buttons, Option<peer::Input>)> {
    let (mut dice, mut down) = (Stream::new(1), Buttons::NONE);
    let frame = |_| {
        let change = dice.choose(&BUTTONS).filter(|_| dice.below(period) == 0);
        let input = change.map(|&(ours, theirs)| {
            if down.contains(ours) {
                down -= ours;
                peer::Input::Deactivate(theirs)
            } else {
                down |= ours;
                peer::Input::Activate(theirs)
            }
        });
        (down, input)
    };
    (0..FRAMES).map(frame).collect()
}

/// Both engines get the same input, report their events, and start a new game when they lose.
/// Neither waits between pieces, so that every frame has a piece to move.
fn frames(c: &mut Criterion) {
    for (name, period) in [("10-changes-a-second", 6), ("60-changes-a-second", 1)] {
        let input = random_input(period);
        let mut group = c.benchmark_group(format!("tetromino/frames/{name}"));
        group.throughput(Throughput::Elements(FRAMES as u64));

        let mut seed = seeds();
        let mut new_game = || Game::new(Config::guideline().clear_delay(0), seed()).unwrap();
        let mut game = new_game();
        group.bench_function("parlour", |b| {
            b.iter(|| {
                for &(down, _) in &input {
                    if black_box(&game.apply(Action::Frame(down))).is_err() {
                        game = new_game();
                    }
                }
            });
        });

        let (mut seed, mut builder) = (seeds(), peer::Game::builder());
        builder
            .spawn_delay(Duration::ZERO)
            .line_clear_duration(Duration::ZERO);
        let mut new_game = || (builder.seed(seed()).build(), Duration::ZERO);
        let (mut game, mut time) = new_game();
        group.bench_function("falling-tetromino-engine", |b| {
            b.iter(|| {
                for &(_, change) in &input {
                    time += Duration::from_nanos(16_666_667);
                    if black_box(&game.update(time, change)).is_err() {
                        (game, time) = new_game();
                    }
                }
            });
        });
    }
}

fn rollback(c: &mut Criterion) {
    let games = played(Config::guideline());
    let mut game = in_turn(&games);
    let mut group = c.benchmark_group("tetromino/rollback");
    group.bench_function("clone", |b| b.iter(|| game().clone()));
    group.bench_function("checksum", |b| b.iter(|| game().checksum()));
}

/// Ten minutes of the bot's play, tapped out at ten button changes a second.
fn ten_minutes() -> Replay<Game> {
    const FRAMES_A_CHANGE: u32 = FRAMES_PER_SECOND / 10;
    let goal = Goal::Frames(600 * FRAMES_PER_SECOND);
    // A soft drop that is held for a tap then moves one row.
    let config = Config::guideline().level_lines(0).soft_drop(1).goal(goal);
    let mut recorder = Recorder::new(Game::new(config.clear_delay(0), 1).unwrap());
    let mut target = None;
    while !recorder.game().status().is_over() {
        let view = recorder.game().view();
        let way = |target: Option<_>| view.inputs(target?).map(|inputs| inputs[0]);
        target = target
            .filter(|_| way(target).is_some())
            .or_else(|| view.hint());
        let input = way(target).unwrap();
        target = target.filter(|_| input != Input::HardDrop);
        for down in [input.button(), Buttons::NONE] {
            for _ in 0..FRAMES_A_CHANGE {
                let _refused_after_the_end = recorder.apply(Action::Frame(down));
            }
        }
    }
    assert_eq!(recorder.game().view().elapsed_millis(), 600_000);
    recorder.replay()
}

fn replay(c: &mut Criterion) {
    let file = ten_minutes().to_bytes().unwrap();
    let check = || Replay::<Game>::from_bytes(black_box(&file))?.check();
    assert!(check().unwrap().is_ranked());
    let name = format!("tetromino/replay/check-ten-minutes-of-{}-bytes", file.len());
    c.bench_function(&name, |b| b.iter(check));
}

fn bot(c: &mut Criterion) {
    let mut group = c.benchmark_group("tetromino/hint");
    for (name, config) in [
        ("guideline", Config::guideline()),
        ("classic", Config::classic()),
        ("research", Config::research()),
    ] {
        let games = played(config);
        let mut game = in_turn(&games);
        group.bench_function(name, |b| b.iter(|| game().hint()));
    }
}

criterion_group! {
    name = benches;
    config = brisk();
    targets = perft, perfect_clears, generator, frames, rollback, replay, bot
}
criterion_main!(benches);
