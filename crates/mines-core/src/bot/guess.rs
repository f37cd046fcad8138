//! Chooses a guess: exactly where that can be done, and otherwise by looking a move ahead.

use parlour_game::Effort;

use super::fifty_fifty::{self, Finding};
use super::odds::Odds;
use super::{Bot, candidates, endgame, look_ahead};
use crate::Pos;
use crate::analysis::Reasoner;

/// Counting 50/50s stops here, and so does looking ahead, which matters only on large boards.
const EFFORT: u32 = 2_000_000;

/// A cell to open and its chance of a mine, where every certain cell has been decided and none is
/// safe. It is `None` if no cell is unknown, or the position cannot be counted.
pub(crate) fn best_guess(
    reasoner: &mut Reasoner,
    bot: Bot,
    effort: &mut Effort,
) -> Option<(Pos, f64)> {
    let odds = Odds::of(reasoner, effort)?;
    let pos = match bot {
        Bot::Fast => candidates::safest(reasoner, &odds),
        Bot::Strong => strongest(reasoner, &odds),
    }?;
    Some((pos, odds.mine(pos)))
}

fn strongest(reasoner: &mut Reasoner, odds: &Odds) -> Option<Pos> {
    let influence = match fifty_fifty::find(reasoner, odds, &mut Effort(EFFORT / 2)) {
        Finding::Unavoidable(pos) => return Some(pos),
        Finding::Influence(influence) => influence,
    };
    if let Some(pos) = endgame::solve_pocket(reasoner, odds) {
        return Some(pos);
    }
    let shortlist = candidates::shortlist(reasoner, odds, &influence);
    let likely = look_ahead::best(reasoner, odds, &shortlist, &mut Effort(EFFORT))?;
    reasoner.read_frontier(None);
    Some(endgame::solve(reasoner, odds, likely).unwrap_or(likely))
}
