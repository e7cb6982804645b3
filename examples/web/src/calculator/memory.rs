//! What a reload keeps. As on a TI-58C that is switched off, that is the program and the registers.

use serde::{Deserialize, Serialize};
use ti_rng::{Calculator, Number};

use super::listing::{EXAMPLES, Listing};
use crate::page::storage::Saved;

/// Turning to another listing loses nothing, until so many newer ones have been worked on.
const MOST_SAVED: usize = 20;
const FIRST_OWN: &str = "# Put your own listing here, and press Load.\nLbl A x² × π = R/S\n";

/// The registers that are not 0.
pub type Registers = Vec<(u8, Number)>;

/// What the visitor has done with one listing.
#[derive(Clone, Serialize, Deserialize)]
pub struct Work {
    pub listing: Listing,
    pub registers: Registers,
    /// The listing as it has been edited, if that is not loaded yet.
    pub draft: Option<Listing>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Memory {
    /// The latest first.
    works: Vec<Work>,
}

impl Memory {
    pub fn latest(&self) -> Listing {
        self.works.first().map_or_else(|| Listing::of(&EXAMPLES[0]), |work| work.listing.clone())
    }

    /// The latest listing that is none of the examples.
    pub fn latest_own(&self) -> Listing {
        match self.works.iter().find(|work| work.listing.example().is_none()) {
            Some(work) => work.listing.clone(),
            None => Listing { calculator: Calculator::Ti59, text: FIRST_OWN.into() },
        }
    }

    pub fn work_on(&self, listing: &Listing) -> Work {
        let saved = self.works.iter().find(|work| work.listing == *listing).cloned();
        saved.unwrap_or_else(|| Work {
            listing: listing.clone(),
            registers: Vec::new(),
            draft: None,
        })
    }

    pub fn change(&mut self, listing: &Listing, change: impl FnOnce(&mut Work)) {
        let mut work = self.work_on(listing);
        change(&mut work);
        self.works.retain(|other| other.listing != *listing);
        self.works.insert(0, work);
        self.works.truncate(MOST_SAVED);
    }
}

impl Saved for Memory {
    const KEY: &'static str = "calculator-era/calculator";
}
