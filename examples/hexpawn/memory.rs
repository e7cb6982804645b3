//! The memory file. Each save adds to what is in the file by then, so games can share one.

use std::{
    fs::File,
    io::{ErrorKind, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use hexpawn::{Learner, MemoryError};

use crate::support::{files::Destination, note};

/// More than the fullest memory takes.
const MAX_BYTES: u64 = 128 << 20;

pub struct Memory<L> {
    file: Option<Destination>,
    untrained: L,
    last_save_failed: bool,
}

impl<L: Learner> Memory<L> {
    /// Reads the file, or creates it. With no path, nothing is kept.
    pub fn open(path: Option<&Path>, untrained: L) -> Result<(Self, L)> {
        let file = path.map(Destination::new).transpose()?;
        let memory = Self { file, untrained, last_save_failed: false };
        let learner = memory.update(|_| Ok(()))?;
        Ok((memory, learner))
    }

    /// Saves the learner's lessons, and gives it back with those of other games too.
    pub fn merge(&mut self, learner: L) -> L {
        if self.file.is_none() {
            return learner;
        }
        self.save(|stored| Ok(learner.lessons().try_for_each(|each| stored.learn(each))?))
            .unwrap_or(learner)
    }

    pub fn forget(&mut self) {
        self.save(|stored| {
            stored.forget();
            Ok(())
        });
    }

    pub fn close(self) -> Result<()> {
        ensure!(!self.last_save_failed, "the machine's latest learning was not saved");
        Ok(())
    }

    /// A failed save does not end the game: the next one carries its lessons too.
    fn save(&mut self, change: impl FnOnce(&mut L) -> Result<()>) -> Option<L> {
        let saved =
            self.update(change).inspect_err(|error| note(format_args!("not saved: {error:#}")));
        self.last_save_failed = saved.is_err();
        saved.ok()
    }

    fn update(&self, change: impl FnOnce(&mut L) -> Result<()>) -> Result<L> {
        let Some(file) = &self.file else { return Ok(self.untrained.clone()) };
        let name = file.path().display();
        let _lock = lock(file).with_context(|| format!("cannot lock {name}"))?;
        let stored = self
            .read(file.path())
            .with_context(|| format!("{name} is left as it is; name another file"))?;
        let before = stored.as_ref().map(L::to_string);
        let mut learner = stored.unwrap_or_else(|| self.untrained.clone());
        change(&mut learner)?;
        let after = learner.to_string();
        if before.as_ref() != Some(&after) {
            file.write(&after)?;
        }
        Ok(learner)
    }

    /// `None` if the file is missing or empty, and so has nothing to lose.
    fn read(&self, path: &Path) -> Result<Option<L>> {
        let file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        ensure!(file.metadata()?.len() <= MAX_BYTES, "it is larger than any memory (128 MiB)");
        let mut bytes = Vec::new();
        if file.take(MAX_BYTES).read_to_end(&mut bytes)? == 0 {
            note(format_args!("{} is empty, so the machine starts afresh", path.display()));
            return Ok(None);
        }
        let (size, side) = match String::from_utf8_lossy(&bytes).parse::<L>() {
            Ok(stored)
                if (stored.size(), stored.side())
                    == (self.untrained.size(), self.untrained.side()) =>
            {
                return Ok(Some(stored));
            }
            Ok(other) => (other.size(), other.side()),
            Err(MemoryError::OtherLearner { size, side }) if size != self.untrained.size() => {
                (size, side)
            }
            Err(error) => return Err(error.into()),
        };
        anyhow::bail!(
            "it is a memory for {side} on a {size} board, and this game is {}",
            self.untrained.size()
        )
    }
}

/// Saving replaces the file, so the lock must be on something else. It ends with the process.
fn lock(file: &Destination) -> std::io::Result<File> {
    let handle = if cfg!(unix) {
        File::open(file.folder())?
    } else {
        File::create(file.folder().join(".hexpawn.lock"))?
    };
    handle.lock()?;
    Ok(handle)
}
