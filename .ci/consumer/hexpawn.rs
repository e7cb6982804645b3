//! A classroom experiment: which teacher makes the machine unbeatable soonest?

use std::error::Error;

use hexpawn::{
    Learner, RegisterLearner,
    learning::{Greedy, Opponent, Perfect, Random, Stop, Training},
};

fn dice(mut state: u64) -> impl FnMut(u32) -> u32 {
    move |n| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as u32 % n
    }
}

fn teach(name: &str, mut teacher: impl Opponent) -> Result<usize, Box<dyn Error>> {
    let mut machine = RegisterLearner::new();
    let report = Training::new().run(&mut machine, &mut dice(1), &mut teacher)?;
    assert_eq!(report.stop(), Stop::Unbeatable);
    println!("{name}: {} games, {} lost", report.games(), report.losses());
    let reloaded: RegisterLearner = machine.to_string().parse()?;
    Ok(reloaded.lessons().count())
}

fn main() -> Result<(), Box<dyn Error>> {
    assert!(teach("random", Random(dice(2)))? >= 8);
    assert!(teach("perfect", Perfect::new(dice(2)))? <= 12);
    assert_eq!(teach("greedy", Greedy(dice(2)))?, 8);
    Ok(())
}
