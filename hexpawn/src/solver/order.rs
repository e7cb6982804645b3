//! Which move to try first. Nothing here can change an answer, only the time that it takes.

use super::{
    moves::Step,
    node::{Geometry, Location, Node},
};

// These scores came from a random search for the fewest nodes on six boards of 30 to 40 squares, 6 x 6
// among them. That program was not kept, and the scores are not known to be the best. To judge a
// change, run `cargo bench --bench hexpawn solve`, whose larger boards played no part in the search.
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
/// A result whose count of nodes has no more bits than this says nothing about a move.
const TRIVIAL_WORK: u8 = 6;

/// What the order depends on besides the position.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    second_side: bool,
    /// The column of the move just made, as the side to move sees it.
    last_column: u8,
}

impl Context {
    #[inline]
    pub(super) fn after(self, board: &Geometry, step: Step) -> Self {
        let last_column = board.columns as u8 - 1 - board.square(step.to()).column;
        Self { second_side: !self.second_side, last_column }
    }
}

/// By side and move: a running average of how well it has done elsewhere.
#[derive(Clone)]
pub(super) struct History([[i16; Step::COUNT]; 2]);

impl History {
    pub(super) const fn new() -> Self {
        Self([[0; Step::COUNT]; 2])
    }

    /// The higher the score, the sooner the move is tried.
    #[inline]
    pub(super) fn score(&self, board: &Geometry, node: Node, context: Context, step: Step) -> i32 {
        let (from, to) = (1 << step.from(board), 1 << step.to());
        let after = Node { mine: node.mine ^ from ^ to, theirs: node.theirs & !to };
        let Location { row, column, .. } = board.square(step.to());
        let captures = step.direction() != 1;

        let (facing, backing) = (board.down(node.theirs), board.up(after.mine));
        let (left, right) = (board.left(to), board.right(to));
        let count = |line: u64| i32::from(line & left != 0) + i32::from(line & right != 0);
        let (attackers, defenders) = (count(facing), count(backing));
        let bonus = |applies: bool, points: i32| i32::from(applies) * points;

        i32::from(self.0[usize::from(context.second_side)][usize::from(step.0)])
            + bonus(captures, CAPTURE)
            + bonus(attackers > 0, if captures { EXCHANGE } else { STEP_INTO_ATTACK })
            + bonus(attackers > defenders, OUTNUMBERED)
            + bonus(board.race(after).is_some(), THREATENS_A_RACE)
            + bonus((left == 0) | (right == 0), ON_THE_EDGE)
            + bonus(facing & to != 0, BLOCKS_A_PAWN)
            + PER_ROW * i32::from(row)
            + PER_COLUMN_FROM_LAST_MOVE * i32::from(column.abs_diff(context.last_column))
            + PER_CAPTURE_ON_OFFER * (board.beside(backing) & after.theirs).count_ones() as i32
            + PER_DEFENDER * defenders
    }

    /// Moves the average toward this result, and further if it took more work to find.
    #[inline]
    pub(super) fn record(&mut self, context: Context, step: Step, wins: bool, work: u8) {
        let average = &mut self.0[usize::from(context.second_side)][usize::from(step.0)];
        let result = if wins { BEST_HISTORY } else { -BEST_HISTORY };
        let percent = i32::from(work.saturating_sub(TRIVIAL_WORK));
        *average += ((result - i32::from(*average)) * percent / 100) as i16;
    }
}
