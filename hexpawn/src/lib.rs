#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "solver")]
extern crate alloc;

mod board;
mod dice;
mod game;
mod learner;
#[cfg(feature = "learning")]
pub mod learning;
mod memory;
mod moves;
mod notation;
mod position;
pub mod registers;
#[cfg(feature = "solver")]
pub mod solver;
#[cfg(feature = "serde")]
mod stored;
mod table;

pub use board::{Side, Size, SizeError, Square};
pub use dice::{Dice, DiceError, RngDice};
pub use game::Game;
pub use learner::{LearnError, Learner, Lesson};
pub use memory::MemoryError;
pub use moves::{Move, Moves};
pub use notation::ParseError;
pub use position::{Ending, Outcome, PlayError, Position};
#[doc(inline)]
pub use registers::RegisterLearner;
