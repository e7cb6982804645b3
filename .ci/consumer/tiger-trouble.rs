//! A bot that plays the magazine's game, one after another on the same calculator.

use std::error::Error;

use tiger_trouble::{
    Board, Game, Phase, Rules,
    analysis::{Solver, Tracker},
    ti_rng::number,
};

fn main() -> Result<(), Box<dyn Error>> {
    let strategy = Solver::new(Board::KNOWN, Rules::Listing).gap(0.001).solve();
    let mut game = Game::new(number!(0.9))?;
    let mut wins = 0;
    for _ in 0..500 {
        let mut tracker = Tracker::new(Board::KNOWN, Rules::Listing, game.roar())?;
        while let Some(to) = strategy.best_move(&tracker) {
            tracker.observe(to, game.play(to)?)?;
        }
        wins += u32::from(game.phase() == Phase::Won);
        game.restart()?;
    }
    println!("won {wins} of 500; expected {:.0}", 500.0 * strategy.win_probability());
    assert!((160..245).contains(&wins));
    Ok(())
}
