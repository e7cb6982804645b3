//! A census of seeds picked at random.

use std::{fmt::Display, hash::Hash, io::Write, ops::ControlFlow};

use anyhow::{Context, Result};
use middle_square::{
    Draws, MiddleSquare, Radix, Squares64, Width, Word,
    census::{Sample, SampleError},
};
use ti_rng::{Calculator, Generator, Ml15Rng, Number, TigerRng};

use crate::{
    Kind,
    support::{self, Output, STEP_ADVICE},
};

pub struct Job {
    pub sample: Sample,
    pub count: usize,
    pub dice: Squares64,
    pub json: bool,
}

impl Job {
    /// A narrower word is several times as fast.
    pub fn of_the_map(self, out: &mut Output, radix: Radix, width: Width) -> Result<()> {
        match MiddleSquare::<u64>::new(radix, width) {
            Ok(map) => self.in_word(out, map),
            Err(_) => self.in_word(out, MiddleSquare::<u128>::new(radix, width)?),
        }
    }

    fn in_word<W: Word + Hash + Send + Sync + Display>(
        mut self,
        out: &mut Output,
        map: MiddleSquare<W>,
    ) -> Result<()> {
        let (radix, width) = (map.radix().get(), map.width().get());
        // Picking the two halves apart keeps each within the reach of `range`.
        let last_of_half = (u128::from(radix).pow(width / 2) - 1) as u64;
        let mut half = || self.dice.range(0..=last_of_half).map(u128::from);
        let seeds = (0..self.count)
            .filter_map(|_| W::from(half()? * (u128::from(last_of_half) + 1) + half()?));
        let (seeds, what) =
            (Vec::from_iter(seeds), format!("the seeds of width {width} in radix {radix}"));
        self.run(out, &what, &seeds, |&x| map.step(x), |&x| map.display(x).to_string())
    }

    pub fn of_a_calculator(mut self, out: &mut Output, kind: Kind) -> Result<()> {
        let seeds = (0..self.count).map(|_| support::dice::fraction_from(&mut self.dice));
        let seeds = seeds.collect::<Result<Vec<_>>>()?;
        // No step from such a seed is refused.
        let tiger =
            |model, x| TigerRng::with_calculator(model, x).map_or(x, |mut rng| rng.next_fraction());
        let ml15 = |x| Ml15Rng::new(x).map_or(x, |rng| support::period::stepped(&rng).register());
        let (what, step): (_, &(dyn Fn(&Number) -> Number + Sync)) = match kind {
            Kind::Tiger => ("the Tiger generator on the SR-56", &|&x| tiger(Calculator::Sr56, x)),
            Kind::TigerTi59 => {
                ("the Tiger generator on the TI-59", &|&x| tiger(Calculator::Ti59, x))
            }
            Kind::Ml15 => ("program 15", &|&x| ml15(x)),
        };
        self.run(out, what, &seeds, step, Number::to_string)
    }

    fn run<T: Clone + Ord + Hash + Send + Sync + Display>(
        self,
        out: &mut Output,
        what: &str,
        seeds: &[T],
        step: impl Fn(&T) -> T + Sync,
        digits: impl Fn(&T) -> String,
    ) -> Result<()> {
        let bar = support::progress("[{bar:40}] {percent}% {elapsed}");
        bar.set_length(seeds.len() as u64);
        let report = match self.sample.run_with(seeds, step, |now| {
            bar.set_position(now.done);
            ControlFlow::Continue(())
        }) {
            ended @ Err(SampleError::StepLimit(_)) => ended.context(STEP_ADVICE)?,
            ended => ended?,
        };
        drop(bar);

        let runs = || report.orbits().iter().map(|orbit| orbit.run());
        let longest = runs().zip(seeds).max_by(|a, b| a.0.cmp(&b.0).then(b.1.cmp(a.1)));
        let ((longest_run, longest_seed), total_run) =
            (longest.context("no seeds")?, runs().sum::<u64>());
        let count = seeds.len() as f64;
        if self.json {
            // This is written by hand, as serde_json's numbers stop at 64 bits.
            let cycles = report.cycles().iter().map(|cycle| {
                let (least, margin) = (&cycle.least, margin(cycle.basin, count));
                let rest = format!(
                    "\"period\":{},\"basin\":{},\"margin\":{margin}",
                    cycle.period, cycle.basin
                );
                format!("{{\"least\":{least},\"least_text\":\"{least}\",{rest}}}")
            });
            write!(out, "{{\"longest_run\":{longest_run},\"longest_seed\":{longest_seed},")?;
            write!(out, "\"longest_seed_text\":\"{longest_seed}\",\"total_run\":{total_run},")?;
            return Ok(writeln!(out, "\"cycles\":[{}]}}", Vec::from_iter(cycles).join(","))?);
        }

        let mean = total_run as f64 / count;
        let variance = runs().map(|run| (run as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
        // One seed says nothing of the spread.
        let spread = match seeds {
            [_] => String::new(),
            _ => format!(" ± {:.1}", Z * (variance / count).sqrt()),
        };
        writeln!(out, "A random sample of {}, from {what}\n", seeds.len())?;
        writeln!(out, "longest_run  {longest_run}\nlongest_seed {}", digits(longest_seed))?;
        writeln!(out, "total_run    {total_run} ({mean:.1}{spread} a seed)")?;
        writeln!(out, "cycles       {}\n", report.cycles().len())?;
        let wide =
            report.cycles().iter().map(|cycle| digits(&cycle.least).len()).fold(5, usize::max);
        writeln!(
            out,
            "{:>wide$} {:>9} {:>9} {:>8}  margin (95%)",
            "least", "period", "basin", "share"
        )?;
        for cycle in report.cycles() {
            let (share, margin) =
                (100.0 * cycle.basin as f64 / count, 100.0 * margin(cycle.basin, count));
            let least = digits(&cycle.least);
            writeln!(
                out,
                "{least:>wide$} {:>9} {:>9} {share:>7.2}%  ± {margin:.2}",
                cycle.period, cycle.basin
            )?;
        }
        Ok(())
    }
}

/// 95% of a normal distribution lies within so many standard deviations.
const Z: f64 = 1.96;

/// How far a share is from the further end of its Wilson interval. Unlike the usual margin, that holds
/// for a cycle that few seeds or all of them reach.
fn margin(basin: u64, count: f64) -> f64 {
    let (share, weight) = (basin as f64 / count, Z * Z / count);
    let centre = (share + weight / 2.0) / (1.0 + weight);
    let radius = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt() / (1.0 + weight);
    radius + (centre - share).abs()
}
