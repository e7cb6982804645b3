use rand::{Rng, RngExt, SeedableRng, distr::Uniform, seq::SliceRandom};
use ti_rng::{
    ArithmeticError, Calculator, Generator, Listing, ListingRng, Ml15Rng, Number, Ti84Rng,
    TigerRng, number,
};

use crate::{Times997, n};

fn behaves(mut rng: impl Rng, label: &str) {
    // A tiny seed takes some draws to grow; `Uniform` must come through them.
    let die = Uniform::new(0, 6).unwrap();
    let mut faces = [0; 6];
    for _ in 0..3000 {
        faces[rng.sample::<usize, _>(die)] += 1;
    }
    assert!(faces.iter().all(|count| (400..600).contains(count)), "{label}: {faces:?}");

    let half_rejected = Uniform::new(0, u64::MAX / 2 + 2).unwrap();
    let samples: Vec<u64> = (0..64).map(|_| rng.sample(half_rejected)).collect();
    assert_ne!(samples[0], samples[1], "{label}");

    let words: Vec<u64> = (0..64).map(|_| rng.next_u64()).collect();
    assert_eq!(words.iter().fold(0, |any, word| any | word), u64::MAX, "{label}");
    assert_eq!(words.iter().fold(u64::MAX, |all, word| all & word), 0, "{label}");

    let mut cards: Vec<u32> = (0..52).collect();
    cards.shuffle(&mut rng);
    assert!(!cards.is_sorted(), "{label}");
}

fn behaves_from_any_seed<G: Generator + Rng + SeedableRng<Seed = [u8; 8]>>() {
    behaves(G::from_seed([0; 8]), "zero bytes");
    behaves(G::from_seed([255; 8]), "full bytes");
    for seed in ["0", "1", "0.5", "-0.9", "1e10", "1e-99", "9e99"] {
        if let Ok(rng) = G::new(n(seed)) {
            behaves(rng, seed);
        }
    }
}

#[test]
fn every_generator_serves_rand() {
    behaves_from_any_seed::<TigerRng>();
    behaves_from_any_seed::<Ml15Rng>();
    behaves_from_any_seed::<Ti84Rng>();
    behaves_from_any_seed::<ListingRng<Times997>>();
    #[cfg(feature = "decimal")]
    behaves_from_any_seed::<ti_rng::DecimalRng>();
}

#[test]
fn a_listing_that_is_always_stuck_still_serves_rand() {
    struct Stuck;

    impl Listing for Stuck {
        const CALCULATOR: Calculator = Calculator::Sr56;

        fn step(_: Number) -> Result<Number, ArithmeticError> {
            Ok(Number::ZERO)
        }
    }
    behaves_from_any_seed::<ListingRng<Stuck>>();
}

#[test]
fn a_word_is_the_leading_bits_of_two_draws() {
    let bits = |fraction: f64| (fraction * 65536.0) as u64;
    let low = bits(0.1824629956) << 16 | bits(0.63040016402);
    let high = bits(0.3892047127) << 16 | bits(0.0581401858);
    let mut rng = TigerRng::new(number!(0.9)).unwrap();
    let mut bytes = [0; 7];
    rng.clone().fill_bytes(&mut bytes);
    assert_eq!(rng.next_u64(), high << 32 | low);
    assert_eq!(bytes, (high << 32 | low).to_le_bytes()[..7]);
    // SplitMix64's first output from 0 is 0xe220a8397b1dcdaf.
    assert_eq!(TigerRng::new(Number::ZERO).unwrap().next_u32(), 0xe220_a839);
}

#[test]
fn seeds_keep_their_values() {
    fn first<G: Rng + SeedableRng<Seed = [u8; 8]>>() -> [u64; 2] {
        [G::from_seed([0; 8]).next_u64(), G::seed_from_u64(1).next_u64()]
    }
    assert_eq!(first::<TigerRng>(), [11677115160911245163, 5275518233171906627]);
    assert_eq!(first::<Ml15Rng>(), [259197104609766303, 16636194974857291501]);
    assert_eq!(first::<Ti84Rng>(), [2305343664467757786, 3814680648211588944]);
    assert_eq!(first::<ListingRng<Times997>>(), [12177215401061098493, 17665014997966347701]);
    #[cfg(feature = "decimal")]
    assert_eq!(first::<ti_rng::DecimalRng>(), [11689293076822585195, 5278633974247116867]);
}
