//! The upper bound: a game on finitely many beliefs, in which the player is told a little extra.
//!
//! After each move, the player's belief is split into a mix of stored beliefs, and they are told
//! which part applies. Extra knowledge never hurts, so no real strategy beats this game's value.

use alloc::{vec, vec::Vec};

use super::{
    belief::{PLACES, Vector, dot, normalised, places, total},
    hull::{cheapest_mix, position},
    lower::Lower,
    mdp::{Mdp, offsets},
    model::{Choice, Model, Situation, certain, starts},
};

/// Chances that need not be stored, written as a mix of stored beliefs.
struct Split {
    situation: Situation,
    chances: Vector,
    mix: Vec<(usize, f64)>,
}

impl Split {
    fn edges(&self, first: &[usize]) -> impl Iterator<Item = (usize, f64)> {
        self.mix.iter().map(|&(index, weight)| (first[self.situation.0] + index, weight))
    }
}

/// A move from a stored belief.
struct Step {
    wins: f64,
    splits: Vec<Split>,
}

/// The game on the stored beliefs, solved.
pub(super) struct ToldGame {
    pub(super) value: f64,
    /// Only a settled value is a bound.
    pub(super) settled: bool,
    /// Each split on the best lines, with how often a game comes to it.
    traffic: Vec<(f64, Split)>,
}

/// For each situation, the stored beliefs and their values.
pub(super) struct Upper {
    pub(super) beliefs: Vec<Vec<Vector>>,
    values: Vec<Vec<f64>>,
}

impl Upper {
    /// Stores only the certain beliefs, so the player is told where the tiger is.
    pub(super) fn all_seeing() -> Self {
        let beliefs = vec![(0..PLACES).map(certain).collect(); Situation::COUNT];
        Self { beliefs, values: vec![vec![1.0; PLACES]; Situation::COUNT] }
    }

    /// Also stores an even belief everywhere, to have plans for a player who strays.
    pub(super) fn new(model: &Model) -> Self {
        let mut upper = Self::all_seeing();
        for &(situation, sector) in &model.situations {
            let mut even = [0.0; PLACES];
            even[..places(sector).count()].fill(1.0);
            upper.beliefs[situation.0].extend(normalised(&even));
            upper.values[situation.0].push(1.0);
        }
        upper
    }

    pub(super) fn belief_count(&self) -> usize {
        self.beliefs.iter().map(Vec::len).sum()
    }

    /// Chooses the mixes anew, and solves the game that they make.
    pub(super) fn solve(&mut self, model: &Model, lower: &Lower) -> ToldGame {
        let first = offsets(&self.beliefs);
        let (mut game, mut all_steps, mut values) = (Mdp::default(), Vec::new(), Vec::new());
        for (index, beliefs) in self.beliefs.iter().enumerate() {
            for belief in beliefs {
                let steps: Vec<Step> =
                    self.steps(model.choices(Situation(index)), belief).collect();
                game.add_state(steps.iter().map(|Step { wins, splits }| {
                    (*wins, splits.iter().flat_map(|split| split.edges(&first)))
                }));
                all_steps.push(steps);
                values.push(lower.best(Situation(index), belief).1);
            }
        }
        let start: Vec<Split> = starts().map(|(at, chances)| self.split(at, chances)).collect();

        let solution = game.solve(&mut values);
        for (stored, range) in self.values.iter_mut().zip(first.windows(2)) {
            stored.copy_from_slice(&values[range[0]..range[1]]);
        }
        let value = start.iter().map(|split| self.worth(split)).sum();

        let mut arriving = vec![0.0; values.len()];
        for (state, chance) in start.iter().flat_map(|split| split.edges(&first)) {
            arriving[state] += chance;
        }
        let visits = game.visits(&solution.policy, &arriving);
        let best_splits = all_steps.into_iter().zip(solution.policy).map(|(steps, best)| {
            steps.into_iter().nth(best).map(|step| step.splits).unwrap_or_default()
        });
        let lines = visits.into_iter().zip(best_splits).chain([(1.0, start)]);
        let traffic =
            lines.flat_map(|(visits, splits)| splits.into_iter().map(move |s| (visits, s)));
        ToldGame { value, settled: solution.settled, traffic: traffic.collect() }
    }

    /// Stores up to `count` more beliefs: those most often met where the bounds are furthest apart.
    pub(super) fn refine(&mut self, model: &Model, lower: &Lower, game: &ToldGame, count: usize) {
        let mut wanted: Vec<(f64, &Split)> = Vec::new();
        for (visits, split) in game.traffic.iter().filter(|(visits, _)| *visits > 0.0) {
            let gap = self.worth(split) - lower.best(split.situation, &split.chances).1;
            wanted.push((visits * gap, split));
        }
        wanted.sort_by(|a, b| b.0.total_cmp(&a.0));

        let mut added = 0;
        for (_, Split { situation, chances, .. }) in wanted.into_iter().filter(|w| w.0 > 0.0) {
            let Some(belief) = normalised(chances).filter(|_| added < count) else { break };
            if position(&self.beliefs[situation.0], &belief).is_none() {
                let worths = self.steps(model.choices(*situation), &belief).map(|step| {
                    step.wins + step.splits.iter().map(|split| self.worth(split)).sum::<f64>()
                });
                let value = worths.fold(0.0, f64::max);
                self.beliefs[situation.0].push(belief);
                self.values[situation.0].push(value);
                added += 1;
            }
        }
    }

    fn steps(&self, choices: &[Choice], belief: &Vector) -> impl Iterator<Item = Step> {
        choices.iter().map(|choice| {
            let heard = choice.branches.iter().map(|branch| (branch.next, branch.forward(belief)));
            let splits = heard
                .filter(|(_, chances)| total(chances) > 0.0)
                .map(|(situation, chances)| self.split(situation, chances));
            Step { wins: dot(&choice.wins, belief), splits: splits.collect() }
        })
    }

    fn split(&self, situation: Situation, chances: Vector) -> Split {
        let mix = cheapest_mix(&self.beliefs[situation.0], &self.values[situation.0], &chances);
        Split { situation, chances, mix }
    }

    fn worth(&self, split: &Split) -> f64 {
        let values = &self.values[split.situation.0];
        split.mix.iter().map(|&(index, weight)| weight * values[index]).sum()
    }
}
