//! Odds by trying every roll of the dice on the game itself.

use std::collections::BTreeMap;

use tiger_trouble::{
    Board, DiceError, Game, GameState, Location, Phase, PlayError, Rules, TigerLocation,
};

pub type Chances = [f64; 25];

/// By the player's new location and the tiger's old one: its chances after a turn that is survived.
pub struct Turns(Vec<Vec<Chances>>);

impl Turns {
    pub fn new(rules: Rules) -> Self {
        let from = |to, tiger| {
            let tiger = TigerLocation::new(tiger).unwrap();
            let (board, player, phase) = (Board::OPEN, Location::DOCK, Phase::Outward);
            let mut after = [0.0; 25];
            enumerate(GameState { board, rules, player, tiger, phase }, to, &[], &mut after);
            after
        };
        Self((0..22).map(|to| (0..25).map(|tiger| from(crate::at(to), tiger)).collect()).collect())
    }

    pub fn after(&self, chances: &Chances, to: Location) -> Chances {
        let rows = &self.0[usize::from(to.get())];
        std::array::from_fn(|next| (0..25).map(|tiger| chances[tiger] * rows[tiger][next]).sum())
    }

    /// The best chance within `turns` for a player who sees the tiger, by value iteration.
    pub fn all_seeing(&self, board: Board, turns: usize) -> f64 {
        let mut values = [[[0.0; 25]; 22]; 2];
        for _ in 0..turns {
            let old = values;
            for (homeward, player, tiger) in
                (0..2 * 22 * 25usize).map(|i| (i / 550, i / 25 % 22, i % 25))
            {
                let worth = |to: Location| {
                    let to = usize::from(to.get());
                    let later = match (homeward, to) {
                        (1, 0) => &[1.0; 25],
                        _ => &old[usize::from(homeward == 1 || to == 21)][to],
                    };
                    let near = tiger.saturating_sub(3)..(tiger + 4).min(25);
                    near.map(|next| self.0[to][tiger][next] * later[next]).sum()
                };
                values[homeward][player][tiger] =
                    board.neighbours(crate::at(player as u8)).map(worth).fold(0.0, f64::max);
            }
        }
        values[0][0][..21].iter().sum::<f64>() / 21.0
    }

    /// The best chance over every strategy, counting a game still on after `turns` as `unfinished`.
    pub fn exhaustive(
        &self,
        board: Board,
        walk: (Location, bool),
        chances: &Chances,
        turns: u32,
        unfinished: f64,
    ) -> f64 {
        let ((player, homeward), mut sum) = (walk, 0.0);
        for heard in by_roar(chances).values() {
            let alive: f64 = heard.iter().sum();
            let mut best = if turns == 0 { alive * unfinished } else { 0.0 };
            for to in board.neighbours(player) {
                if turns == 0 || best >= alive * (1.0 - 1e-14) {
                    break;
                }
                let after = self.after(heard, to);
                let walk = (to, homeward || to == Location::VILLAGE);
                best = best.max(match walk {
                    (Location::DOCK, true) => after.iter().sum(),
                    _ => self.exhaustive(board, walk, &after, turns - 1, unfinished),
                });
            }
            sum += best;
        }
        sum
    }
}

/// A script of more than 30 draws is left out; all of them together have a chance below 1e-14.
fn enumerate(state: GameState, to: Location, script: &[u32], after: &mut Chances) {
    let mut rolls = script.iter().copied();
    let mut game = Game::from_state(state, |_| rolls.next()).unwrap();
    match game.play(to) {
        Ok(turn) if turn.roar().is_some() => {
            after[usize::from(game.state().tiger.get())] += 0.25f64.powi(script.len() as i32);
        }
        Err(PlayError::Dice(DiceError::RanOut)) if script.len() < 30 => {
            (0..4).for_each(|roll| enumerate(state, to, &[script, &[roll]].concat(), after));
        }
        _ => {}
    }
}

pub fn start() -> Chances {
    std::array::from_fn(|tiger| if tiger < 21 { 1.0 / 21.0 } else { 0.0 })
}

pub fn by_roar(chances: &Chances) -> BTreeMap<usize, Chances> {
    let mut parts = BTreeMap::new();
    for (tiger, &chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        parts.entry(tiger.div_ceil(5)).or_insert([0.0; 25])[tiger] = chance;
    }
    parts
}
