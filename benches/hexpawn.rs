//! Move generation, training, and the solver beside a plain one.

#[path = "support/plain_solver.rs"]
mod plain_solver;

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use hexpawn::{
    Position, RegisterLearner, RngDice, Side, Size,
    learning::{Greedy, Training},
    solver::Solver,
};
use middle_square::Squares64;
use plain_solver::PlainSolver;

fn rules_and_training(criterion: &mut Criterion) {
    let start = Position::new(Size::new(5, 5).unwrap());
    criterion.bench_function("hexpawn/perft_5x5", |b| {
        b.iter(|| assert_eq!(black_box(start).perft(7), 83_654))
    });
    criterion.bench_function("hexpawn/train_registers", |bench| {
        bench.iter(|| {
            let [mut dice, theirs] = [1, 2].map(|seed| RngDice(Squares64::new(seed)));
            let report =
                Training::new().run(&mut RegisterLearner::new(), &mut dice, &mut Greedy(theirs));
            assert_eq!(report.unwrap().losses(), 8);
        });
    });
}

fn six_by_six(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve_6x6");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let start = Position::new(Size::new(6, 6).unwrap());
    let ours = || {
        Solver::new().solve(&start).map(|found| (found.winner == Side::White, found.nodes)).unwrap()
    };
    let plain = || PlainSolver::solve(6, 6, 21);
    for (name, solve) in [("ours", &ours as &dyn Fn() -> (bool, u64)), ("plain", &plain)] {
        let mut nodes = None;
        group.bench_function(name, |bench| {
            bench.iter(|| {
                let (white_wins, entered) = solve();
                assert!(!white_wins);
                nodes = Some(entered);
            });
        });
        nodes.inspect(|nodes| println!("solve_6x6/{name} entered {nodes} nodes"));
    }
}

criterion_group!(benches, rules_and_training, six_by_six);
criterion_main!(benches);
