#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "std")]
pub mod blog;
#[cfg(feature = "census")]
pub mod census;
mod cycle;
mod key;
mod map;
mod msws;
mod place;
mod squares;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod vector;
mod words;

pub use cycle::{Orbit, StepLimitError, find_cycle};
pub use key::{Key, KeyError};
pub use map::{MapError, MiddleSquare, Radix, Values, Width, Word};
pub use msws::{Msws32, Msws64, MswsState};
pub use place::Place;
pub use rand_core;
pub use squares::{Squares32, Squares64, SquaresState};
