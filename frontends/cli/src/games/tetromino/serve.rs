use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tbp::BotMessage;
use tetromino_core::Bot;

use super::{Reply, Session, Thinker};

/// The most bytes in a line of the protocol.
pub const MAX_LINE: u64 = 1 << 20;

#[derive(Debug, clap::Args)]
pub struct Serve {
    /// About how many stacks the bot judges in looking ahead, for each suggestion
    #[arg(long, value_name = "N", default_value_t = 5000)]
    effort: u32,
    /// About how many milliseconds of one core it uses for each suggestion, in place of an effort
    #[arg(long, value_name = "T", conflicts_with = "effort", value_parser = think_time)]
    think_ms: Option<Duration>,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let mut session = Session::new(match self.think_ms {
            Some(time) => Thinker::timed(time),
            None => Thinker::new(Bot::default().effort(self.effort)),
        });
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        send(&Session::info())?;
        for number in 1_u64.. {
            let place = || format!("standard input, line {number}");
            bytes.clear();
            let length = (&mut input)
                .take(MAX_LINE + 1)
                .read_until(b'\n', &mut bytes)
                .with_context(place)?;
            if length == 0 {
                break;
            }
            ensure!(
                length as u64 <= MAX_LINE,
                "{}: longer than {MAX_LINE} bytes",
                place()
            );
            ensure!(
                !bytes.contains(&0),
                "{}: the protocol is UTF-8, and this is UTF-16 or not text",
                place()
            );
            for line in String::from_utf8_lossy(&bytes).split('\r') {
                match session.hear(line).with_context(place)? {
                    Reply::Nothing => {}
                    Reply::Send(message) => send(&message)?,
                    Reply::Quit => return Ok(()),
                }
            }
        }
        Ok(())
    }
}

fn think_time(millis: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(
        millis.parse::<f64>()? / 1000.0,
    )?)
}

fn send(message: &BotMessage) -> Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{}", serde_json::to_string(message)?)?;
    Ok(output.flush()?)
}
