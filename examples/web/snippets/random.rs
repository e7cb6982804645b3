use ti_rng::{Generator, TigerRng, number};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = TigerRng::new(number!(0.9))?;
    assert_eq!(start.clone().next_fraction().to_string(), "0.1824629956");

    let orbit = middle_square::find_cycle(start, 1_000_000, |rng| {
        let mut next = rng.clone();
        next.next_fraction();
        next
    })?;
    assert_eq!((orbit.tail(), orbit.period()), (51_744, 12_690));
    Ok(())
}
