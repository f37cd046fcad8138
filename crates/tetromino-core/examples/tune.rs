//! Tunes the bot's weights by self-play, with simultaneous perturbation (SPSA).
//!
//! Each round moves every weight up or down at random, plays that bot against its opposite, and
//! steps towards the one that did better. Run it as
//! `cargo run --release -p tetromino-core --example tune -- ROUNDS [EFFORT] [SEED] [FILE]`.
//! It prints the weights as lines for `src/bot/weights.rs`, and starts from those in FILE, if any.

use std::error::Error;

use parlour_seed::Stream;
use tetromino_core::{Action, Bot, Config, Event, Game, Slot, Weights};

/// The pieces that each bot plays in a round.
const PIECES: u32 = 150;
/// Rounds in which attacks are sent, of every four. In the rest each bot is left alone.
const DUELS_IN_FOUR: u64 = 2;
/// About what a row of cells sends when it is cleared. It is paid when the cells come, and taken
/// back when they go, so that a round's worth does not hang on what is left standing at its end.
const PAR: f64 = 1.6;
/// What losing a game costs, in rows of attack, with the par of the stack that goes with it.
const LOSS: f64 = 45.0;
/// A loss is rare, so each piece that is played on a high stack pays for a share of one. This is
/// the cost at the top of the field, and half way up there is none.
const PERIL: f64 = 1.5;
/// How far a weight steps in the first round for each row of attack, as a share of its nudge.
const LEARNING_RATE: f64 = 0.0012;

/// A bot, with its two games: one that garbage never reaches, and one for duels. They go on from
/// round to round, so that the opening counts no more than it does in a long game.
struct Player {
    games: [Game; 2],
    slots: Vec<Slot>,
}

impl Player {
    /// Plays a piece. Returns what it was worth, and the rows that it sent.
    fn play(&mut self, bot: &Bot, is_duel: bool, seed: u64) -> Result<(f64, u8), Box<dyn Error>> {
        let game = &mut self.games[usize::from(is_duel)];
        let best = bot.pick_with(game.view(), &mut self.slots);
        let (mut worth, mut rows_sent) = (PAR * 4.0 / 10.0, 0);
        for event in game.apply(best.ok_or("no move")?.into())? {
            match event {
                Event::Cleared(clear) if clear.lines() > 0 => {
                    worth += f64::from(clear.attack()) - PAR * f64::from(clear.lines());
                }
                Event::Attacked { sent, .. } => rows_sent = sent,
                Event::GarbageRose { rows } => worth += PAR * 0.9 * f64::from(rows),
                _ => {}
            }
        }
        let over = f64::from(game.view().board().stack_height().saturating_sub(10)) / 10.0;
        worth -= PERIL * over * over;
        if game.status().is_over() {
            (*game, worth) = (new_game(seed)?, worth - LOSS);
        }
        Ok((worth, rows_sent))
    }
}

fn new_game(seed: u64) -> Result<Game, Box<dyn Error>> {
    Ok(Game::new(
        Config::guideline().clear_delay(0).level_lines(0),
        seed,
    )?)
}

/// What each of two bots earns in a round.
fn round(
    players: &mut [Player; 2],
    bots: &[Bot; 2],
    seed: u64,
) -> Result<[f64; 2], Box<dyn Error>> {
    let (is_duel, mut earned) = (seed % 4 < DUELS_IN_FOUR, [0.0; 2]);
    for turn in 0..2 * PIECES as usize {
        let (mover, other) = (turn % 2, 1 - turn % 2);
        let (worth, sent) = players[mover].play(&bots[mover], is_duel, seed)?;
        earned[mover] += worth;
        if is_duel && sent > 0 {
            players[other].games[1].apply(Action::Garbage {
                lines: sent,
                hole: None,
            })?;
        }
    }
    Ok(earned)
}

fn rounded(values: impl IntoIterator<Item = f64>) -> Weights {
    let mut weights = Weights::default();
    for ((_, weight), value) in weights.named().zip(values) {
        *weight = value.round() as i16;
    }
    weights
}

/// The default weights, but for those that `text` gives in lines such as `holes: -300,`.
fn read(text: &str) -> Result<Vec<f64>, Box<dyn Error>> {
    let value = |(name, default): (&str, &mut i16)| {
        let given = text
            .lines()
            .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(": "));
        Ok(given.map_or(Ok(f64::from(*default)), |given| {
            given.trim_end_matches(',').parse()
        })?)
    };
    Weights::default().named().map(value).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u32> = std::env::args()
        .skip(1)
        .take(3)
        .map(|text| text.parse())
        .collect::<Result<_, _>>()?;
    let number = |index: usize, default: u32| numbers.get(index).copied().unwrap_or(default);
    let (rounds, first_seed) = (number(0, 1000), u64::from(number(2, 1_000_000)));
    let bot = Bot::default().effort(number(1, 5000));

    let start = std::env::args()
        .nth(4)
        .map(std::fs::read_to_string)
        .transpose()?;
    let mut values = read(&start.unwrap_or_default())?;
    let nudges: Vec<f64> = values
        .iter()
        .map(|value| 20.0 + value.abs() / 3.0)
        .collect();
    let player = |seed| -> Result<Player, Box<dyn Error>> {
        Ok(Player {
            games: [new_game(seed)?, new_game(seed)?],
            slots: vec![Slot::default(); bot.slots()],
        })
    };
    let mut players = [player(first_seed)?, player(first_seed + 1)?];
    let (mut dice, mut totals) = (Stream::new(first_seed), [0.0; 2]);
    for done in 1..=rounds {
        let seed = first_seed + u64::from(done);
        let steps: Vec<f64> = nudges
            .iter()
            .map(|&nudge| if dice.below(2) == 0 { nudge } else { -nudge })
            .collect();
        let bots = [1.0, -1.0].map(|sign| {
            bot.weights(rounded(
                values
                    .iter()
                    .zip(&steps)
                    .map(|(value, step)| value + sign * step),
            ))
        });
        let [up, down] = round(&mut players, &bots, seed)?;
        let rate = LEARNING_RATE * (1.0 - 0.9 * f64::from(done) / f64::from(rounds));
        for (value, step) in values.iter_mut().zip(&steps) {
            *value += rate * (up - down).clamp(-40.0, 40.0) * step;
        }
        totals[usize::from(seed % 4 < DUELS_IN_FOUR)] += up + down;
        if done % 400 == 0 {
            let [alone, duel] =
                std::mem::take(&mut totals).map(|total| total / f64::from(400 * PIECES));
            eprintln!("round {done}: worth a piece {alone:.3} alone, and {duel:.3} in duels");
        }
    }
    for (name, weight) in rounded(values).named() {
        println!("{name}: {weight},");
    }
    Ok(())
}
