//! A red display of seven-segment digits.

use yew::prelude::*;

/// A sign, ten digits, and room for an exponent.
const PLACES: usize = 14;
const PITCH: usize = 24;

/// The segments a to g: clockwise from the top, and then the middle.
const SEGMENTS: [&str; 7] =
    ["m2 0h9", "m13 2v9", "m13 15v9", "m2 26h9", "m0 15v9", "m0 2v9", "m2 13h9"];

fn segments(symbol: char) -> &'static str {
    const DIGITS: [&str; 10] =
        ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

    match symbol.to_digit(10) {
        Some(digit) => DIGITS[digit as usize],
        None if symbol == '-' => "g",
        None => "",
    }
}

/// Lays out a number such as `1.5e-7` as the calculator did: `1.5-07`, and always with a point.
fn calculator_form(number: &str) -> String {
    let (digits, exponent) = number.split_once('e').unwrap_or((number, ""));
    let point = if digits.contains('.') || digits.is_empty() { "" } else { "." };
    match exponent.strip_prefix('-') {
        Some(size) => format!("{digits}{point}-{size:0>2}"),
        None if exponent.is_empty() => format!("{digits}{point}"),
        None => format!("{digits}{point} {exponent:0>2}"),
    }
}

pub fn led(number: &str, is_flashing: bool) -> Html {
    let path = |place: usize, lit: &str| -> String {
        let each = lit.bytes().map(|name| SEGMENTS[usize::from(name - b'a')]);
        each.map(|segment| format!("M{} 0{segment}", place * PITCH)).collect()
    };
    let unlit: String = (0..PLACES).map(|place| path(place, segments('8'))).collect();
    let (mut lit, mut place) = (String::new(), PLACES);
    for symbol in calculator_form(number).chars().rev() {
        if symbol == '.' {
            lit += &format!("M{} 27h.1", (place * PITCH).saturating_sub(6));
        } else if place > 0 {
            place -= 1;
            lit += &path(place, segments(symbol));
        }
    }
    html! {
        <div class={classes!("led", is_flashing.then_some("flashing"))}>
            <svg viewBox={format!("-8 -8 {} 42", PLACES * PITCH + 10)} aria-hidden="true">
                <g transform="skewX(-6)"><path class="unlit" d={unlit} /><path class="lit" d={lit} /></g>
            </svg>
            <span class="unseen" id="display">{ number }</span>
            if is_flashing { <span class="flash-note">{ "flashing" }</span> }
        </div>
    }
}
