//! The game's length, when the winner hurries and the loser delays.

use super::{
    moves::for_each_child,
    node::Twins,
    order::Context,
    search::{Candidate, Question, Search, Stop},
    table::Entry,
};
use crate::{Position, Side};

impl Search<'_> {
    pub(super) fn plies(&mut self, position: &Position, winner: Side) -> Result<u32, Stop> {
        if position.outcome().is_some() {
            return Ok(0);
        }
        // The winner makes the last move.
        let mut plies = if winner == position.turn { 1 } else { 2 };
        while !self.ends_within(position, winner, plies)? {
            plies += 2;
        }
        Ok(plies)
    }

    /// Whether `winner` can force a win in at most this many plies.
    pub(super) fn ends_within(
        &mut self,
        position: &Position,
        winner: Side,
        plies: u32,
    ) -> Result<bool, Stop> {
        match position.outcome() {
            Some(outcome) => Ok(outcome.winner == winner),
            None => self.within(
                self.board.twins(position),
                Context::default(),
                winner == position.turn,
                plies,
            ),
        }
    }

    /// `hurrying` says whether the side to move is the one that is to win.
    fn within(
        &mut self,
        twins: Twins,
        context: Context,
        hurrying: bool,
        plies: u32,
    ) -> Result<bool, Stop> {
        let start = self.nodes;
        self.enter()?;
        let targets = self.board.targets(twins.node);
        if targets == [0; 3] {
            return Ok(!hurrying);
        }
        let race = self.board.race(twins.node);
        match race {
            Some(moves) if !hurrying || 2 * moves - 1 <= plies => return Ok(hurrying),
            _ if plies == 0 => return Ok(false),
            _ => {}
        }
        let key = twins.key();
        let known = match self.look_up(key) {
            Some(entry) => entry,
            None => {
                Entry { wins: race.is_some() || self.wins(twins, context)?, ..Entry::default() }
            }
        };
        if known.wins != hurrying {
            return Ok(false);
        }
        if let Some(in_time) = known.ends_within(plies) {
            return Ok(in_time);
        }

        let first = self.candidates.len();
        for_each_child(&self.board, twins, targets, |step, child| {
            // A move that loses a race is no use to the winner, but may be the loser's longest.
            if !hurrying || self.board.race(child.node).is_none() {
                self.candidates.push(Candidate::new(step, child));
            }
        });
        self.score(twins.node, context, first);
        let question = Question { key, plies: Some(plies) };
        let has_good_move = self.has_good_move(question, first, |search, candidate| {
            let next = context.after(&search.board, candidate.step);
            Ok(search.within(candidate.child, next, !hurrying, plies - 1)? == hurrying)
        })?;
        let in_time = has_good_move == hurrying;

        let mut entry = Entry { work: self.work_since(start), ..known };
        match (in_time, u8::try_from(plies)) {
            (true, Ok(plies)) => entry.at_most = plies,
            (true, Err(_)) => {}
            (false, plies) => entry.at_least = plies.unwrap_or(u8::MAX).saturating_add(1),
        }
        self.table.bucket(key.hash()).put(key, entry);
        Ok(in_time)
    }
}
