//! Prints the time and the peak heap of each job, at its usual size and at ten times that:
//! `cargo run --release -p conformance --example growth`.

use std::hint::black_box;
use std::time::Instant;

use parlour_game::Data;
use parlour_seed::Stream;

const RUNS: u32 = 30;

/// Measures the job that `prepare` gives for each scale, over many seeds.
fn row<T, Job: Fn(u64) -> T>(name: &str, prepare: impl Fn(u16) -> Job) {
    print!("| {name} ");
    for scale in [1, 10] {
        let job = prepare(scale);
        let began = Instant::now();
        let heap = allocation_counter::measure(|| {
            (0..RUNS).for_each(|seed| drop(black_box(job(seed.into()))));
        });
        let time = began.elapsed() / RUNS;
        print!("| {time:.1?}, {} KB ", heap.bytes_max.div_ceil(1000));
    }
    println!("|");
}

fn reloading<G: Data>(game: G) -> impl Fn(u64) -> Option<G> {
    move |_| serde_json::from_slice(&serde_json::to_vec(&game).ok()?).ok()
}

/// Words of random letters, with lengths from `shortest` up.
fn words(count: u32, shortest: u32, lengths: u32) -> Vec<String> {
    let mut dice = Stream::new(1);
    let mut word = |length| {
        (0..length)
            .map(|_| char::from(b'a' + dice.below(26) as u8))
            .collect()
    };
    (0..count)
        .map(|index| word(shortest + index % lengths))
        .collect()
}

fn mines() {
    use mines_core::{Bot, Config, Game};
    let config = |scale: u16| {
        let (width, height) = if scale == 1 { (30, 16) } else { (96, 50) };
        Config::custom(width, height, 99 * u32::from(scale))
    };
    let played = move |scale, seed| {
        let mut game = Game::new(config(scale).no_guess(), seed).expect("a valid config");
        Bot::Fast.play(&mut game).expect("a board is found");
        game
    };
    row(
        "Minesweeper, 480 cells: dealt, and won by the fast bot",
        |scale| move |seed| played(scale, seed),
    );
    row("… saved and loaded", |scale| reloading(played(scale, 1)));
}

fn word_search() {
    use wordsearch_core::{Config, Game, WordList};
    let config = |scale: u16| {
        let list = WordList::new(words(20 * u32::from(scale), 4, 6)).expect("valid words");
        let side = if scale == 1 { 15 } else { 47 };
        Config::custom(list).size(side, side)
    };
    row("Word search, 20 words in 225 cells: a puzzle", |scale| {
        let config = config(scale);
        move |seed| Game::new(config.clone(), seed).expect("the words fit")
    });
    row("… saved and loaded", |scale| {
        reloading(Game::new(config(scale), 1).expect("the words fit"))
    });
}

fn mahjong() {
    use mahjong_core::{Action, Config, Deal, Game, Layout, Slot};
    let config = |scale: u16| {
        let slot = |tile: u16| Slot::new(tile / 2 % 10 * 2, tile / 20 * 2, tile % 2);
        Config::custom(Layout::new("", (0..100 * scale).map(slot)).expect("a valid layout"))
    };
    let played = move |scale, seed| {
        let deal = Deal::generate(&config(scale), seed).expect("it can be cleared");
        let mut game = Game::new(config(scale), seed).expect("it can be cleared");
        for &pair in deal.solution() {
            game.apply(Action::Remove(pair)).expect("a true solution");
        }
        game
    };
    row("Mahjong, 100 tiles: a deal", |scale| {
        let config = config(scale);
        move |seed| Deal::generate(&config, seed)
    });
    row("… a hint", |scale| {
        let game = Game::new(config(scale), 1).expect("it can be cleared");
        move |_| game.hint()
    });
    row("… played to the end", |scale| {
        move |seed| played(scale, seed)
    });
    row("… saved and loaded", |scale| reloading(played(scale, 1)));
}

fn word_guessing() {
    use wordguess_core::{Config, Game, WordList};
    row("Word guessing, 10,000 words: a list", |scale| {
        let words = words(10_000 * u32::from(scale), 5, 1);
        move |_| WordList::new(&words[..words.len() / 5], &words)
    });
    row("… a first hint", |scale| {
        let words = words(10_000 * u32::from(scale), 5, 1);
        let list = WordList::new(&words[..words.len() / 5], &words).expect("valid words");
        let game = Game::new(Config::custom(list), 1).expect("a valid config");
        move |_| game.hint()
    });
}

fn main() {
    mines();
    word_search();
    mahjong();
    word_guessing();
    for (name, bytes) in [
        ("mines", size_of::<mines_core::Game>()),
        ("wordsearch", size_of::<wordsearch_core::Game>()),
        ("tetromino", size_of::<tetromino_core::Game>()),
        ("mahjong", size_of::<mahjong_core::Game>()),
        ("shell", size_of::<shell_core::Game>()),
        ("wordguess", size_of::<wordguess_core::Game>()),
    ] {
        println!("{name}-core's Game: {bytes} bytes");
    }
}
