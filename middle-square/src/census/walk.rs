//! Walks a chunk of seeds, in step with each other, to their first landmarks.

use std::vec::Vec;

use super::{Census, table::Entry};
use crate::vector::{Stepper, prefetch};

/// The most seeds that walk together.
pub(super) const CHUNK: usize = 8192;
/// Walkers are stepped this many at a time: one for each bit of a word.
pub(crate) const BLOCK: usize = u64::BITS as usize;
/// So few are quicker to step one by one than as a block.
const FEW: usize = 12;
/// An entry is read at least this many arrivals after it was asked for.
const BURST: usize = 16;

// A walker is one word: its state, above that its seed's index in the chunk, and on top the bits
// that make the word read as the float 1.5 × 2⁵² + index × 2³⁶ + state. Floats near
// that are the whole numbers, so adding to it rounds.
const STATE_BITS: u32 = 36;
pub(crate) const STATE_MASK: u64 = (1 << STATE_BITS) - 1;
const AS_FLOAT: u64 = ((3_u64 << 51) as f64).to_bits();

#[inline]
const fn state(walker: u64) -> u64 {
    walker & STATE_MASK
}

#[inline]
const fn index(walker: u64) -> usize {
    (walker >> STATE_BITS) as usize % CHUNK
}

/// Steps every walker, and gives a bit for each that is now at a landmark.
fn step_scalar(census: &Census, landmarks: u64, walkers: &mut [u64]) -> u64 {
    walkers.iter_mut().enumerate().fold(0, |arrived, (bit, walker)| {
        let next = census.map.step(state(*walker));
        *walker = *walker & !STATE_MASK | next;
        arrived | u64::from(next < landmarks) << bit
    })
}

/// One thread's room for walking.
#[derive(Default)]
pub(super) struct Walkers {
    walking: Vec<u64>,
    /// Walkers at their landmarks, with their steps.
    gathered: Vec<(u64, usize)>,
    /// The burst before that, whose entries are on their way from memory.
    loading: Vec<(u64, usize)>,
}

impl Walkers {
    /// Walks up to [`CHUNK`] values into the table. `arrive` gets each one's index, and its landmark
    /// and steps, or `None` if it met none in good time: it is then likely on a cycle without one.
    pub(super) fn walk(
        &mut self,
        census: &Census,
        values: impl Iterator<Item = u64>,
        table: &[Entry],
        mut arrive: impl FnMut(usize, Option<(usize, usize)>),
    ) {
        let Self { walking, gathered, loading } = self;
        walking.clear();
        walking.extend(
            values.enumerate().map(|(i, value)| AS_FLOAT | (i as u64) << STATE_BITS | value),
        );
        let mut count = walking.len();
        walking.resize(count.next_multiple_of(BLOCK), AS_FLOAT);
        let walking = &mut walking[..];
        let landmarks = table.len() as u64;
        let stepper = Stepper::new(census.half, landmarks);
        let patience = (12 * census.seeds() / landmarks) as usize;
        let mut steps = 0;
        while count > 0 && steps < patience {
            steps += 1;
            // From the back, so that the walker that fills a gap has already taken this step.
            for block in (0..count.div_ceil(BLOCK)).rev() {
                let (start, live) = (block * BLOCK, (count - block * BLOCK).min(BLOCK));
                let walkers = &mut walking.as_chunks_mut().0[block];
                let mut arrived = match &stepper {
                    Some(stepper) if live > FEW => {
                        stepper.step(walkers) & u64::MAX >> (BLOCK - live)
                    }
                    _ => step_scalar(census, landmarks, &mut walkers[..live]),
                };
                while arrived != 0 {
                    let bit = arrived.ilog2() as usize;
                    arrived ^= 1 << bit;
                    count -= 1;
                    let walker = walking[start + bit];
                    walking[start + bit] = walking[count];
                    prefetch(table, state(walker) as usize);
                    gathered.push((walker, steps));
                }
                if gathered.len() >= BURST {
                    for (walker, steps) in loading.drain(..) {
                        arrive(index(walker), Some((state(walker) as usize, steps)));
                    }
                    core::mem::swap(gathered, loading);
                }
            }
        }
        for (walker, steps) in loading.drain(..).chain(gathered.drain(..)) {
            arrive(index(walker), Some((state(walker) as usize, steps)));
        }
        walking[..count].iter().for_each(|&walker| arrive(index(walker), None));
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{Radix, Width};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn the_vector_path_equals_the_scalar_one(
            half in prop_oneof![2..300u32, 90_000..=100_000u32, Just(100_000), Just(65_536)],
            picks in proptest::collection::vec(any::<u64>(), BLOCK),
            landmarks in any::<u64>(),
        ) {
            let census = Census::new(Radix::new(half).unwrap(), Width::new(2).unwrap()).unwrap();
            let (half, seeds) = (u128::from(half), census.seeds());
            // Squares on either side of a multiple of half³ are where rounding would show.
            let edge = |pick: u64| ((u128::from(pick >> 2) % half * half.pow(3)).isqrt() as u64 + pick % 2) % seeds;
            let states = picks.iter().map(|&pick| if pick & 2 == 0 { edge(pick) } else { pick % seeds });
            let walkers: Vec<u64> = (0..).zip(states).map(|(i, x)| AS_FLOAT | i << STATE_BITS | x).collect();

            let mut scalar: [u64; BLOCK] = walkers.try_into().unwrap();
            let mut vector = scalar;
            let arrived = step_scalar(&census, landmarks % seeds, &mut scalar);
            if let Some(stepper) = Stepper::new(census.half, landmarks % seeds) {
                prop_assert_eq!((stepper.step(&mut vector), vector), (arrived, scalar));
            }
        }
    }
}
