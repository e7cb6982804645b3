//! What one thread's searches have in common: counting nodes, and going through a node's moves.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{
    moves::Step,
    node::{Geometry, Key, Node, Twins},
    order::{Context, History},
    table::{Entry, Table},
};

/// Why a search gives no answer.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    /// It was allowed no more nodes.
    OutOfNodes,
    /// Another thread has answered the question at this depth of the line, so the search under it can stop.
    Answered { depth: u32, has_good_move: bool },
}

/// Whether the side to move has a good move.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) key: Key,
    /// With a limit, a good move is one that wins in time, or holds out past it. Without, it wins.
    pub(super) plies: Option<u32>,
}

impl Question {
    fn answer_in(self, table: &Table) -> Option<bool> {
        let entry = table.bucket(self.key.hash()).get(self.key)?;
        match self.plies {
            None => Some(entry.wins),
            Some(plies) => Some(entry.ends_within(plies)? == entry.wins),
        }
    }
}

/// A move that is yet to be tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) child: Twins,
    pub(super) hash: u64,
    pub(super) step: Step,
    pub(super) score: i32,
}

impl Candidate {
    /// The score of a move that is left for last.
    const PUT_OFF: i32 = i32::MIN;

    #[inline]
    pub(super) fn new(step: Step, child: Twins) -> Self {
        Self { child, hash: child.key().hash(), step, score: 0 }
    }
}

/// What a search leaves behind.
pub(super) struct Round<T> {
    /// `None` if it did not finish.
    pub(super) result: Option<T>,
    pub(super) nodes: u64,
    pub(super) history: History,
}

pub(super) struct Search<'a> {
    pub(super) board: Geometry,
    pub(super) table: &'a Table,
    pub(super) history: History,
    /// The moves of every node on the present line, so that no node allocates.
    pub(super) candidates: Vec<Candidate>,
    /// The open questions, from the root down.
    line: Vec<Question>,
    /// Hashes of the positions that threads are working on. Empty if there is one thread.
    busy: &'a [AtomicU32],
    pub(super) nodes: u64,
    allowed_nodes: u64,
    /// Allows some more nodes, or none to stop the search.
    allow_more: &'a mut dyn FnMut() -> u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        table: &'a Table,
        history: History,
        busy: &'a [AtomicU32],
        allow_more: &'a mut dyn FnMut() -> u64,
    ) -> Self {
        Self {
            board: table.board.clone(),
            table,
            history,
            candidates: Vec::new(),
            line: Vec::new(),
            busy,
            nodes: 0,
            allowed_nodes: 0,
            allow_more,
        }
    }

    /// Runs a task until it finishes or is allowed no more nodes.
    pub(super) fn run<T>(mut self, task: impl Fn(&mut Self) -> Result<T, Stop>) -> Round<T> {
        Round { result: task(&mut self).ok(), nodes: self.nodes, history: self.history }
    }

    /// Counts a node.
    #[inline]
    pub(super) fn enter(&mut self) -> Result<(), Stop> {
        if self.nodes == self.allowed_nodes {
            self.check_in()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Asks for more nodes, shows other threads this line, and sees whether they have settled it.
    #[cold]
    fn check_in(&mut self) -> Result<(), Stop> {
        self.allowed_nodes += (self.allow_more)();
        if self.nodes == self.allowed_nodes {
            return Err(Stop::OutOfNodes);
        }
        for (depth, question) in (0..).zip(&self.line) {
            let hash = question.key.hash();
            let Some(mark) = self.busy_mark(hash) else { break };
            if let Some(has_good_move) = question.answer_in(self.table) {
                return Err(Stop::Answered { depth, has_good_move });
            }
            if mark.load(Relaxed) != hash as u32 {
                mark.store(hash as u32, Relaxed);
            }
        }
        Ok(())
    }

    /// A mark is never cleared. One that is stale or mistaken can only change the order of moves.
    #[inline]
    fn busy_mark(&self, hash: u64) -> Option<&AtomicU32> {
        // On one thread there are no marks, so whatever the mask, this gives `None`.
        self.busy.get((hash >> 32) as usize & self.busy.len().wrapping_sub(1))
    }

    /// Scores the candidates from `first` on, which are this node's.
    #[inline]
    pub(super) fn score(&mut self, node: Node, context: Context, first: usize) {
        let candidates = &mut self.candidates[first..];
        if candidates.len() > 1 {
            for Candidate { step, score, .. } in candidates {
                // The step breaks ties, so that the order does not depend on the list's.
                *score =
                    256 * self.history.score(&self.board, node, context, *step) - i32::from(step.0);
            }
        }
    }

    /// Tries the candidates from `first` on, likeliest first, until one is good. Then it drops them.
    #[inline]
    pub(super) fn has_good_move(
        &mut self,
        question: Question,
        first: usize,
        mut is_good: impl FnMut(&mut Self, Candidate) -> Result<bool, Stop>,
    ) -> Result<bool, Stop> {
        self.line.push(question);
        let mut answer = Ok(false);
        for next in first..self.candidates.len() {
            let candidate = self.pick(next, next == first);
            answer = is_good(self, candidate);
            if !matches!(answer, Ok(false)) {
                break;
            }
        }
        self.line.pop();
        self.candidates.truncate(first);
        match answer {
            Err(Stop::Answered { depth, has_good_move }) if depth as usize == self.line.len() => {
                Ok(has_good_move)
            }
            _ => answer,
        }
    }

    /// Takes the best of the candidates from `next` on, and leaves the others after that place.
    ///
    /// This is how threads share the work. A node's first move usually settles it, so all threads
    /// help with that one. If it fails, the rest are probably all needed, so a thread puts off any
    /// that another is working on (Weill's ABDADA).
    #[inline]
    fn pick(&mut self, next: usize, is_first: bool) -> Candidate {
        loop {
            let mut best = next;
            for index in next + 1..self.candidates.len() {
                if self.candidates[index].score > self.candidates[best].score {
                    best = index;
                }
            }
            let candidate = self.candidates[best];
            let is_busy = |mark: &AtomicU32| mark.load(Relaxed) == candidate.hash as u32;
            if is_first
                || candidate.score == Candidate::PUT_OFF
                || !self.busy_mark(candidate.hash).is_some_and(is_busy)
            {
                self.candidates[best] = self.candidates[next];
                return candidate;
            }
            self.candidates[best].score = Candidate::PUT_OFF;
        }
    }

    #[inline]
    pub(super) fn look_up(&self, key: Key) -> Option<Entry> {
        self.table.bucket(key.hash()).get(key)
    }

    /// The bits in the count of nodes since then.
    #[inline]
    pub(super) fn work_since(&self, start: u64) -> u8 {
        (u64::BITS - (self.nodes - start).leading_zeros()) as u8
    }
}
