//! Tells one game, turn by turn.

use std::io::Write;

use anyhow::Result;
use tiger_trouble::{
    Board, Game, GameState, Location, Phase, Sector,
    analysis::{Strategy, Tracker},
};

use crate::{
    map,
    support::{Output, chance::percent},
};

pub const PREMISE: &str = "\
TIGER TROUBLE

A boatman has fallen ill on your camera safari down the Ngabiki River. Walk
from the dock (0) to the village (21), and bring the doctor back. You have no
gun, and a tiger is out. After each of your moves it runs up to three numbers
toward you, paths or no paths, and if it lands on you, that is the end.
Its roar tells you only which sector it is in.";

pub struct Story<'a> {
    pub game: Game,
    tracker: Tracker,
    strategy: Option<&'a Strategy>,
    trail: Vec<GameState>,
}

impl<'a> Story<'a> {
    pub fn begin(out: &mut Output, game: Game, strategy: Option<&'a Strategy>) -> Result<Self> {
        let state = game.state();
        let tracker = Tracker::new(state.board, state.rules, game.roar())?;
        let story = Self { game, tracker, strategy, trail: vec![state] };
        story.tell(out)?;
        Ok(story)
    }

    pub fn play(&mut self, out: &mut Output, to: Location) -> Result<()> {
        self.tracker.observe(to, self.game.play(to)?)?;
        self.trail.push(self.game.state());
        if self.game.phase().is_over() { self.tell_ending(out) } else { self.tell(out) }
    }

    pub fn prompt(&self) -> String {
        format!("Go to {} (q quits)? ", choices(&self.game))
    }

    fn tell(&self, out: &mut Output) -> Result<()> {
        let (player, roar) = (self.game.player(), self.game.roar());
        writeln!(out, "\n{}", map::draw(player, roar, self.strategy.map(|_| &self.tracker)))?;
        let errand = match (self.game.phase(), player) {
            (Phase::Outward, _) => "on your way to the village",
            (_, Location::VILLAGE) => "and the doctor joins you. Now back to the dock",
            _ => "taking the doctor to the dock",
        };
        writeln!(out, "You are at [{player}], {errand}.")?;
        writeln!(
            out,
            "The tiger roars from the {roar} ({}). Display: {}",
            span(roar),
            roar.display()
        )?;
        if let Some(advised) = self.strategy.and_then(|strategy| strategy.best_move(&self.tracker))
        {
            let mut risks = Vec::new();
            for to in self.game.legal_moves() {
                risks.push(format!("{to}: {}", percent(self.tracker.risk(to)?)));
            }
            let lines: Vec<String> = risks.chunks(6).map(|line| line.join(", ")).collect();
            writeln!(
                out,
                "Risk of a catch on moving to {}. Advised: {advised}",
                lines.join(",\n  ")
            )?;
        }
        Ok(())
    }

    fn tell_ending(&self, out: &mut Output) -> Result<()> {
        let GameState { player, tiger, phase, .. } = self.game.state();
        writeln!(out)?;
        if phase == Phase::Won {
            writeln!(
                out,
                "You reach the dock with the doctor, and the boatman is saved. YOU WIN!"
            )?;
        } else if tiger == player.into() {
            writeln!(
                out,
                "The tiger is waiting at {player}. CAUGHT! The display flashes 9.999999999 99."
            )?;
        } else {
            writeln!(
                out,
                "The tiger climbs out of the river at the dock, and by a bug in the magazine's"
            )?;
            writeln!(out, "listing that gets you wherever you are. CAUGHT!")?;
        }
        writeln!(out, "\nWhere the tiger really went:")?;
        for turns in self.trail.chunks(24) {
            let row = |place: fn(&GameState) -> u8| {
                turns.iter().map(|s| format!("{:3}", place(s))).collect::<String>()
            };
            writeln!(
                out,
                "  you  {}\n  tiger{}\n",
                row(|s| s.player.get()),
                row(|s| s.tiger.get())
            )?;
        }
        Ok(())
    }
}

/// The legal moves, in words.
pub fn choices(game: &Game) -> String {
    match game.legal_moves().map(|to| to.to_string()).collect::<Vec<_>>() {
        moves if moves.is_empty() => "left out".into(),
        _ if game.state().board == Board::OPEN => "any of 0 to 21".into(),
        moves => moves.join(" or "),
    }
}

fn span(sector: Sector) -> &'static str {
    ["0", "1-5", "6-10", "11-15", "16-20", "21 and beyond"][usize::from(sector.display())]
}
