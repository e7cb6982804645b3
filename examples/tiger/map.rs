//! The map. The layout is ours: only the paths are attested.

use anstyle::{AnsiColor, Style};
use tiger_trouble::{Location, Sector, analysis::Tracker};

use crate::support::{canvas::Canvas, chance::percent};

const LAND: &str = r"
                                 ~~
          7 ----- 8 ----- 9 ==bridge== 16 -- 17 -- 18 -- 19 -- 20
        /                        ~~                               \
       /      6          10 ...tree... 11                          \
     0                           ~~                                  21
       \      3                  ~~                                /
        \                        ~~                               /
          4 -- 5 -- 2 --- 1 ==bridge== 12 ---- 15 ---- 14 ---- 13
                                 ~~";

/// Each sector's name goes at this line and column, clear of the lines that take chances.
const NAMES: [(usize, usize); 6] = [(3, 0), (9, 18), (0, 18), (9, 49), (0, 49), (3, 70)];

pub fn draw(player: Location, roar: Sector, tracker: Option<&Tracker>) -> Canvas {
    let (tiger, you) = (AnsiColor::Red.on_default().bold(), AnsiColor::Green.on_default().bold());
    let mut canvas = Canvas::default();
    for (line, text) in LAND.lines().skip(1).enumerate() {
        canvas.put(line, 0, text, Style::new());
    }
    for (sector, (line, column)) in Sector::ALL.into_iter().zip(NAMES) {
        let (name, style) = match sector == roar {
            true => (format!("{}!", sector.to_string().to_uppercase()), tiger),
            false => (sector.to_string(), Style::new().dimmed()),
        };
        canvas.put(line, column, &name, style);
    }
    let (line, column) = spot(player.get());
    canvas.put(line, column - 1, &format!("[{player}]"), you);
    for (place, chance) in tracker.iter().flat_map(|tracker| tracker.probabilities()) {
        match place.get() {
            0 => canvas.put(5, 2, &percent(chance), tiger),
            number @ ..=21 => {
                canvas.put(spot(number).0 + 1, spot(number).1, &percent(chance), tiger)
            }
            beyond => canvas.put(
                usize::from(beyond) - 16,
                70,
                &format!("{beyond}: {}", percent(chance)),
                tiger,
            ),
        }
    }
    canvas
}

/// The line and column where a location's number stands.
fn spot(number: u8) -> (usize, usize) {
    let word = format!(" {number} ");
    let found = LAND.lines().skip(1).map(|text| format!("{text} ").find(&word)).enumerate();
    found.filter_map(|(line, column)| Some((line, column? + 1))).next().unwrap_or((0, 1))
}
