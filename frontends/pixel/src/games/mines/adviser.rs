//! Works out hints, chances, autoplay's moves and reviews on another thread, so that a tangled
//! board never holds up the window.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use mines_core::{Action, Analysis, AnalysisError, Bot, Hint};

use super::marks;
use super::model::Mines;
use super::review::Page;
use crate::Driver;

/// Nearly every answer comes within this, and so is in the same frame as its question.
const WAIT: Duration = Duration::from_millis(6);

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Hint,
    Chances,
    Move,
    Review,
}

enum Answer {
    Hint(Option<Hint>),
    Chances(Result<Analysis, AnalysisError>),
    Move(Option<Action>),
    Review(Option<Box<Page>>),
}

/// It takes one question at a time.
#[derive(Default)]
pub struct Adviser {
    waiting: Vec<Question>,
    /// The question is `None` if the board has changed since it was asked.
    running: Option<(Option<Question>, Receiver<Answer>)>,
}

impl Adviser {
    pub fn ask(&mut self, question: Question) {
        if !self.questions().any(|it| it == question) {
            self.waiting.insert(0, question);
        }
    }

    /// Drops the questions about a board that has changed.
    pub fn forget(&mut self) {
        self.waiting.clear();
        (self.running.iter_mut()).for_each(|(question, _)| *question = None);
    }

    pub fn is_busy(&self) -> bool {
        self.questions().next().is_some()
    }

    fn questions(&self) -> impl Iterator<Item = Question> {
        let running = self.running.as_ref().and_then(|it| it.0);
        self.waiting.iter().copied().chain(running)
    }
}

impl Driver<Mines> {
    /// Shows the answers that come soon enough. Call it again while the adviser is busy.
    pub(super) fn take_advice(&mut self) {
        while self.screen.adviser.is_busy() {
            let Some((question, receiver)) = self.screen.adviser.running.take() else {
                let next = self.screen.adviser.waiting.pop();
                self.screen.adviser.running = next.map(|it| (Some(it), self.work_out(it)));
                continue;
            };
            match receiver.recv_timeout(WAIT) {
                Err(RecvTimeoutError::Timeout) => {
                    return self.screen.adviser.running = Some((question, receiver));
                }
                Ok(answer) if question.is_some() => self.follow(answer),
                _ => {}
            }
            self.redraw();
        }
    }

    fn work_out(&self, question: Question) -> Receiver<Answer> {
        let ((sender, receiver), view) = (mpsc::channel(), self.view().clone());
        let replay = (question == Question::Review).then(|| self.attempt.recorder.replay());
        thread::spawn(move || {
            drop(sender.send(match question {
                Question::Hint => Answer::Hint(view.hint()),
                Question::Chances => Answer::Chances(view.analyze()),
                Question::Move => Answer::Move(Bot::Strong.pick(&view)),
                Question::Review => Answer::Review(replay.and_then(Page::open).map(Box::new)),
            }));
        });
        receiver
    }

    fn follow(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(hint) => {
                if let Some(&(pos, _)) = marks::of_hint(hint.as_ref()).first() {
                    let grid = self.grid();
                    self.screen.cursor.go(pos, &grid);
                }
                self.hint = hint;
            }
            Answer::Chances(chances) => {
                self.screen.chances = self.screen.shows_chances.then_some(chances);
            }
            Answer::Move(action) => match action.filter(|_| self.autoplay) {
                Some(Action::Reveal(pos)) => self.act(Action::Reveal, pos),
                Some(action) => drop(self.play(action)),
                None => {}
            },
            Answer::Review(page) => {
                self.screen.review = page.map(|page| *page);
                self.show_risk();
            }
        }
    }
}
