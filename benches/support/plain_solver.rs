//! A plain hexapawn solver that shares no code with the library: the baseline, and a second opinion.
//!
//! It is a win-or-lose search with a table that folds mirror images. It tries captures and then safe
//! steps first, by a history score, and stops when a leading pawn is passed and wins the race.

pub struct PlainSolver<const ROWS: u32, const COLUMNS: u32> {
    /// The pawns of the side to move and of the other, and whether the first wins.
    table: Vec<(u64, u64, bool)>,
    history: [[[u64; 64]; 3]; 2],
    moves: Vec<(u64, usize, u64)>,
    nodes: u64,
}

impl<const ROWS: u32, const COLUMNS: u32> PlainSolver<ROWS, COLUMNS> {
    const ROW: u64 = (1 << COLUMNS) - 1;
    const LEFT: u64 = (u64::MAX >> (64 - ROWS * COLUMNS)) / Self::ROW;
    const RIGHT: u64 = Self::LEFT << (COLUMNS - 1);

    /// Whether White wins, and the nodes entered, with a table of 2^`table_bits` entries.
    pub fn solve(table_bits: u32) -> (bool, u64) {
        let table = vec![(0, 0, false); 1 << table_bits];
        let mut solver = Self { table, history: [[[0; 64]; 3]; 2], moves: Vec::new(), nodes: 0 };
        (solver.wins(Self::ROW, Self::turned(Self::ROW), 0), solver.nodes)
    }

    fn turned(pawns: u64) -> u64 {
        pawns.reverse_bits() >> (64 - ROWS * COLUMNS)
    }

    fn mirrored(pawns: u64) -> u64 {
        (0..COLUMNS).fold(0, |image, column| image << 1 | pawns >> column & Self::LEFT)
    }

    fn aside(pawns: u64) -> [u64; 2] {
        [(pawns & !Self::LEFT) >> 1, (pawns & !Self::RIGHT) << 1]
    }

    /// The moves that the leading pawn needs, and whether a pawn on that row is passed.
    fn leader(mine: u64, theirs: u64) -> (u32, bool) {
        let row = mine.ilog2() / COLUMNS;
        let ahead = (row + 1..ROWS).fold(0, |files, r| files | theirs >> (r * COLUMNS) & Self::ROW);
        let [left, right] = Self::aside(ahead);
        (ROWS - 1 - row, mine >> (row * COLUMNS) & !(ahead | left | right) != 0)
    }

    /// `mine` goes up the board.
    fn wins(&mut self, mine: u64, theirs: u64, side: usize) -> bool {
        self.nodes += 1;
        if mine == 0 || theirs & Self::ROW != 0 {
            return false;
        }
        let (my_distance, i_am_passed) = Self::leader(mine, theirs);
        let (their_distance, they_are_passed) =
            Self::leader(Self::turned(theirs), Self::turned(mine));
        if if my_distance <= their_distance { i_am_passed } else { they_are_passed } {
            return my_distance <= their_distance;
        }
        let key = (mine, theirs).min((Self::mirrored(mine), Self::mirrored(theirs)));
        let hash = (key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ key.1)
            .wrapping_mul(0xb5ad_4ece_da1c_e2a9);
        let slot = (hash >> (64 - self.table.len().ilog2())) as usize;
        if (self.table[slot].0, self.table[slot].1) == key {
            return self.table[slot].2;
        }

        let [left, right] = Self::aside(mine << COLUMNS).map(|targets| targets & theirs);
        let attacked = Self::aside(theirs >> COLUMNS).into_iter().fold(0, |all, part| all | part);
        let (first, start) = (self.moves.len(), self.nodes);
        for (direction, mut targets) in
            [left, mine << COLUMNS & !(mine | theirs), right].into_iter().enumerate()
        {
            while targets != 0 {
                let to = targets & targets.wrapping_neg();
                targets ^= to;
                let class = if direction != 1 { 2 } else { u64::from(to & attacked == 0) };
                let score = class << 60 | self.history[side][direction][to.ilog2() as usize];
                self.moves.push((!score, direction, to));
            }
        }
        self.moves[first..].sort_unstable();
        let winning = (first..self.moves.len()).find(|&index| {
            let (_, direction, to) = self.moves[index];
            let from = 1 << (to.ilog2() + 1 - direction as u32 - COLUMNS);
            !self.wins(Self::turned(theirs & !to), Self::turned(mine ^ from ^ to), 1 - side)
        });
        if let Some((_, direction, to)) = winning.map(|index| self.moves[index]) {
            self.history[side][direction][to.ilog2() as usize] += self.nodes - start;
        }
        self.moves.truncate(first);
        self.table[slot] = (key.0, key.1, winning.is_some());
        winning.is_some()
    }
}
