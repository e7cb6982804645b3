use std::{collections::BTreeMap, ops::ControlFlow};

use middle_square::{
    Radix, Width,
    census::{Census, CensusError},
};
use proptest::prelude::*;

use crate::{rows, seeded};

fn census(radix: u32, width: u32) -> Census {
    Census::new(Radix::new(radix).unwrap(), Width::new(width).unwrap()).unwrap()
}

#[test]
fn recorded_censuses() {
    for row in rows(include_str!("../data/census.tsv")) {
        let report = census(row[0].parse().unwrap(), row[1].parse().unwrap()).run().unwrap();
        let figures = [report.longest_run(), report.longest_seed(), report.total_run()];
        assert_eq!(figures.map(|figure| figure.to_string()), row[2..5]);
        let cycles =
            report.cycles().iter().map(|c| format!("{}:{}:{}", c.least, c.period, c.basin));
        assert_eq!(cycles.collect::<Vec<_>>().join(" "), row[5]);
    }
}

fn equals_walking_every_seed(radix: u32, width: u32) {
    let half = (radix as usize).pow(width / 2);
    let seeds = half * half;
    let (mut run_counts, mut longest_seed, mut cycles) = (vec![0], 0, BTreeMap::new());
    let mut met_by = vec![usize::MAX; seeds];
    for seed in 0..seeds {
        let (mut path, mut value) = (vec![], seed);
        while met_by[value] != seed {
            met_by[value] = seed;
            path.push(value);
            value = value * value / half % seeds;
        }
        if path.len() >= run_counts.len() {
            run_counts.resize(path.len() + 1, 0);
            longest_seed = seed as u64;
        }
        run_counts[path.len()] += 1;
        let cycle = &path[path.iter().position(|&x| x == value).unwrap()..];
        *cycles.entry((*cycle.iter().min().unwrap() as u64, cycle.len() as u64)).or_insert(0) += 1;
    }
    let report = census(radix, width).run().unwrap();
    assert_eq!((report.run_counts(), report.longest_seed()), (&run_counts[..], longest_seed));
    assert!(report.cycles().iter().map(|c| ((c.least, c.period), c.basin)).eq(cycles), "{radix}");
}

#[test]
fn every_small_size() {
    (2..=130).for_each(|radix| equals_walking_every_seed(radix, 2));
    (2..=18).step_by(2).for_each(|width| equals_walking_every_seed(2, width));
}

proptest! {
    #![proptest_config(seeded(6))]

    /// From radix 481 the table grows in stretches, as it does at ten digits.
    #[test]
    fn sizes_that_take_every_stage(radix in 490..640u32) {
        equals_walking_every_seed(radix, 2);
    }
}

#[cfg(feature = "rayon")]
#[test]
fn any_number_of_threads_gives_one_report() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| [census(11, 6).run().unwrap(), census(2, 2).run().unwrap()])
    };
    let alone = on(1);
    assert!([2, 3, 7].into_iter().all(|threads| on(threads) == alone));
}

#[test]
fn progress_rises_to_the_end_and_can_cancel() {
    let mut reports = vec![];
    let finished = census(10, 6).run_with(|now| {
        reports.push(now.done);
        ControlFlow::Continue(())
    });
    assert!(reports.is_sorted() && reports.last() == Some(&finished.unwrap().seeds()));
    assert_eq!(census(10, 8).run_with(|_| ControlFlow::Break(())), Err(CensusError::Cancelled));
}

#[test]
fn limits() {
    assert!(census(10, 10).memory_bytes() < 39 * (1 << 30) / 10);
    for width in [12, 20, 1000] {
        assert!(Census::decimal(width).unwrap_err().to_string().contains("limit of 10^10"));
    }
    assert!(Census::decimal(3).unwrap_err().to_string().contains("odd"));
}
