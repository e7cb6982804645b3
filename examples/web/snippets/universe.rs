use middle_square::{Draws, Place};

fn main() {
    let hex = Place::world(1977).at([8, 2]);
    let size = hex.stream().dice(2, 6);
    let moons = hex.at([5, 4]).named("moons").stream().below(4); // a hex inside it
    println!("size {size}, with {moons} moons");

    // Come back at any time, and it is the same.
    assert_eq!(Place::world(1977).at([8, 2]).stream().dice(2, 6), size);
}
