//! Watches each shuffle but blinks at every tenth swap: `cargo run -p shell-core --example shell`.

use shell_core::{Action, Config, Event, Game, Phase};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Config::default(), 42)?;
    let (mut believed, mut swaps) = (0, 0);
    while !game.status().is_over() {
        believed = game.view().puppy().unwrap_or(believed);
        let action = match game.view().phase() {
            Phase::Pick => Action::Pick(believed),
            _ => Action::Tick { millis: 16 },
        };
        for event in game.apply(action)? {
            match event {
                Event::Swapped(swap) => {
                    swaps += 1;
                    if swaps % 10 != 0 {
                        believed = swap.follow(believed);
                    }
                }
                Event::Found { points } => println!("Found it: {points} points"),
                Event::Missed => println!("Missed"),
                _ => {}
            }
        }
    }
    println!("Score {}", game.view().score());
    Ok(())
}
