//! Minesweeper, with `ms_toollib` beside it. Its arguments are rows, then columns.

use std::hint::black_box;
use std::time::Instant;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use mines_core::{Action, Board, Bot, Cell, Chance, Config, FirstClick, Game, Logic, Pos, Status};
use parlour_benches::{brisk, in_turn, seeds};

const NO_GUESS_BOARDS: [(&str, Config); 5] = [
    ("beginner", Config::beginner()),
    ("intermediate", Config::intermediate()),
    ("expert", Config::expert()),
    ("30x16-170", Config::custom(30, 16, 170)),
    ("100x100-2000", Config::custom(100, 100, 2000)),
];

fn no_guess(c: &mut Criterion) {
    for (name, config) in NO_GUESS_BOARDS {
        let mut group = c.benchmark_group(format!("mines/no-guess/{name}"));
        let mut seed = seeds();
        group.bench_function("parlour", |b| {
            b.iter(|| Board::generate(&config.no_guess(), seed()).unwrap());
        });

        // Its `laymine_solvable` deals until `is_solvable` passes a board. As it is built here it
        // has a slow random source, so it is given the boards for nothing.
        if config.level().is_some() {
            let (y, x) = (config.centre().y.into(), config.centre().x.into());
            let boards = Vec::from_iter(plain_boards(config).iter().map(peer_board));
            let mut board = in_turn(&boards);
            group.bench_function("ms_toollib", |b| {
                b.iter(|| while !ms_toollib::is_solvable(board(), y, x) {});
            });
        }
    }
}

/// To be compared with the peer's time for any no-guess board of that size.
fn needs(c: &mut Criterion) {
    let boards = [("expert", Config::expert()), NO_GUESS_BOARDS[3]];
    for (name, config) in boards {
        let mut group = c.benchmark_group(format!("mines/no-guess/{name}"));
        for (name, needs) in [
            ("needs-groups", Logic::Groups),
            ("needs-total", Logic::Total),
        ] {
            let mut seed = seeds();
            group.bench_function(name, |b| {
                b.iter(|| Board::generate(&config.needs(needs), seed()).unwrap());
            });
        }
    }
}

/// Finds the slowest of 10,000 boards, and measures that one.
fn slowest(c: &mut Criterion) {
    let time = |seed| {
        let began = Instant::now();
        black_box(Board::generate(&Config::expert().no_guess(), seed).unwrap());
        began.elapsed()
    };
    let slowest_seed = || (0..10_000).max_by_key(|&seed| time(seed).min(time(seed)));
    let mut seed = None;
    c.bench_function("mines/no-guess/expert/slowest-of-10000", |b| {
        let seed = *seed.get_or_insert_with(|| slowest_seed().unwrap());
        b.iter(|| Board::generate(&Config::expert().no_guess(), seed).unwrap());
    });
}

fn plain(c: &mut Criterion) {
    let mut group = c.benchmark_group("mines/plain/expert");
    let mut seed = seeds();
    group.bench_function("parlour", |b| {
        b.iter(|| Board::generate(black_box(&Config::expert()), seed()).unwrap());
    });
}

fn peer_board(board: &Board) -> Vec<Vec<i32>> {
    let value = |pos| {
        if board.is_mine(pos) {
            -1
        } else {
            board.adjacent_mines(pos).into()
        }
    };
    let row = |y| (0..board.width()).map(|x| value(Pos::new(x, y))).collect();
    (0..board.height()).map(row).collect()
}

fn plain_boards(config: Config) -> Vec<Board> {
    let board = |seed| Board::generate(&config, seed).unwrap();
    (0..2000).map(board).collect()
}

fn bbbv(c: &mut Criterion) {
    let boards = plain_boards(Config::expert());
    let peer_boards: Vec<_> = boards.iter().map(peer_board).collect();
    let mut group = c.benchmark_group("mines/3bv/expert");
    let mut board = in_turn(&boards);
    group.bench_function("parlour", |b| b.iter(|| board().bbbv()));
    let mut board = in_turn(&peer_boards);
    group.bench_function("ms_toollib", |b| b.iter(|| ms_toollib::cal_bbbv(board())));
}

/// Plain boards, most of which turn out to need a guess.
fn rate(c: &mut Criterion) {
    let start = Config::expert().centre();
    let boards = plain_boards(Config::expert());
    let mut board = in_turn(&boards);
    c.bench_function("mines/rate/expert", |b| {
        b.iter(|| board().rate(start).unwrap());
    });
}

/// The cells a second should be much the same at both sizes.
fn growth(c: &mut Criterion) {
    let mut group = c.benchmark_group("mines/growth");
    group.sample_size(10);
    for side in [100, 1000] {
        let cells = u32::from(side).pow(2);
        group.throughput(Throughput::Elements(cells.into()));
        let mut seed = seeds();
        group.bench_function(BenchmarkId::new("plain", side), |b| {
            b.iter(|| Board::generate(&Config::custom(side, side, cells / 5), seed()).unwrap());
        });
        let sparse = Config::custom(side, side, cells / 1000);
        let game = Game::new(sparse.start(sparse.centre()), 1).unwrap();
        group.bench_function(BenchmarkId::new("flood", side), |b| {
            b.iter(|| game.clone().apply(Action::Reveal(sparse.centre())).unwrap());
        });
    }
}

/// The game where logic runs out, if at least a quarter of the board is then open.
fn stuck_game(seed: u64) -> Option<Game> {
    let start = Pos::new(3, 3);
    let mut game = Game::new(Config::expert().start(start), seed).unwrap();
    let mut safe = vec![start];
    while !safe.is_empty() && game.status() == Status::Playing {
        for pos in safe {
            // An earlier cell's opening may have taken this one with it.
            let _ = game.apply(Action::Reveal(pos));
        }
        let analysis = game.view().analyze().unwrap();
        let chances = analysis.chances();
        safe = chances
            .filter_map(|(pos, chance)| (chance == Chance::Safe).then_some(pos))
            .collect();
    }
    let open = game
        .view()
        .cells()
        .filter(|(_, cell)| cell.is_open())
        .count();
    (game.status() == Status::Playing && open >= 120).then_some(game)
}

fn probabilities(c: &mut Criterion) {
    const PEER_HIDDEN: i32 = 10;
    let games: Vec<Game> = (0..).filter_map(stuck_game).take(300).collect();
    let peer_cell = |cell: &Cell| match *cell {
        Cell::Open(number) => number.into(),
        _ => PEER_HIDDEN,
    };
    let peer_view = |game: &Game| {
        game.view()
            .rows()
            .map(|row| row.iter().map(peer_cell).collect())
            .collect()
    };
    let peer_views: Vec<Vec<Vec<i32>>> = games.iter().map(peer_view).collect();

    let mut group = c.benchmark_group("mines/probabilities/expert");
    let mut game = in_turn(&games);
    group.bench_function("parlour", |b| b.iter(|| game().view().analyze().unwrap()));
    let mut view = in_turn(&peer_views);
    group.bench_function("ms_toollib", |b| {
        b.iter(|| {
            let mut view = view().clone();
            ms_toollib::mark_board(&mut view, false).unwrap();
            ms_toollib::cal_probability_enum(&view, 99.0)
        });
    });
    group.bench_function("hint", |b| b.iter(|| game().hint()));
}

fn bot(c: &mut Criterion) {
    let config = Config::expert()
        .first_click(FirstClick::Safe)
        .start(Pos::new(0, 0));
    let mut group = c.benchmark_group("mines/bot/expert");
    group.throughput(Throughput::Elements(1));
    for (name, bot) in [("fast", Bot::Fast), ("strong", Bot::Strong)] {
        let mut seed = seeds();
        group.bench_function(name, |b| {
            b.iter(|| bot.play(&mut Game::new(config, seed()).unwrap()));
        });
    }
}

criterion_group! {
    name = benches;
    config = brisk();
    targets = no_guess, needs, slowest, plain, bbbv, rate, growth, probabilities, bot
}
criterion_main!(benches);
