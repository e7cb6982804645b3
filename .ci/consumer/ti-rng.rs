//! A Hi-Lo game as a TI-59 listing would have it, played by halving.

use std::{cmp::Ordering, error::Error};

use ti_rng::{Calculator::Ti59, Generator, Ml15Rng, number};

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Ml15Rng::new(number!(0))?;
    let mut secrets = Vec::new();
    for _ in 0..3 {
        let secret = rng.uniform(number!(1), number!(101))?.int();
        let (mut low, mut high) = (number!(1), number!(101));
        for tries in 1..=7 {
            let guess = Ti59.div(Ti59.add(low, high)?, number!(2))?.int();
            match guess.cmp(&secret) {
                Ordering::Less => low = guess,
                Ordering::Greater => high = guess,
                Ordering::Equal => {
                    println!("{} in {tries}", guess.display());
                    secrets.push(u8::try_from(guess)?);
                    break;
                }
            }
        }
    }
    assert_eq!(secrets, [51, 42, 18]);
    Ok(())
}
