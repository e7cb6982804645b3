//! The game's length, when the winner hurries and the loser delays.

use super::{SolveError, node::Node, order::Context, search::Search, table::Entry};
use crate::{Position, Side};

impl Search<'_> {
    pub(super) fn plies(&mut self, position: &Position, winner: Side) -> Result<u32, SolveError> {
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
    ) -> Result<bool, SolveError> {
        match position.outcome() {
            Some(outcome) => Ok(outcome.winner == winner),
            None => self.within(
                self.board.node(position),
                Context::default(),
                winner == position.turn,
                plies,
            ),
        }
    }

    /// `hurrying` says whether the side to move is the one that is to win.
    fn within(
        &mut self,
        node: Node,
        context: Context,
        hurrying: bool,
        plies: u32,
    ) -> Result<bool, SolveError> {
        self.enter()?;
        let targets = self.board.targets(node);
        if targets == [0; 3] {
            return Ok(!hurrying);
        }
        match self.board.race(node) {
            Some(moves) if !hurrying || 2 * moves - 1 <= plies => return Ok(hurrying),
            _ if plies == 0 => return Ok(false),
            _ => {}
        }
        let key = self.board.key(node);
        let known = match self.table.get(key) {
            Some(entry) => entry,
            None => Entry { wins: self.wins(node, context)?, ..Entry::default() },
        };
        if known.wins != hurrying || plies < known.at_least.into() {
            return Ok(false);
        }
        if known.at_most != 0 && u32::from(known.at_most) <= plies {
            return Ok(true);
        }

        let start = self.nodes;
        let mut in_time = !hurrying;
        let first = self.order.push_moves(&self.board, node, targets, context);
        for index in first..self.order.moves.len() {
            let candidate = self.order.moves[index];
            if self.within(candidate.child, candidate.next, !hurrying, plies - 1)? == hurrying {
                in_time = hurrying;
                break;
            }
        }
        self.order.moves.truncate(first);

        let mut entry = Entry { work: known.work.max(self.work_since(start)), ..known };
        match (in_time, u8::try_from(plies)) {
            (true, Ok(plies)) => entry.at_most = plies,
            (true, Err(_)) => {}
            (false, plies) => entry.at_least = plies.unwrap_or(u8::MAX).saturating_add(1),
        }
        self.table.put(key, entry);
        Ok(in_time)
    }
}
