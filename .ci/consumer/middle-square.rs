//! An endless sea of islands, seen through two windows that overlap.

use middle_square::Place;

fn height(world: Place, x: i64, y: i64) -> u32 {
    let layer = |scale: i64| world.at([scale, x.div_euclid(2 * scale), y.div_euclid(scale)]);
    [4, 2, 1].map(|scale| layer(scale).stream().below(10 * scale as u32)).iter().sum()
}

fn row(world: Place, left: i64, y: i64) -> String {
    (left..left + 60).map(|x| if height(world, x, y) > 40 { '#' } else { '~' }).collect()
}

fn main() {
    let rows: Vec<String> = (-4..4).map(|y| row(Place::world(7), -30, y)).collect();
    println!("{}", rows.join("\n"));
    assert!(rows.concat().contains('#') && rows.concat().contains('~'));
    assert_eq!(rows[4][30..], row(Place::world(7), 0, 0)[..30]);
}
