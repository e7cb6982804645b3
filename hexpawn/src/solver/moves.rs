//! The moves of a node, each with the position that it leads to.

use super::node::{Geometry, Node, Twins};

/// A move of the side that goes up the board: 64 times its direction, plus the square that it goes to.
#[derive(Clone, Copy)]
pub(super) struct Step(pub(super) u8);

impl Step {
    pub(super) const COUNT: usize = 3 * 64;

    /// 0 is leftward, 1 straight ahead and 2 rightward.
    #[inline]
    pub(super) fn direction(self) -> u32 {
        (self.0 / 64).into()
    }

    #[inline]
    pub(super) fn to(self) -> u32 {
        (self.0 % 64).into()
    }

    #[inline]
    pub(super) fn from(self, board: &Geometry) -> u32 {
        self.to() + 1 - self.direction() - board.columns
    }
}

/// Calls `visit` with each move to these targets, and its result with the other side to move.
#[inline]
pub(super) fn for_each_child(
    board: &Geometry,
    parent: Twins,
    targets: [u64; 3],
    mut visit: impl FnMut(Step, Twins),
) {
    // Turning the board is slow, so it is done once, and each move is made on the turned board.
    let (node, image) = (board.passed(parent.node), board.passed(parent.image));
    let moved = |node: Node, from: u64, to: u64| Node {
        mine: node.mine & !to,
        theirs: node.theirs ^ from ^ to,
    };
    for (direction, mut squares) in (0..).zip(targets) {
        while squares != 0 {
            let step = Step(64 * direction + squares.trailing_zeros() as u8);
            squares &= squares - 1;
            let (from, to) = (board.square(step.from(board)), board.square(step.to()));
            let child = Twins {
                node: moved(node, 1 << from.turned, 1 << to.turned),
                image: moved(image, 1 << from.flipped, 1 << to.flipped),
            };
            visit(step, child);
        }
    }
}
