#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

mod arithmetic;
mod convert;
#[cfg(feature = "decimal")]
mod decimal;
mod format;
mod generator;
mod listing;
mod ml15;
mod number;
mod parse;
#[cfg(feature = "serde")]
mod stored;
mod ti84;
mod tiger;
mod words;

pub use arithmetic::{ArithmeticError, ArithmeticErrorKind, Calculator, ParseCalculatorError};
#[cfg(feature = "decimal")]
pub use decimal::DecimalRng;
pub use generator::{Fractions, Generator, SeedError};
pub use listing::{Listing, ListingRng};
pub use ml15::Ml15Rng;
pub use number::{Number, NumberError};
pub use rand_core;
#[cfg(feature = "decimal")]
pub use rust_decimal;
pub use ti84::Ti84Rng;
pub use tiger::TigerRng;
