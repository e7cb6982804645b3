//! One thread's share of a census.

use core::ops::Range;
use std::vec::Vec;

use super::{
    Census,
    cycles::Cycles,
    report::Tally,
    sieve::{count_seeds, for_each_seed},
    table::{Entry, Fate, Link},
    walk::Walk,
    walker::{Arrival, CHUNK},
};

/// A weight stops counting here, so that it fits in a byte. Hardly any value has so many seeds.
const MANY: u8 = u8::MAX;

pub(super) struct Worker<'a> {
    census: &'a Census,
    cycles: &'a Cycles,
    walk: Walk,
    /// For each value of the window, the number of seeds whose first step lands on it.
    weights: Vec<u8>,
    pub(super) tally: Tally,
}

impl<'a> Worker<'a> {
    pub(super) fn new(census: &'a Census, cycles: &'a Cycles) -> Self {
        Self { census, cycles, walk: Walk::new(), weights: Vec::new(), tally: Tally::default() }
    }

    /// Links each landmark from `first` on to the next one.
    pub(super) fn link(&mut self, first: u64, links: &mut [Link], table: &[Entry]) {
        for (first, links) in (first..).step_by(CHUNK).zip(links.chunks_mut(CHUNK)) {
            self.walk.start(first, links.iter().map(|_| true));
            self.walk.run(self.census, table, |arrival| {
                links[arrival.offset()] =
                    Link { next: arrival.landmark() as u32, steps: arrival.steps() };
            });
        }
    }

    /// Tallies the seeds that step into `window`, and hands `store` each value's offset and fate.
    pub(super) fn follow(
        &mut self,
        window: Range<u64>,
        table: &[Entry],
        mut store: impl FnMut(usize, Fate),
    ) {
        let Self { census, cycles, walk, weights, tally } = self;
        let mut unusual = Vec::new();
        weights.clear();
        weights.resize((window.end - window.start) as usize, 0);
        let weights = &mut weights[..];
        for_each_seed(census.half, window.clone(), |_, offset| {
            if weights[offset] < MANY {
                weights[offset] += 1;
            }
        });

        for (start, weights) in (0..).step_by(CHUNK).zip(weights.chunks(CHUNK)) {
            let first = window.start + start as u64;
            walk.start(first, weights.iter().map(|&weight| weight != 0));
            let mut usual = tally.usual();
            let arrive = |arrival: Arrival| {
                let seeds = weights[arrival.offset()];
                match Fate::before(table[arrival.landmark()], arrival.steps() as usize) {
                    Some(fate) if seeds != MANY && usual.add(fate, seeds) => {
                        store(start + arrival.offset(), fate)
                    }
                    _ => unusual.push(arrival),
                }
            };
            if window.end <= table.len() as u64 {
                walk.stay(arrive);
            } else {
                walk.run(census, table, arrive);
            }
            for arrival in unusual.drain(..) {
                let value = first + arrival.offset() as u64;
                let fate = cycles.fate(value, table[arrival.landmark()], arrival.steps(), table);
                let seeds = match weights[arrival.offset()] {
                    MANY => count_seeds(census.half, value),
                    seeds => seeds.into(),
                };
                tally.record(value, fate, seeds.into());
                store(start + arrival.offset(), fate);
            }
        }
        tally.flush();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Radix, Width, census::Report};

    /// In 32 bits, the 256 seeds below 2⁸ step to 0, and so do the 255 other multiples of 2²⁴.
    #[test]
    fn a_value_with_many_seeds_counts_them_all() {
        let census = Census::new(Radix::new(2).unwrap(), Width::new(32).unwrap()).unwrap();
        let cycles = Cycles::new(census.map);
        let mut worker = Worker::new(&census, &cycles);
        worker.follow(0..1, &[0], |_, _| ());
        let tallies = [worker.tally];
        let seeds = Report::new(&census, cycles.into_list(), &tallies).seeds();
        assert!(seeds >= 511 && seeds == count_seeds(census.half, 0).into(), "{seeds}");
    }
}
