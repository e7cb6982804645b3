//! A hex map in letters, and in SVG.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::{
    Hex,
    rolls::{Kind, Map},
    support::canvas::Canvas,
};

/// A kind's letters and their colour, then its disc's colour and radius in SVG.
fn look(kind: Kind) -> (&'static str, AnsiColor, &'static str, f64) {
    match kind {
        Kind::Star => ("*", AnsiColor::Yellow, "#ffd75e", 15.0),
        Kind::WetWorld => ("@", AnsiColor::Cyan, "#57b8ff", 8.0),
        Kind::DryWorld => ("O", AnsiColor::Red, "#e0a070", 8.0),
        Kind::GasGiant => ("(O)", AnsiColor::Magenta, "#c99bf0", 12.0),
        Kind::Rocks => ("::", AnsiColor::White, "#b8c0cc", 0.0),
        Kind::Sea => ("~~", AnsiColor::Blue, "#57b8ff", 0.0),
        Kind::Forest => ("&&", AnsiColor::Green, "#6fd08c", 0.0),
        Kind::Mountains => ("/\\", AnsiColor::White, "#d9cdb8", 0.0),
    }
}

/// How many columns and half rows a hex is from the top left.
fn offset(hex: Hex) -> (usize, usize) {
    let (column, row) = (usize::from(hex.column - 1), usize::from(hex.row - 1));
    (column, 2 * row + column % 2)
}

pub fn terminal(map: &Map) -> Canvas {
    const OUTLINE: [&str; 5] =
        ["  _______", " /       \\", "/         \\", "\\         /", " \\_______/"];

    let mut canvas = Canvas::default();
    for (hex, found) in &map.hexes {
        let (column, half_rows) = offset(*hex);
        let mut put = |down, across, text: &str, style| {
            canvas.put(2 * half_rows + down, 9 * column + across, text, style)
        };
        (0..).zip(OUTLINE).for_each(|(down, edge)| put(down, 0, edge, Style::new().dimmed()));
        put(1, 3, &hex.to_string(), Style::new().dimmed());
        if let Some(found) = found {
            let (letters, colour, ..) = look(found.kind);
            put(2, 4, &format!("{letters:^3}"), colour.on_default().bold());
            put(2, 2, &found.mark.map(String::from).unwrap_or_default(), Style::new());
            put(3, 2, &format!("{:^7}", found.name), Style::new());
        }
    }
    canvas
}

pub fn svg(map: &Map) -> Result<String, fmt::Error> {
    const RADIUS: f64 = 40.0;
    let half_height = RADIUS * 3_f64.sqrt() / 2.0;

    let width = (1.5 * RADIUS * f64::from(map.size.column) + 60.0).max(320.0);
    let height = (half_height * (2.0 * f64::from(map.size.row) + 1.0) + 70.0).ceil();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='sans-serif' text-anchor='middle'>\n\
         <rect width='100%' height='100%' fill='#0d1321'/>\n"
    );
    text(&mut svg, (width / 2.0, 32.0), 18, "#f0f4fa", &map.title)?;
    for (hex, found) in &map.hexes {
        let (column, half_rows) = offset(*hex);
        let (x, y) =
            (60.0 + 1.5 * RADIUS * column as f64, 50.0 + half_height * (half_rows + 1) as f64);
        let (side, left) = (RADIUS / 2.0, x - RADIUS);
        writeln!(
            svg,
            "<path d='M{left} {y:.2}l{side} -{half_height:.2}h{RADIUS}l{side} {half_height:.2}\
             l-{side} {half_height:.2}h-{RADIUS}z' fill='none' stroke='#39465e'/>"
        )?;
        text(&mut svg, (x, y - 23.0), 9, "#8592aa", &hex.to_string())?;
        let Some(found) = found else { continue };
        match look(found.kind) {
            (letters, _, colour, 0.0) => text(&mut svg, (x, y + 6.0), 20, colour, letters)?,
            (_, _, colour, radius) => {
                // A dry world is a ring, so that colour is not the only difference.
                let fill = if found.kind == Kind::DryWorld { "none" } else { colour };
                writeln!(
                    svg,
                    "<circle cx='{x}' cy='{y:.2}' r='{radius}' fill='{fill}' stroke='{colour}' stroke-width='2'/>"
                )?;
            }
        }
        text(
            &mut svg,
            (x - 21.0, y + 4.0),
            11,
            "#ffd75e",
            &found.mark.map(String::from).unwrap_or_default(),
        )?;
        text(&mut svg, (x, y + 25.0), 11, "#f0f4fa", &found.name)?;
    }
    Ok(svg + "</svg>\n")
}

fn text(svg: &mut String, (x, y): (f64, f64), size: u32, colour: &str, words: &str) -> fmt::Result {
    if words.is_empty() {
        return Ok(());
    }
    let escaped = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(svg, "<text x='{x}' y='{y:.2}' font-size='{size}' fill='{colour}'>{escaped}</text>")
}
