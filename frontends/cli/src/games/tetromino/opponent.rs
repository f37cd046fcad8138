//! The frontend's side of the Tetris Bot Protocol: another program as a player.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tetromino_core::{Event, Facing, Game, Piece, Placement, Spin, View};

const PATIENCE: Duration = Duration::from_secs(30);
/// A bot that has no move yet may not have begun to think, so it is asked this often.
const ASKS: usize = 20;

pub struct Opponent {
    process: Child,
    input: ChildStdin,
    lines: Receiver<Vec<u8>>,
    think: Duration,
    /// Whether it knows the game as it stands.
    is_started: bool,
}

#[derive(Deserialize)]
struct Suggestion {
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Move {
    location: Location,
    spin: Spin,
}

#[derive(Deserialize)]
struct Location {
    r#type: Piece,
    orientation: Facing,
    x: i8,
    y: i8,
}

impl Opponent {
    /// Runs a program with its arguments, and agrees the rules with it.
    pub fn start(words: &[String], think: Duration) -> Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.context("it cannot be run")?;
        let (input, output) =
            (process.stdin.take().zip(process.stdout.take())).context("no pipes")?;
        // A thread reads, since a pipe cannot be read with a time limit.
        let (sender, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                let read = output
                    .by_ref()
                    .take(super::serve::MAX_LINE)
                    .read_until(b'\n', &mut line);
                if read.unwrap_or(0) == 0 || sender.send(line).is_err() {
                    return;
                }
            }
        });
        let mut opponent = Self {
            process,
            input,
            lines,
            think,
            is_started: false,
        };
        opponent.expect("info")?;
        opponent.send(&json!({"type": "rules", "randomizer": "seven_bag"}))?;
        opponent.expect("ready")?;
        Ok(opponent)
    }

    /// The first of its moves that the rules allow, if any. It is told what comes of that move.
    pub fn pick(&mut self, game: &Game) -> Result<Option<Placement>> {
        let view = game.view();
        if !std::mem::replace(&mut self.is_started, true) {
            self.send(&start(view))?;
        }
        let played = |at: Placement| {
            let mut after = game.clone();
            after
                .apply(at.into())
                .ok()
                .map(|events| (at, events, after))
        };
        let moves = self.suggest()?;
        let Some((at, events, after)) = moves.iter().flat_map(Move::readings).find_map(played)
        else {
            return Ok(None);
        };
        // The protocol has no message for garbage, so the game is stated afresh.
        if after.status().is_over()
            || events
                .iter()
                .any(|it| matches!(it, Event::GarbageRose { .. }))
        {
            return self.stop().map(|()| Some(at));
        }
        let location = json!({"type": at.piece, "orientation": at.facing, "x": at.x, "y": at.y});
        self.send(&json!({"type": "play", "move": {"location": location, "spin": at.spin}}))?;
        let dealt = 1 + usize::from(view.hold().is_none() && after.view().hold().is_some());
        for piece in &after.view().next()[view.next().len() - dealt..] {
            self.send(&json!({"type": "new_piece", "piece": piece}))?;
        }
        Ok(Some(at))
    }

    /// Ends its game, if it has one.
    pub fn stop(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_started) {
            self.send(&json!({"type": "stop"}))?;
        }
        Ok(())
    }

    fn suggest(&mut self) -> Result<Vec<Move>> {
        for ask in 0..ASKS {
            thread::sleep(self.think.max(Duration::from_millis(ask as u64)));
            self.send(&json!({"type": "suggest"}))?;
            let reply = Suggestion::deserialize(self.expect("suggestion")?);
            let moves = reply.context("its suggestion cannot be read")?.moves;
            if !moves.is_empty() {
                return Ok(moves);
            }
        }
        Ok(Vec::new())
    }

    fn send(&mut self, message: &Value) -> Result<()> {
        let sent = self.input.write_all(format!("{message}\n").as_bytes());
        // As an I/O error, this would pass for our own output being closed.
        ensure!(sent.is_ok(), "it ended before the match did");
        Ok(())
    }

    /// The next message of this type. Others are ignored, as the protocol asks.
    fn expect(&mut self, kind: &str) -> Result<Value> {
        let deadline = Instant::now() + PATIENCE;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let line = match self.lines.recv_timeout(left) {
                Ok(line) if line.trim_ascii().is_empty() => continue,
                Ok(line) => line,
                Err(RecvTimeoutError::Disconnected) => bail!("it ended before it sent \"{kind}\""),
                Err(RecvTimeoutError::Timeout) => break,
            };
            let message: Value =
                serde_json::from_slice(&line).context("it sent a line that is not JSON")?;
            ensure!(
                message["type"] != "error",
                "it refused, for the reason {}",
                message["reason"]
            );
            if message["type"] == kind {
                return Ok(message);
            }
        }
        bail!("it sent no \"{kind}\" in {} seconds", PATIENCE.as_secs())
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        let _perhaps_gone = self.send(&json!({"type": "quit"}));
        for _ in 0..50 {
            if !matches!(self.process.try_wait(), Ok(None)) {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        let _perhaps_gone = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Move {
    /// As it was given, and then with each other spin, since bots differ on those.
    fn readings(&self) -> [Placement; 4] {
        let at = &self.location;
        let at = Placement::new(at.r#type, at.orientation, at.x, at.y);
        [self.spin, Spin::Full, Spin::Mini, Spin::None].map(|spin| Placement { spin, ..at })
    }
}

fn start(view: &View) -> Value {
    let (position, board) = (view.position(), view.board());
    let row =
        |y| Vec::from_iter((0..board.width() as i8).map(|x| board.is_filled(x, y).then_some("G")));
    let queue = Vec::from_iter(
        view.falling()
            .map(|at| at.piece)
            .iter()
            .chain(view.next())
            .copied(),
    );
    // Bags begin at every seventh piece, so the last of the queue tell what the bag still holds.
    let dealt = view.pieces() as usize + usize::from(view.hold().is_some()) + queue.len();
    let drawn = &queue[queue.len() - dealt % 7..];
    let bag = Vec::from_iter(Piece::ALL.into_iter().filter(|it| !drawn.contains(it)));
    json!({
        "type": "start",
        "board": Vec::from_iter((0..board.height() as i8).map(row)),
        "queue": queue,
        "hold": position.hold,
        "combo": position.combo,
        "back_to_back": position.back_to_back,
        "randomizer": {"type": "seven_bag", "bag_state": bag},
    })
}
