#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "solver")]
extern crate alloc;
#[cfg(feature = "rayon")]
extern crate std;

mod dice;
mod game;
mod learner;
#[cfg(feature = "learning")]
pub mod learning;
mod pad;
mod rules;
#[cfg(feature = "solver")]
pub mod solver;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "learning")]
mod training;

pub use dice::{Dice, DiceError, RngDice};
pub use game::Game;
#[doc(inline)]
pub use learner::registers::RegisterLearner;
pub use learner::{Learner, Lesson, Matchbox, MemoryError, registers};
pub use rules::{
    Ending, LearnError, Move, Moves, Outcome, ParseError, PlayError, Position, Side, Size,
    SizeError, Square,
};
