//! The middle-square script of a 2013 blog post.

mod support;

use std::{io::Write, process::ExitCode};

use anyhow::{Context, Result};
use clap::Parser;
use middle_square::blog::Script;
use support::input;

/// Prints exactly what the script of the blog post "The Toy Universe" prints, quirks included.
/// For the true middle-square map, use `orbit`.
#[derive(Parser)]
#[command(
    name = "numbers",
    allow_negative_numbers = true,
    after_help = "Examples: numbers 0802 4\n          numbers all 4"
)]
struct Arguments {
    /// A whole number, or `all` to count the values of every hex from 0001 to 9999
    #[arg(value_parser = seed)]
    seed: Option<Seed>,
    /// Digits, up to 8; 0 means 6 too
    #[arg(value_parser = input::whole::<u32>, default_value = "6")]
    width: u32,
    /// Added to the seed
    #[arg(value_parser = input::whole::<i64>, default_value = "0")]
    plus: i64,
}

#[derive(Clone, Copy)]
enum Seed {
    All,
    One(u64),
}

fn seed(text: &str) -> Result<Seed> {
    if input::tidy(text).eq_ignore_ascii_case("all") {
        Ok(Seed::All)
    } else {
        input::whole(text).map(Seed::One)
    }
}

fn main() -> ExitCode {
    support::main(|arguments: Arguments, out| {
        let (seed, width) =
            arguments.seed.map(|seed| (seed, arguments.width)).unwrap_or_else(|| {
                support::note("no seed given, so this is the post's own example: numbers 0802 4");
                (Seed::One(802), 4)
            });
        let refused = "`orbit` can do this, but `numbers` cannot";
        let script = Script::new(width).context(refused)?.plus(arguments.plus);
        match seed {
            Seed::All => script
                .survey()
                .context(refused)?
                .iter()
                .try_for_each(|line| writeln!(out, "{line}"))?,
            Seed::One(seed) => {
                script.run(seed).context(refused)?.try_for_each(|line| writeln!(out, "{line}"))?
            }
        }
        Ok(())
    })
}
