//! Presses keys on the machine, and shows what comes of them.

use std::{io::Write, ops::ControlFlow, thread, time::Duration};

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use ti_rng::{
    Number,
    program::{Event, Key, Machine, Readout, RunError},
};

use crate::support::{Output, STEP_ADVICE};

/// About as long as the calculator's.
const PAUSE: Duration = Duration::from_millis(500);

pub struct Keyboard {
    pub machine: Machine,
    pub raw: bool,
    pub trace: bool,
    pub max_steps: u64,
    /// Whether a person is at the terminal.
    pub is_live: bool,
}

impl Keyboard {
    /// Shows the display at each halt, and after the last key.
    pub fn press(&mut self, out: &mut Output, keys: &[Key]) -> Result<()> {
        for (number, &key) in (1..).zip(keys) {
            self.machine.start(key)?;
            let runs = self.machine.is_running();
            out.flush()?;
            match self.run() {
                ended @ Err(RunError::StepLimit(_)) => ended.context(STEP_ADVICE)?,
                ended => ended?,
            }
            if runs || number == keys.len() {
                self.show(out)?;
            }
        }
        Ok(())
    }

    pub fn step(&mut self, out: &mut Output) -> Result<()> {
        self.traced_step()?;
        self.show(out)
    }

    pub fn show(&self, out: &mut Output) -> Result<()> {
        let (display, red) = (self.machine.display(), AnsiColor::BrightRed.on_default().bold());
        if !self.is_live {
            return Ok(writeln!(out, "{}", text(display, self.raw))?);
        }
        let led = if display.is_flashing() { red.blink() } else { red };
        let (step, key) = (self.machine.next_step(), self.machine.next_key());
        Ok(writeln!(out, "[ {led}{:>14}{led:#} ]  next: {step} {key}", text(display, self.raw))?)
    }

    pub fn show_registers(&self, out: &mut Output) -> Result<()> {
        for (register, value) in self.machine.registers().iter().enumerate() {
            if *value != Number::ZERO {
                writeln!(out, "R{register:02} {value}")?;
            }
        }
        Ok(writeln!(out, "t   {}", self.machine.t())?)
    }

    fn run(&mut self) -> Result<(), RunError> {
        if !self.trace {
            let (raw, is_live) = (self.raw, self.is_live);
            let report = |event| {
                report(event, raw, is_live);
                ControlFlow::Continue(())
            };
            return self.machine.run_with(self.max_steps, report).map(drop);
        }
        for _ in 0..self.max_steps {
            if !self.machine.is_running() {
                break;
            }
            self.traced_step()?;
        }
        if self.machine.is_running() { Err(RunError::StepLimit(self.max_steps)) } else { Ok(()) }
    }

    fn traced_step(&mut self) -> Result<(), RunError> {
        let (step, key) = (self.machine.next_step(), self.machine.next_key());
        let event = self.machine.step()?;
        aside(&format!("{step}  {key:12} {}", text(self.machine.display(), self.raw)));
        if let Some(event) = event {
            report(event, self.raw, false);
        }
        Ok(())
    }
}

fn text(display: Readout, raw: bool) -> String {
    let digits =
        if raw { display.value().register_form().to_string() } else { display.to_string() };
    if display.is_flashing() { digits + "?" } else { digits }
}

fn report(event: Event, raw: bool, is_live: bool) {
    match event {
        Event::Print(display) => aside(&format!("print {}", text(display, raw))),
        Event::Pause(display) => {
            aside(&format!("pause {}", text(display, raw)));
            thread::sleep(if is_live { PAUSE } else { Duration::ZERO });
        }
        _ => {}
    }
}

/// With standard error closed, there is nobody left to tell.
fn aside(line: &str) {
    writeln!(std::io::stderr(), "{line}").ok();
}
