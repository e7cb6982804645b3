//! A grid's cells and rows, beside `squirrel_noise5`.

use std::hint::black_box;

use criterion::{
    BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main, measurement::WallTime,
};
use middle_square::Place;

const SIDE: usize = 256;

/// Each coordinate is hidden from the compiler, so that nothing is worked out once for a whole row.
fn scattered<T>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    name: &str,
    cell: impl Fn(i32, i32) -> T,
) {
    let cells: Vec<(i32, i32)> =
        (0..(SIDE * SIDE) as i32).map(|i| (i % 251 - 99, i / 251 - 99)).collect();
    group.bench_function(name, |bench| {
        bench.iter(|| black_box(&cells).iter().for_each(|&(x, y)| _ = black_box(cell(x, y))));
    });
}

/// Fills a square of words, a row at a time.
fn by_rows<T: Clone + Default>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    name: &str,
    fill: impl Fn(i32, &mut [T]),
) {
    let mut words = vec![T::default(); SIDE * SIDE];
    group.bench_function(name, |bench| {
        bench.iter(|| {
            (0..).zip(black_box(&mut words).chunks_mut(SIDE)).for_each(|(y, row)| fill(y, row))
        });
    });
}

fn grid(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("grid");
    group.throughput(Throughput::Elements((SIDE * SIDE) as u64));
    let (grid, seed) = black_box((Place::world(1).grid(), 1));
    let squirrel = move |x, y| squirrel_noise5::u32_2d(x, y, seed);

    scattered(group, "cell", move |x, y| grid.at(x.into(), y.into()));
    scattered(group, "cell_squirrel", squirrel);
    by_rows(group, "row", |y, row| grid.fill_row(0, y.into(), row));
    by_rows(group, "row_squirrel", |y, row| {
        (0..).zip(row).for_each(|(x, word)| *word = squirrel(x, y))
    });
}

criterion_group!(benches, grid);
criterion_main!(benches);
