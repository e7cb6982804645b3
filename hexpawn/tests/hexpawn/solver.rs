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

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn positions_that_no_game_reaches(position in any_position(21)) {
        agrees_with_minimax(position, 1 << 20);
    }
}
