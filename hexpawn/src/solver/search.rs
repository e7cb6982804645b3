//! The win-or-lose search.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{
    Progress, SolveError,
    node::{Geometry, Node},
    order::{Context, Order},
    table::{Entry, Table},
};
use crate::{Move, Position, Side, Size};

const NODES_BETWEEN_REPORTS: u64 = 1 << 16;

pub(super) struct Search<'a> {
    pub(super) board: Geometry,
    pub(super) table: &'a mut Table,
    pub(super) order: Order,
    pub(super) nodes: u64,
    max_nodes: u64,
    progress: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        size: Size,
        table: &'a mut Table,
        max_nodes: u64,
        progress: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        table.use_for(size);
        Self {
            board: Geometry::new(size),
            table,
            order: Order::new(),
            nodes: 0,
            max_nodes,
            progress,
        }
    }

    pub(super) fn winner(&mut self, position: &Position) -> Result<Side, SolveError> {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.winner);
        }
        let wins = self.wins(self.board.node(position), Context::default())?;
        Ok(if wins { position.turn } else { !position.turn })
    }

    /// The legal moves, with those that are known to win first, then those that keep a won race.
    pub(super) fn in_likely_order(&self, position: &Position) -> Vec<Move> {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        moves.sort_by_key(|&each| {
            let next = position.after(each);
            let child = self.board.node(&next);
            if next.outcome().is_some() || self.is_known_to_lose(child) {
                return 0;
            }
            self.board.race(self.board.passed(child)).unwrap_or(u32::MAX)
        });
        moves
    }

    /// Whether the side to move wins. Neither side is on its far row.
    pub(super) fn wins(&mut self, node: Node, context: Context) -> Result<bool, SolveError> {
        self.enter()?;
        if self.board.race(node).is_some() {
            return Ok(true);
        }
        let targets = self.board.useful_targets(node);
        if targets == [0; 3] {
            return Ok(false);
        }
        let key = self.board.key(node);
        if let Some(entry) = self.table.get(key) {
            return Ok(entry.wins);
        }

        let start = self.nodes;
        let first = self.order.push_moves(&self.board, node, targets, context);
        let mut wins =
            self.order.moves[first..].iter().any(|each| self.is_known_to_lose(each.child));
        if wins {
            // That table hit counts as a node.
            self.enter()?;
        }
        for index in first..self.order.moves.len() {
            if wins {
                break;
            }
            let (candidate, before) = (self.order.moves[index], self.nodes);
            wins = !self.wins(candidate.child, candidate.next)?;
            self.order.record(candidate, wins, self.work_since(before));
        }
        self.order.moves.truncate(first);
        self.table.put(key, Entry { wins, work: self.work_since(start), ..Entry::default() });
        Ok(wins)
    }

    fn is_known_to_lose(&self, node: Node) -> bool {
        self.table.get(self.board.key(node)).is_some_and(|entry| !entry.wins)
    }

    #[inline]
    pub(super) fn enter(&mut self) -> Result<(), SolveError> {
        if self.nodes == self.max_nodes {
            return Err(SolveError::NodeLimit(self.max_nodes));
        }
        self.nodes += 1;
        let report = self.nodes.is_multiple_of(NODES_BETWEEN_REPORTS);
        if report && (self.progress)(Progress { nodes: self.nodes }).is_break() {
            return Err(SolveError::Cancelled);
        }
        Ok(())
    }

    pub(super) fn work_since(&self, start: u64) -> u8 {
        (self.nodes - start + 1).ilog2() as u8
    }
}
