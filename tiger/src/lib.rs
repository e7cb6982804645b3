#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "analysis")]
extern crate alloc;

#[cfg(feature = "analysis")]
pub mod analysis;
mod board;
mod dice;
mod game;
mod location;
mod rules;
#[cfg(feature = "serde")]
mod stored;

pub use board::{Board, BoardError, Locations};
pub use dice::{Dice, DiceError, RngDice};
pub use game::{Game, GameState, PlayError, SetupError, Turn};
pub use location::{Location, ParseError, Sector, TigerLocation};
pub use rules::{Phase, Rules};
pub use ti_rng;
