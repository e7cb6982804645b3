//! The magazine's game, and the time that the solver needs for each gap between its bounds.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use ti_rng::number;
use tiger_trouble::{Board, Game, Location, Phase, Rules, analysis::Solver};

fn sample_game(criterion: &mut Criterion) {
    let moves = [7, 8, 9, 16, 17, 18, 19, 20, 21, 13, 21, 13, 14, 15, 12, 1, 2, 5, 4, 0];
    let moves = moves.map(|number| Location::new(number).unwrap());
    criterion.bench_function("tiger/sample_game", |bench| {
        bench.iter(|| {
            let mut game = Game::new(black_box(number!(0.9))).unwrap();
            moves.iter().for_each(|&to| _ = game.play(to));
            assert_eq!(game.phase(), Phase::Won);
        });
    });
}

fn gaps(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("gap");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for rules in [Rules::Listing, Rules::Article] {
        for gap in [1e-3, 1e-5, 1e-7, 1e-10] {
            group.bench_function(format!("{rules}/{gap:e}"), |bench| {
                bench.iter(|| {
                    let strategy = Solver::new(Board::KNOWN, rules).gap(gap).solve();
                    assert!(strategy.upper_bound() - strategy.win_probability() <= gap);
                });
            });
        }
    }
}

criterion_group!(benches, sample_game, gaps);
criterion_main!(benches);
