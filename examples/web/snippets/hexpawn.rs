use hexpawn::{Game, RegisterLearner};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(RegisterLearner::new());
    game.play("a1-a2".parse()?)?;
    let reply = game.reply(&mut |_| 2)?; // any dice will do; these always roll 2
    game.play("a2xb3".parse()?)?; // you win, so it erases that reply
    assert_eq!(game.lesson().map(|lesson| lesson.erased), reply);
    Ok(())
}
