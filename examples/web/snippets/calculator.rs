use ti_rng::program::{Key, Machine, Program};
use ti_rng::{Calculator, number};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = Program::parse(Calculator::Ti59, "Lbl A RCL 01 x² × π = R/S")?;
    let mut machine = Machine::new(&program);
    machine.set_register(1, number!(2.5))?;
    assert_eq!(machine.press(Key::A)?.to_string(), "19.63495408");
    Ok(())
}
