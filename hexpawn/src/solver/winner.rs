//! The win-or-lose search.

use alloc::vec::Vec;

use super::{
    moves::for_each_child,
    node::Twins,
    order::Context,
    search::{Candidate, Question, Search, Stop},
    table::Entry,
};
use crate::{Move, Position, Side};

impl Search<'_> {
    pub(super) fn winner(&mut self, position: &Position) -> Result<Side, Stop> {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner);
        }
        let twins = self.board.twins(position);
        let wins = match self.board.race(twins.node) {
            Some(_) => self.enter().map(|()| true)?,
            None => self.wins(twins, Context::default())?,
        };
        Ok(if wins { position.turn } else { !position.turn })
    }

    /// The legal moves, with those that are known to win first, then those that keep a won race.
    pub(super) fn in_likely_order(&self, position: &Position) -> Vec<Move> {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        moves.sort_by_key(|&each| {
            let next = position.after(each);
            let child = self.board.twins(&next);
            if next.outcome().is_some()
                || self.look_up(child.key()).is_some_and(|entry| !entry.wins)
            {
                return 0;
            }
            self.board.race(self.board.passed(child.node)).unwrap_or(u32::MAX)
        });
        moves
    }

    /// Whether the side to move wins. It has no won race, and neither side is on its far row.
    pub(super) fn wins(&mut self, twins: Twins, context: Context) -> Result<bool, Stop> {
        let start = self.nodes;
        self.enter()?;
        let targets = self.board.useful_targets(twins.node);
        if targets == [0; 3] {
            return Ok(false);
        }
        let key = twins.key();
        let bucket = self.table.bucket(key.hash());
        if let Some(entry) = bucket.get(key) {
            return Ok(entry.wins);
        }

        let first = self.candidates.len();
        for_each_child(&self.board, twins, targets, |step, child| {
            if self.board.race(child.node).is_none() {
                self.candidates.push(Candidate::new(step, child));
            }
        });
        let wins = self.table_has_a_win(first) || {
            self.score(twins.node, context, first);
            self.has_good_move(Question { key, plies: None }, first, |search, candidate| {
                let (before, next) = (search.nodes, context.after(&search.board, candidate.step));
                let wins = !search.wins(candidate.child, next)?;
                search.history.record(context, candidate.step, wins, search.work_since(before));
                Ok(wins)
            })?
        };
        bucket.put(key, Entry { wins, work: self.work_since(start), ..Entry::default() });
        Ok(wins)
    }

    /// Looks up the candidates from `first` on. It drops those known to lose, or all if one wins.
    #[inline]
    fn table_has_a_win(&mut self, first: usize) -> bool {
        // In a loop of their own, the waits for memory overlap.
        for candidate in &self.candidates[first..] {
            self.table.bucket(candidate.hash).touch();
        }
        for index in (first..self.candidates.len()).rev() {
            let Candidate { child, hash, .. } = self.candidates[index];
            match self.table.bucket(hash).get(child.key()) {
                Some(reply) if reply.wins => _ = self.candidates.swap_remove(index),
                Some(_) => {
                    self.candidates.truncate(first);
                    return true;
                }
                None => {}
            }
        }
        false
    }
}
