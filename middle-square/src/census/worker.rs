//! One thread's share of a census.

use core::ops::Range;
use std::vec::Vec;

use super::{
    Census,
    cycles::Cycles,
    report::Tally,
    sieve::for_each_seed,
    table::{Entry, Link},
    walk::{CHUNK, Walkers},
};

#[derive(Default)]
pub(super) struct Worker {
    walkers: Walkers,
    /// For each value of the window, the number of seeds whose first step lands on it.
    weights: Vec<u32>,
    /// The window's values that have seeds, as offsets.
    reached: Vec<u32>,
    pub(super) tally: Tally,
}

impl Worker {
    /// Links each landmark from `first` on to the next one.
    pub(super) fn link(
        &mut self,
        census: &Census,
        first: u64,
        links: &mut [Link],
        table: &[Entry],
    ) {
        for (first, links) in (first..).step_by(CHUNK).zip(links.chunks_mut(CHUNK)) {
            let values = first..first + links.len() as u64;
            self.walkers.walk(census, values, table, |index, arrival| {
                // A link to itself finds no entry, and so is resolved the slow way.
                let (next, steps) = arrival.unwrap_or((first as usize + index, 1));
                links[index] = Link { next: next as u32, steps: steps as u32 };
            });
        }
    }

    /// Tallies the seeds that step into `window`, and hands `store` the offsets and entries.
    pub(super) fn follow(
        &mut self,
        census: &Census,
        cycles: &Cycles,
        window: Range<u64>,
        table: &[Entry],
        mut store: impl FnMut(usize, Entry),
    ) {
        self.sieve(census, window.clone());
        let Self { walkers, weights, reached, tally } = self;
        let mut finish = |offset: u32, arrival: Option<(usize, usize)>| {
            let value = window.start + u64::from(offset);
            let fate = cycles.fate(value, arrival, table);
            tally.record(value, fate, weights[offset as usize]);
            store(offset as usize, fate.entry());
        };
        for offsets in reached.chunks(CHUNK) {
            let values = offsets.iter().map(|&offset| window.start + u64::from(offset));
            if window.end <= table.len() as u64 {
                values
                    .zip(offsets)
                    .for_each(|(at, &offset)| finish(offset, Some((at as usize, 0))));
            } else {
                walkers
                    .walk(census, values, table, |index, arrival| finish(offsets[index], arrival));
            }
        }
    }

    fn sieve(&mut self, census: &Census, window: Range<u64>) {
        let size = (window.end - window.start) as usize;
        self.weights.clear();
        self.weights.resize(size, 0);
        let weights = &mut self.weights[..];
        for_each_seed(census.half, window, |_, offset| weights[offset] += 1);

        self.reached.resize(size, 0);
        let (reached, mut count) = (&mut self.reached[..], 0);
        for (offset, &weight) in (0..).zip(&*weights) {
            // Writing every offset saves a branch that could not be predicted.
            reached[count] = offset;
            count += usize::from(weight != 0);
        }
        self.reached.truncate(count);
    }
}
