//! The odds of Tiger Trouble.

mod support;

use std::{io::Write, process::ExitCode};

use anyhow::{Result, ensure};
use clap::Parser;
use serde_json::json;
use support::{Output, input, seed};
use ti_rng::{Calculator, Number, number};
use tiger_trouble::{
    Board, Dice, Game, Phase, RngDice, Rules,
    analysis::{Solver, Strategy, Tracker, all_seeing_win_probability, route_win_probability},
};

const OUT: [(&str, &str); 2] =
    [("hills", "7 8 9 16 17 18 19 20 21"), ("plains", "4 5 2 1 12 15 14 13 21")];
const BACK: [(&str, &str); 2] =
    [("hills", "20 19 18 17 16 9 8 7 0"), ("plains", "13 14 15 12 1 2 5 4 0")];

/// The chance of winning Tiger Trouble on the known board with fair dice: by a route, or by the best
/// strategy, beside the four direct routes.
#[derive(Parser)]
#[command(
    name = "tiger_odds",
    after_help = "Example: tiger_odds --route \"4 5 2 1 12 15 14 13 21 20 19 18 17 16 9 8 7 0\""
)]
struct Arguments {
    /// listing (the program) or article (its prose)
    #[arg(long, value_parser = input::typed::<Rules>, default_value = "listing")]
    rules: Rules,
    /// The locations of a whole walk, without the starting 0
    #[arg(long, allow_hyphen_values = true)]
    route: Option<String>,
    /// Stop when the best strategy is this close to the upper bound
    #[arg(long, value_parser = input::number, default_value = "1e-10", conflicts_with = "route", allow_hyphen_values = true)]
    gap: Number,
    /// Also let the strategy play this many games with fair dice, and as many on the SR-56
    #[arg(long, value_parser = input::whole::<u32>, value_name = "GAMES", conflicts_with = "route")]
    play: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    support::main(run)
}

fn run(Arguments { rules, route, gap, play, json }: Arguments, out: &mut Output) -> Result<()> {
    let chance = |route: &str| {
        anyhow::Ok(route_win_probability(Board::KNOWN, rules, input::locations(route)?)?)
    };
    let mut figures = Vec::new();
    let mut add = |name: &str, figure: f64| figures.push((name.to_owned(), figure));
    if let Some(route) = route {
        add("win_probability", chance(&route)?);
    } else {
        ensure!(gap >= Number::ZERO, "the gap is below zero; use one such as 1e-6");
        let strategy = Solver::new(Board::KNOWN, rules).gap(gap.into()).solve();
        add("win_probability", strategy.win_probability());
        add("upper_bound", strategy.upper_bound());
        for (there, out) in OUT {
            for (home, back) in BACK {
                add(&format!("out_by_{there}_back_by_{home}"), chance(&format!("{out} {back}"))?);
            }
        }
        add("seeing_the_tiger", all_seeing_win_probability(Board::KNOWN, rules));
        if let Some(games) = play.filter(|&games| games > 0) {
            let (mut fair, mut real) = (0, 0);
            let mut dice = seed::long_dice(number!(0.9), 0).0;
            for _ in 0..games {
                let seed =
                    Calculator::Ti59.mul((dice.below(999_999_999) + 1).into(), number!(1e-9))?;
                real += wins(
                    &strategy,
                    Game::with_calculator(Board::KNOWN, rules, Calculator::Sr56, seed)?,
                )?;
                fair += wins(&strategy, Game::with_dice(Board::KNOWN, rules, RngDice(&mut dice))?)?;
            }
            add("won_with_fair_dice", f64::from(fair) / f64::from(games));
            add("won_on_the_sr56", f64::from(real) / f64::from(games));
        }
    }
    if json {
        return support::print_fields(
            out,
            &figures.into_iter().map(|(name, x)| (name, json!(x))).collect(),
            true,
        );
    }
    let wide = figures.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    Ok(figures.iter().try_for_each(|(name, figure)| writeln!(out, "{name:wide$} {figure:.9}"))?)
}

fn wins(strategy: &Strategy, mut game: Game<impl Dice>) -> Result<u32> {
    let mut tracker = Tracker::new(Board::KNOWN, game.state().rules, game.roar())?;
    while let Some(advised) = strategy.best_move(&tracker) {
        tracker.observe(advised, game.play(advised)?)?;
    }
    Ok(u32::from(game.phase() == Phase::Won))
}
