use tiger_trouble::{Game, Sector, Turn, ti_rng::number};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(number!(0.9))?;
    assert_eq!(game.play("7".parse()?)?, Turn::Roar(Sector::Swamp));
    assert_eq!(game.play("8".parse()?)?, Turn::Roar(Sector::Forest));
    Ok(())
}
