//! A digest of a game, for finding out that two machines have gone out of step.

use crate::{Game, Piece, Status};

/// Mixes in whole numbers, so that neither byte order nor pointer width has a say.
struct Digest(u64);

impl Digest {
    /// Each step can be undone, so a change to any one number changes the result.
    fn add(&mut self, numbers: impl IntoIterator<Item = u64>) {
        for number in numbers {
            let mixed = (self.0 ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.0 = mixed ^ mixed >> 29;
        }
    }

    fn add_bytes<const N: usize>(&mut self, bytes: [u8; N]) {
        const { assert!(N <= 8) };
        self.add([bytes
            .iter()
            .fold(0, |word, &byte| word << 8 | u64::from(byte))]);
    }

    fn add_pieces(&mut self, pieces: &[Piece]) {
        self.add([pieces.len() as u64]);
        self.add(pieces.iter().map(|&piece| piece as u64));
    }
}

impl Game {
    /// A digest of all that play changes, down to the timers and the pieces to come. It is the
    /// same on every platform and in every release. It leaves out the config, and is no defence
    /// against forgery.
    pub fn checksum(&self) -> u64 {
        let Self {
            origin,
            view,
            dealer,
            digger,
            controller,
            timers,
            footing: _,
        } = self;
        let (position, stack) = (&view.position, usize::from(view.board().stack_height()));
        let column = |column: Option<u8>| column.unwrap_or(u8::MAX);
        let status = match view.status {
            Status::Playing => 0,
            Status::Won => 1,
            Status::Lost(cause) => 2 + cause as u8,
        };

        let mut digest = Digest(1);
        digest.add([stack as u64, view.score, position.combo.into()]);
        digest.add((0..stack).step_by(4).map(|y| position.board.four_rows(y)));
        digest.add(view.paint.0[..stack].iter().copied());
        digest.add([view.lines, view.pieces, view.frames].map(u64::from));
        digest.add_bytes([
            status,
            position.back_to_back.into(),
            view.hold_used.into(),
            view.helped.into(),
            view.garbage.len() as u8,
        ]);
        digest.add_bytes(view.falling.map_or([u8::MAX; 5], |at| {
            [
                at.piece as u8,
                at.facing as u8,
                at.x as u8,
                at.y as u8,
                at.spin as u8,
            ]
        }));
        for attack in &view.garbage {
            digest.add_bytes([attack.lines, column(attack.hole)]);
        }
        let given = &origin.queue[dealer.given.into()..];
        for pieces in [position.hold.as_slice(), &view.next, given, &dealer.bag] {
            digest.add_pieces(pieces);
        }
        digest.add([&dealer.stream, &digger.stream].map(|stream| stream.clone().next_u64()));

        let [left, right] = controller.repeat_in;
        digest.add_bytes([
            column(digger.column),
            digger.run,
            left,
            right,
            controller.right_is_later.into(),
        ]);
        digest.add([controller.down.into(), controller.kept.into(), timers.entry].map(u64::from));
        digest.add([timers.fall.into()]);
        digest.add_bytes([
            timers.rest,
            timers.lowest as u8,
            timers.landed.into(),
            timers.restarts,
        ]);
        digest.0
    }
}
