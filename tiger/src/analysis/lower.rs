//! The lower bound: plans that can really be played, and what they are worth.

use alloc::{vec, vec::Vec};
use core::array;

use super::{
    belief::{PLACES, Vector, dot},
    mdp::{Mdp, offsets},
    model::{Choice, Model, Situation, starts},
};

/// Each turn costs this share of the win, so that dodging for ever never ties with going home.
const PATIENCE: f64 = 1.0 - 1e-13;

/// A move, and for each roar that may follow, the plan to go on with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    choice: usize,
    next: Vec<usize>,
}

/// For each situation, some plans' chances of winning by the tiger's place.
#[derive(Clone, Debug)]
pub(super) struct Lower {
    values: Vec<Vec<Vector>>,
}

impl Lower {
    pub(super) fn new() -> Self {
        Self { values: vec![vec![[0.0; PLACES]]; Situation::COUNT] }
    }

    /// The best plan for these chances, and its worth.
    #[inline]
    pub(super) fn best(&self, situation: Situation, chances: &Vector) -> (usize, f64) {
        let worths = self.values[situation.0].iter().map(|values| dot(values, chances));
        worths.enumerate().fold((0, 0.0), |best, plan| if plan.1 > best.1 { plan } else { best })
    }

    pub(super) fn at_start(&self) -> f64 {
        starts().map(|(situation, chances)| self.best(situation, &chances).1).sum()
    }

    /// The worth of this move, followed by the best plan for each roar.
    pub(super) fn worth(&self, choice: &Choice, belief: &Vector) -> f64 {
        let later = choice.branches.iter().map(|b| self.best(b.next, &b.forward(belief)).1);
        dot(&choice.wins, belief) + PATIENCE * later.sum::<f64>()
    }

    /// The index of the move that is worth most.
    pub(super) fn best_choice(&self, choices: &[Choice], belief: &Vector) -> usize {
        let worths = choices.iter().map(|choice| self.worth(choice, belief)).enumerate();
        worths.fold((0, -1.0), |best, choice| if choice.1 > best.1 { choice } else { best }).0
    }

    /// Makes the best plan for each belief from the present ones, then values the new plans afresh.
    ///
    /// The new plans lead only to each other, so their values are those of a real strategy.
    pub(super) fn improved(&self, model: &Model, beliefs: &[Vec<Vector>]) -> Self {
        let mut drafts = self.clone();
        for _ in 0..3 {
            for &(situation, _) in &model.situations {
                let plans = drafts.plans_for(model, situation, &beliefs[situation.0]);
                let values = plans.iter().map(|plan| drafts.backup(model, situation, plan));
                drafts.values[situation.0] = values.collect();
            }
        }
        let mut plans = vec![Vec::new(); Situation::COUNT];
        for &(situation, _) in &model.situations {
            plans[situation.0] = drafts.linked(model, situation, &beliefs[situation.0]);
        }
        Self::valued(model, &plans).unwrap_or_else(|| self.clone())
    }

    fn plan_for(&self, choices: &[Choice], belief: &Vector) -> Plan {
        let choice = self.best_choice(choices, belief);
        let next = choices[choice].branches.iter().map(|branch| {
            // A roar that this belief rules out still needs a sensible plan, for other beliefs.
            let blurred = belief.map(|chance| chance + 1e-12);
            self.best(branch.next, &branch.forward(&blurred)).0
        });
        Plan { choice, next: next.collect() }
    }

    fn plans_for(&self, model: &Model, situation: Situation, beliefs: &[Vector]) -> Vec<Plan> {
        let choices = model.choices(situation);
        let mut plans: Vec<_> =
            beliefs.iter().map(|belief| self.plan_for(choices, belief)).collect();
        plans.sort_unstable();
        plans.dedup();
        plans
    }

    /// For each of the present values, a plan made for the beliefs at which it is best.
    fn linked(&self, model: &Model, situation: Situation, beliefs: &[Vector]) -> Vec<Plan> {
        let mut homes = vec![[1e-9; PLACES]; self.values[situation.0].len()];
        for belief in beliefs {
            let home = &mut homes[self.best(situation, belief).0];
            *home = array::from_fn(|place| home[place] + belief[place]);
        }
        homes.iter().map(|home| self.plan_for(model.choices(situation), home)).collect()
    }

    fn valued(model: &Model, plans: &[Vec<Plan>]) -> Option<Self> {
        let first = offsets(plans);
        let mut chain = Mdp::default();
        for (situation, plans) in plans.iter().enumerate() {
            for plan in plans {
                let Choice { wins, branches, .. } =
                    &model.choices(Situation(situation))[plan.choice];
                for (place, &win) in wins.iter().enumerate() {
                    let edges = branches.iter().zip(&plan.next).flat_map(|(branch, next)| {
                        let states = (first[branch.next.0] + next) * PLACES..;
                        states.zip(branch.chances[place].map(|chance| PATIENCE * chance))
                    });
                    chain.add_state([(win, edges)]);
                }
            }
        }
        let mut flat = vec![[0.0; PLACES]; first[plans.len()]];
        let settled = chain.solve(flat.as_flattened_mut()).settled;
        let values = first.windows(2).map(|range| flat[range[0]..range[1]].to_vec());
        settled.then(|| Self { values: values.collect() })
    }

    #[inline]
    fn backup(&self, model: &Model, situation: Situation, plan: &Plan) -> Vector {
        let choice = &model.choices(situation)[plan.choice];
        choice.branches.iter().zip(&plan.next).fold(choice.wins, |sum, (branch, &next)| {
            let later = branch.backward(&self.values[branch.next.0][next]);
            array::from_fn(|place| sum[place] + PATIENCE * later[place])
        })
    }
}
