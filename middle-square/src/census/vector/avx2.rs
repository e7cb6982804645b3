//! The census's step in AVX2, in floating point that never loses a digit.

use core::{arch::x86_64::*, mem::transmute};
use std::is_x86_feature_detected;

use crate::census::walker::{AS_FLOAT, BLOCK, VALUE_MASK, Walker};

const LANES: usize = 4;
/// The vectors that are stepped side by side.
const GROUP: usize = 2;

/// Exists only where the processor has AVX2 and FMA.
pub(crate) struct Stepper {
    inverse_half: f64,
    cube: f64,
    inverse_cube: f64,
    /// Added to a remainder, it turns rounding to the nearest multiple of `half` into rounding down.
    bias: f64,
    /// The least biased remainder that is no landmark.
    beyond: f64,
}

impl Stepper {
    /// `half`³ must be below 2⁵⁰.
    pub(crate) fn new(half: u64, landmarks: u64) -> Option<Self> {
        let (half, landmarks) = (half as f64, landmarks as f64);
        let (cube, bias) = (half * half * half, (1.0 - half) / 2.0);
        let beyond = landmarks * half + bias;
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Self {
            inverse_half: 1.0 / half,
            cube,
            inverse_cube: 1.0 / cube,
            bias,
            beyond,
        })
    }

    /// Steps every walker, and gives a bit for each that is now at a landmark.
    #[inline]
    pub(crate) fn step(&self, block: &mut [Walker; BLOCK]) -> u64 {
        // SAFETY: `new` found both features.
        unsafe { self.step_avx2(block) }
    }

    #[target_feature(enable = "avx2,fma")]
    fn step_avx2(&self, block: &mut [Walker; BLOCK]) -> u64 {
        let splat = |value: f64| _mm256_set1_pd(value);
        let (rounder, tag_mask) =
            (splat(f64::from_bits(AS_FLOAT)), splat(f64::from_bits(!VALUE_MASK)));
        // SAFETY: both types are the same number of plain bytes.
        let floats =
            |lanes: [Walker; LANES]| unsafe { transmute::<[Walker; LANES], __m256d>(lanes) };

        // One vector's operations each wait for the last, so a group of vectors takes each in turn.
        let mut arrived = 0;
        for group in block.as_chunks_mut::<LANES>().0.as_chunks_mut::<GROUP>().0.iter_mut().rev() {
            let walkers = each(|i| floats(group[i]));
            // As a float, a walker is its tag plus its value.
            let tag = each(|i| _mm256_and_pd(walkers[i], tag_mask));
            let x = each(|i| _mm256_sub_pd(walkers[i], tag[i]));
            let square = each(|i| _mm256_mul_pd(x[i], x[i]));
            let cubes = each(|i| _mm256_fmadd_pd(square[i], splat(self.inverse_cube), rounder));
            let lost_bits = each(|i| _mm256_fmsub_pd(x[i], x[i], square[i]));
            let cubes = each(|i| _mm256_sub_pd(cubes[i], rounder));
            // x² mod half³, or that less half³. Every term is a whole number that a float can hold.
            let remainder = each(|i| _mm256_fnmadd_pd(cubes[i], splat(self.cube), square[i]));
            let remainder = each(|i| _mm256_add_pd(remainder[i], lost_bits[i]));
            let shift = each(|i| {
                _mm256_blendv_pd(splat(self.bias), splat(self.cube + self.bias), remainder[i])
            });
            let biased = each(|i| _mm256_add_pd(remainder[i], shift[i]));
            for i in (0..GROUP).rev() {
                let at_landmark = _mm256_cmp_pd::<_CMP_LT_OQ>(biased[i], splat(self.beyond));
                arrived = arrived << LANES | _mm256_movemask_pd(at_landmark) as u64;
                let next = _mm256_fmadd_pd(biased[i], splat(self.inverse_half), tag[i]);
                // SAFETY: both types are the same number of plain bytes.
                group[i] = unsafe { transmute::<__m256d, [Walker; LANES]>(next) };
            }
        }
        arrived
    }
}

#[inline(always)]
fn each(operation: impl FnMut(usize) -> __m256d) -> [__m256d; GROUP] {
    core::array::from_fn(operation)
}

/// Starts loading an item that will be read soon.
#[inline]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address is harmless.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast()) }
}
