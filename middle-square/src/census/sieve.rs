//! Finds the seeds whose first step lands in a window of values.
//!
//! Over a third of all values follow from no seed, and the rest from 1.6 on average. Walking each
//! value once for all of its seeds saves that third.

use core::ops::Range;

/// Calls `found` with each seed whose next value is in `window`, and that value's offset in it.
///
/// With B for `half`, those are the seeds whose squares lie in `window` × B + m × B³, for some m.
#[inline]
pub(super) fn for_each_seed(half: u64, window: Range<u64>, mut found: impl FnMut(u64, usize)) {
    let (cube, span) = (half.pow(3), (window.end - window.start) * half);
    let inverse_half = u128::from(u64::MAX / half + 1);
    let first = window.start * half;
    // The least seed for this m, and how far its square is into the span.
    let least_seed = |m: i64| {
        let root = (m as f64 * cube as f64 + first as f64).sqrt();
        // The nearest whole root is that seed or the one before. Squares can pass 2⁶⁴, but the
        // difference between two that are close is right all the same.
        let mut seed = ((root + 0.5) as i64).cast_unsigned();
        let start = m.cast_unsigned().wrapping_mul(cube).wrapping_add(first);
        let excess = |seed: u64| seed.wrapping_mul(seed).wrapping_sub(start);
        seed += excess(seed) >> 63;
        (seed, excess(seed))
    };
    let mut next = least_seed(0);
    for m in 1..=half as i64 {
        // A square root is slow, so the next one is begun before this one is used.
        let (mut seed, mut over) = core::mem::replace(&mut next, least_seed(m));
        while over < span {
            found(seed, ((u128::from(over) * inverse_half) >> 64) as usize);
            over += 2 * seed + 1;
            seed += 1;
        }
    }
}

/// The number of seeds whose next value is this one.
#[cold]
pub(super) fn count_seeds(half: u64, value: u64) -> u32 {
    let mut count = 0;
    for_each_seed(half, value..value + 1, |_, _| count += 1);
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::step::by_halves;

    #[test]
    fn it_is_exact_where_squares_pass_64_bits() {
        for (half, seed) in
            [(100_000, 9_999_999_999), (100_000, 5_772_156_649), (99_991, 4_300_000_000)]
        {
            let next = by_halves(half, seed);
            for window in [next..next + 1, next - next % half..next + half] {
                let mut met = false;
                for_each_seed(half, window.clone(), |found, offset| {
                    assert_eq!(by_halves(half, found), window.start + offset as u64);
                    met |= found == seed;
                });
                assert!(met);
            }
        }
    }
}
