//! The census of eight digits, beside a plain table of every state.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use middle_square::census::Census;

const TOTAL_RUN: u64 = 440_329_484_032;

/// Visits each state once, with a table in huge pages like ours. Gives the sum of the runs and the number of cycles.
fn plain_census() -> (u64, usize) {
    const HALF: u64 = 10_000;
    const ON_PATH: u32 = u32::MAX;

    // An entry is a run, with its cycle's index from bit 20 up; 0 is unvisited.
    let mut pages = memmap2::MmapMut::map_anon(4 * (HALF * HALF) as usize).unwrap();
    #[cfg(target_os = "linux")]
    pages.advise(memmap2::Advice::HugePage).ok();
    let table: &mut [u32] = bytemuck::cast_slice_mut(&mut pages);
    let (mut path, mut basins, mut run_counts) = (Vec::new(), Vec::new(), vec![0_u64; 1 << 20]);
    for seed in 0..table.len() {
        let mut x = seed;
        while table[x] == 0 {
            table[x] = ON_PATH;
            path.push(x);
            x = ((x as u64).pow(2) / HALF % (HALF * HALF)) as usize;
        }
        if table[x] == ON_PATH {
            let cycle = path.split_off(path.iter().position(|&on| on == x).unwrap());
            cycle.iter().for_each(|&on| table[on] = (basins.len() << 20 | cycle.len()) as u32);
            run_counts[cycle.len()] += cycle.len() as u64;
            basins.push(cycle.len());
        }
        let mut entry = table[x];
        while let Some(before) = path.pop() {
            entry += 1;
            table[before] = entry;
            run_counts[entry as usize % (1 << 20)] += 1;
            basins[entry as usize >> 20] += 1;
        }
    }
    ((0..).zip(run_counts).map(|(run, count)| run * count).sum(), basins.len())
}

fn our_census() -> (u64, usize) {
    let report = Census::decimal(8).unwrap().run().unwrap();
    (report.total_run(), report.cycles().len())
}

fn eight_digits(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("census");
    group
        .sample_size(10)
        .sampling_mode(SamplingMode::Flat)
        .measurement_time(Duration::from_secs(20));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut add = |name, census: &dyn Fn() -> (u64, usize)| {
        group.bench_function(name, |b| b.iter(|| assert_eq!(census(), (TOTAL_RUN, 17))));
    };
    add("all_cores", &our_census);
    add("plain_table", &plain_census);
    add("one_thread", &|| one_thread.install(our_census));
}

criterion_group!(benches, eight_digits);
criterion_main!(benches);
