//! A game with what its player has heard, and the games that are saved.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use ti_rng::{Number, number};
use tiger_trouble::{Game, GameState, Location, Phase, TigerLocation, analysis::Tracker};

use crate::page::storage::Saved;

pub const MAGAZINE_SEED: Number = number!(0.9);
const MAGAZINE_MOVES: [u8; 20] =
    [7, 8, 9, 16, 17, 18, 19, 20, 21, 13, 21, 13, 14, 15, 12, 1, 2, 5, 4, 0];
/// Following a link to another seed loses no game, until so many newer ones have been played.
const MOST_SAVED: usize = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Walk {
    pub seed: Number,
    pub game: Game,
    pub tracker: Tracker,
    /// Where the player and the tiger were, at the start and after each turn.
    pub trail: Vec<(Location, TigerLocation)>,
}

impl Walk {
    pub fn new(seed: Number) -> Result<Self> {
        let game = Game::new(seed)?;
        let GameState { board, rules, player, tiger, .. } = game.state();
        let tracker = Tracker::new(board, rules, game.roar())?;
        Ok(Self { seed, game, tracker, trail: vec![(player, tiger)] })
    }

    /// The game that the magazine printed, after so many of its moves.
    pub fn of_the_magazine(moves: usize) -> Result<Self> {
        let mut walk = Self::new(MAGAZINE_SEED)?;
        for &to in MAGAZINE_MOVES.iter().take(moves) {
            walk.go(Location::new(to)?)?;
        }
        Ok(walk)
    }

    pub fn go(&mut self, to: Location) -> Result<()> {
        self.tracker.observe(to, self.game.play(to)?)?;
        self.trail.push((to, self.game.state().tiger));
        Ok(())
    }

    /// The legal moves, with the way back last.
    pub fn choices(&self) -> Vec<Location> {
        let came_from = self.trail.iter().rev().nth(1).map(|&(player, _)| player);
        let mut choices = Vec::from_iter(self.game.legal_moves());
        choices.sort_by_key(|&to| Some(to) == came_from);
        choices
    }

    /// What the calculator has shown, with `E` for a catch.
    pub fn displays(&self) -> Vec<String> {
        let roars = self.trail.iter().map(|(_, tiger)| tiger.sector().display().to_string());
        let mut displays = Vec::from_iter(roars);
        if let (Phase::Caught, Some(last)) = (self.game.phase(), displays.last_mut()) {
            *last = "E".into();
        }
        displays
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Walks {
    pub hints: bool,
    /// One for each seed, the latest first.
    walks: Vec<Walk>,
}

impl Walks {
    pub fn latest_seed(&self) -> Option<Number> {
        self.walks.first().map(|walk| walk.seed)
    }

    /// The saved game of this seed, or else a new one.
    pub fn resume(&self, seed: Number) -> Result<Walk> {
        self.walks
            .iter()
            .find(|walk| walk.seed == seed)
            .cloned()
            .map_or_else(|| Walk::new(seed), Ok)
    }

    pub fn keep(&mut self, walk: Walk) {
        self.forget(walk.seed);
        self.walks.insert(0, walk);
        self.walks.truncate(MOST_SAVED);
    }

    pub fn forget(&mut self, seed: Number) {
        self.walks.retain(|walk| walk.seed != seed);
    }
}

impl Saved for Walks {
    const KEY: &'static str = "calculator-era/tiger";

    fn check(&self) -> Result<()> {
        for Walk { seed, game, tracker, trail } in &self.walks {
            let GameState { board, player, tiger, phase, .. } = game.state();
            let tracked = tracker.state();
            let agree = (tracked.board, tracked.player, tracked.phase) == (board, player, phase)
                && trail.last() == Some(&(player, tiger))
                && tracker.probability(tiger) > 0.0;
            ensure!(agree, "the game of seed {seed} disagrees with its own record");
        }
        Ok(())
    }
}
