//! Which move to try first. Nothing here can change an answer, only the time that it takes.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::node::{Geometry, Node};

// The scores were tuned by a random search for the fewest nodes on six boards of 30 to 40 squares.
const CAPTURE: i32 = 1900;
const EXCHANGE: i32 = 300;
const STEP_INTO_ATTACK: i32 = -700;
const OUTNUMBERED: i32 = -1200;
const THREATENS_A_RACE: i32 = 1550;
const ON_THE_EDGE: i32 = -700;
const PER_ROW: i32 = -270;
const PER_COLUMN_FROM_LAST_MOVE: i32 = -130;
const PER_CAPTURE_ON_OFFER: i32 = -500;
const PER_DEFENDER: i32 = -100;
const BLOCKS_A_PAWN: i32 = -100;
/// The history of a move that always wins.
const BEST_HISTORY: i32 = 750;
/// A result found in fewer than 2 to this power nodes says nothing about a move.
const TRIVIAL_WORK: u8 = 5;

/// A move of the side that goes up the board.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// The position after it, with the other side to move.
    pub(super) child: Node,
    score: i32,
    /// Its direction and target, as an index into a history.
    slot: u8,
    pub(super) next: Context,
}

/// What the order depends on besides the position.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    second_side: bool,
    /// The column of the move just made, as the side to move sees it.
    last_column: u8,
}

#[derive(Clone)]
pub(super) struct Order {
    /// The moves of every node on the present line, so that no node allocates.
    pub(super) moves: Vec<Candidate>,
    /// By side and move: a running average of how well it has done elsewhere.
    history: Vec<[i32; 3 * 64]>,
}

impl Order {
    pub(super) fn new() -> Self {
        Self { moves: Vec::new(), history: vec![[0; 3 * 64]; 2] }
    }

    /// Adds the moves to these targets, likeliest first, and says where they start.
    pub(super) fn push_moves(
        &mut self,
        board: &Geometry,
        node: Node,
        targets: [u64; 3],
        context: Context,
    ) -> usize {
        let first = self.moves.len();
        let facing = board.down(node.theirs);
        for (direction, mut squares) in (0..).zip(targets) {
            while squares != 0 {
                let (index, to) = (squares.trailing_zeros(), squares & squares.wrapping_neg());
                squares ^= to;
                let from = 1 << (index + 1 - direction - board.columns);
                let after = Node { mine: node.mine ^ from ^ to, theirs: node.theirs & !to };
                let child = board.passed(after);
                let (row, column) = (index / board.columns, index % board.columns);
                let slot = (64 * direction + index) as u8;

                let backing = board.up(after.mine);
                let count = |line: u64| {
                    i32::from(board.left(line) & to != 0) + i32::from(board.right(line) & to != 0)
                };
                let (attackers, defenders) = (count(facing), count(backing));
                let bonus = |applies: bool, points: i32| if applies { points } else { 0 };
                let score = if board.race(child).is_some() {
                    i32::MIN
                } else {
                    self.history[usize::from(context.second_side)][usize::from(slot)]
                        + bonus(direction != 1, CAPTURE)
                        + bonus(direction == 1 && attackers > 0, STEP_INTO_ATTACK)
                        + bonus(attackers > defenders, OUTNUMBERED)
                        + bonus(board.race(after).is_some(), THREATENS_A_RACE)
                        + bonus(column == 0 || column == board.columns - 1, ON_THE_EDGE)
                        + PER_ROW * row as i32
                        + PER_COLUMN_FROM_LAST_MOVE
                            * column.abs_diff(context.last_column.into()) as i32
                        + PER_CAPTURE_ON_OFFER
                            * (board.beside(backing) & after.theirs).count_ones() as i32
                        + bonus(facing & to != 0, BLOCKS_A_PAWN)
                        + bonus(direction != 1 && attackers > 0, EXCHANGE)
                        + PER_DEFENDER * defenders
                };
                let next = Context {
                    second_side: !context.second_side,
                    last_column: (board.columns - 1 - column) as u8,
                };
                self.moves.push(Candidate { child, score, slot, next });
            }
        }
        self.moves[first..]
            .sort_unstable_by_key(|candidate| (Reverse(candidate.score), candidate.slot));
        first
    }

    /// Moves the history toward this result, and further if it took more work to find.
    pub(super) fn record(&mut self, candidate: Candidate, wins: bool, work: u8) {
        let history = &mut self.history[usize::from(!candidate.next.second_side)]
            [usize::from(candidate.slot)];
        let percent = i32::from(work.saturating_sub(TRIVIAL_WORK));
        *history += (if wins { BEST_HISTORY } else { -BEST_HISTORY } - *history) * percent / 100;
    }
}
