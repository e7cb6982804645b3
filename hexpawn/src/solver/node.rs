//! Positions as the search sees them, and what can be proved of one without searching.

use crate::{Position, Side, Size};

/// A position, turned so that the side to move goes up the board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Node {
    pub(super) mine: u64,
    pub(super) theirs: u64,
}

/// A board's masks and shifts.
pub(super) struct Geometry {
    size: Size,
    pub(super) columns: u32,
    not_left: u64,
    not_right: u64,
    near_row: u64,
    far_row: u64,
}

impl Geometry {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            columns: size.columns().into(),
            not_left: !size.left_edge(),
            not_right: !size.right_edge(),
            near_row: size.home_row(Side::White),
            far_row: size.home_row(Side::Black),
        }
    }

    pub(super) fn node(&self, position: &Position) -> Node {
        let [white, black] = position.pawns;
        match position.turn {
            Side::White => Node { mine: white, theirs: black },
            Side::Black => self.passed(Node { mine: white, theirs: black }),
        }
    }

    /// The same pawns with the other side to move.
    #[inline]
    pub(super) fn passed(&self, node: Node) -> Node {
        Node { mine: self.size.turn_round(node.theirs), theirs: self.size.turn_round(node.mine) }
    }

    /// One key for a position and its mirror image.
    #[inline]
    pub(super) fn key(&self, node: Node) -> Node {
        node.min(Node { mine: self.size.mirror(node.mine), theirs: self.size.mirror(node.theirs) })
    }

    #[inline]
    pub(super) fn up(&self, squares: u64) -> u64 {
        squares << self.columns
    }

    #[inline]
    pub(super) fn down(&self, squares: u64) -> u64 {
        squares >> self.columns
    }

    #[inline]
    pub(super) fn left(&self, squares: u64) -> u64 {
        (squares & self.not_left) >> 1
    }

    #[inline]
    pub(super) fn right(&self, squares: u64) -> u64 {
        (squares & self.not_right) << 1
    }

    #[inline]
    pub(super) fn beside(&self, squares: u64) -> u64 {
        self.left(squares) | self.right(squares)
    }

    /// The squares that the side to move can go to: leftward, straight ahead and rightward.
    #[inline]
    pub(super) fn targets(&self, Node { mine, theirs }: Node) -> [u64; 3] {
        let ahead = self.up(mine);
        [self.left(ahead) & theirs, ahead & !(mine | theirs), self.right(ahead) & theirs]
    }

    /// The same, without the moves that let the enemy step onto its far row.
    #[inline]
    pub(super) fn useful_targets(&self, node: Node) -> [u64; 3] {
        // Such a pawn cannot be blocked, so it must be taken, and two cannot both be.
        let threats = node.theirs & self.up(self.near_row & !node.mine);
        let useful = match threats {
            0 => u64::MAX,
            _ if threats.is_power_of_two() => threats,
            _ => 0,
        };
        self.targets(node).map(|targets| targets & useful)
    }

    /// The number of moves in which the side to move can run a pawn home, whatever the enemy does.
    ///
    /// While one pawn runs, the others stand still. So every square that an enemy pawn could have
    /// reached by each move is known, and a runner wins if none of those can stop or outrun it.
    #[inline]
    pub(super) fn race(&self, node @ Node { mine, theirs }: Node) -> Option<u32> {
        let [left, ahead, right] = self.targets(node);
        if (left | ahead | right) & self.far_row != 0 {
            return Some(1);
        }
        let (mut runners, mut reach, mut moves) = (ahead, theirs, 1);
        loop {
            let advanced = self.down(reach);
            let attacked = self.beside(advanced);
            reach |= advanced & !mine | attacked & mine;
            runners = self.up(runners & !attacked) & !(mine | reach);
            moves += 1;
            if runners == 0 || reach & self.near_row != 0 {
                return None;
            }
            if runners & self.far_row != 0 {
                return Some(moves);
            }
        }
    }
}
