use std::ops::ControlFlow;

use hexpawn::{
    Position, Side,
    solver::{SolveError, Solver},
};
use proptest::prelude::*;

use crate::{Minimax, after, any_position, rows, seeded, start};

fn check_rows(slow: bool) {
    for row in rows(include_str!("../data/solved.tsv")) {
        let position = start(&row[..2].join("x"));
        let states = row[4].parse::<usize>().ok();
        if states.is_some_and(|states| (states > 500_000) == slow) {
            let mut minimax = Minimax::default();
            minimax.value(position);
            assert_eq!(Some(minimax.0.len()), states, "{row:?}");
        }
        if (row[..2] == ["4", "10"]) == slow {
            let solution = Solver::new().with_plies(row[3] != "-").solve(&position).unwrap();
            assert_eq!(solution.winner == Side::White, row[2] == "first", "{row:?}");
            assert_eq!(solution.plies, row[3].parse().ok(), "{row:?}");
        }
    }
}

#[test]
fn recorded_boards() {
    check_rows(false);
}

#[test]
#[ignore = "takes minutes and 4 GiB"]
fn recorded_boards_that_are_slow() {
    check_rows(true);
}

/// Every position reachable from this one, with one solver that is asked for lengths and one not.
fn agrees_with_minimax(root: Position, bytes: usize) {
    let mut minimax = Minimax::default();
    minimax.value(root);
    let mut positions: Vec<Position> = minimax.0.keys().copied().collect();
    positions.sort();
    let mut solvers = [false, true].map(|plies| Solver::new().max_memory(bytes).with_plies(plies));
    for position in positions {
        let (wins, plies) = minimax.0[&position];
        for solver in &mut solvers {
            let solution = solver.solve(&position).unwrap();
            assert_eq!(solution.winner == position.turn(), wins, "{position}");
            assert!(solution.plies.is_none_or(|found| found == plies), "{position}");
            assert_eq!(solution.best_move.is_none(), plies == 0, "{position}");
            if let Some(best) = solution.best_move {
                let (they_win, left) = minimax.0[&after(position, best)];
                assert!(
                    they_win != wins && (solution.plies.is_none() || left == plies - 1),
                    "{position}"
                );
            }
        }
        let winning = position.legal_moves().filter(|&each| !minimax.0[&after(position, each)].0);
        assert!(solvers[0].winning_moves(&position).unwrap().eq(winning), "{position}");
    }
}

#[test]
fn every_position_of_small_boards() {
    for size in ["3x1", "3x3", "3x6", "4x4", "4x5", "5x3", "8x3", "12x2", "64x1"] {
        agrees_with_minimax(start(size), 1 << 26);
    }
}

#[test]
fn a_tiny_table_changes_no_answer() {
    agrees_with_minimax(start("4x3"), 0);
    agrees_with_minimax(start("4x4"), 4096);
}

/// Theorem 2 of Elkies, "Higher Nimbers in pawn endgames on large chessboards" (arXiv math/0011253).
#[test]
fn three_rows_follow_elkies_theorem() {
    for columns in 1..=21 {
        let white_loses = [0, 2, 3, 6, 9].contains(&(columns % 10));
        let winner = Solver::new().solve(&start(&format!("3x{columns}"))).unwrap().winner;
        assert_eq!(winner == Side::Black, white_loses, "{columns} columns");
    }
}

#[test]
fn six_by_six_is_within_its_node_budget() {
    assert!(Solver::new().solve(&start("6x6")).unwrap().nodes <= 150_000);
}

#[test]
fn a_search_can_be_stopped_and_the_solver_reused() {
    let mut solver = Solver::new();
    assert_eq!(
        solver.solve_with(&start("8x8"), |_| ControlFlow::Break(())),
        Err(SolveError::Cancelled)
    );
    assert_eq!(solver.solve(&start("3x4")).unwrap().winner, Side::White);
    assert_eq!(
        solver.solve(&start("4x3")).unwrap().winner,
        Solver::new().solve(&start("4x3")).unwrap().winner
    );
    assert_eq!(solver.max_nodes(9).solve(&start("6x6")), Err(SolveError::NodeLimit(9)));
}

#[cfg(feature = "rayon")]
mod threads {
    use std::sync::{Arc, Barrier};

    use super::*;

    fn on<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
    }

    #[test]
    fn their_number_changes_no_winner_or_length() {
        for (size, bytes) in [("6x6", 1 << 26), ("4x8", 1 << 26), ("6x5", 1 << 16)] {
            let solve = |position| {
                Solver::new().max_memory(bytes).with_plies(true).solve(&position).unwrap()
            };
            let alone = on(1, || solve(start(size)));
            assert!(alone.nodes > 200_000, "{size} is too small to be shared: {}", alone.nodes);
            for threads in [2, 3, 8] {
                let shared = on(threads, || solve(start(size)));
                assert_eq!((shared.winner, shared.plies), (alone.winner, alone.plies), "{size}");
                let next = on(threads, || solve(after(start(size), shared.best_move.unwrap())));
                assert_eq!(
                    (next.winner, next.plies),
                    (alone.winner, alone.plies.map(|plies| plies - 1))
                );
            }
        }
    }

    #[test]
    fn their_number_changes_no_winning_move() {
        let wins = |threads| on(threads, || Solver::new().winning_moves(&start("4x8")).unwrap());
        assert!(wins(1).eq(wins(4)));
    }

    #[test]
    fn a_search_does_not_wait_for_threads_that_are_busy() {
        // Every thread of the global pool waits at this gate until the search has ended.
        let gate = Arc::new(Barrier::new(rayon::current_num_threads() + 1));
        let theirs = gate.clone();
        rayon::spawn_broadcast(move |_| {
            theirs.wait();
            theirs.wait();
        });
        gate.wait();
        let limited = Solver::new().max_nodes(200_001).solve(&start("8x8"));
        gate.wait();
        assert_eq!(limited, Err(SolveError::NodeLimit(200_001)));
    }

    #[test]
    fn they_all_stop_at_a_limit_a_cancel_or_a_panic() {
        on(4, || {
            let limited = Solver::new().max_nodes(200_001).solve(&start("8x8"));
            assert_eq!(limited, Err(SolveError::NodeLimit(200_001)));

            let mut reports = Vec::new();
            let cancelled = Solver::new().solve_with(&start("8x8"), |now| {
                reports.push(now.nodes);
                if reports.len() < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            assert_eq!((cancelled, reports.len()), (Err(SolveError::Cancelled), 5));
            assert!(reports.is_sorted());

            let panicked = std::panic::catch_unwind(|| {
                Solver::new().solve_with(&start("8x8"), |now| {
                    assert!(now.nodes < 200_000);
                    ControlFlow::Continue(())
                })
            });
            assert!(panicked.is_err());
        });
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn positions_that_no_game_reaches(position in any_position(21)) {
        agrees_with_minimax(position, 1 << 20);
    }
}
