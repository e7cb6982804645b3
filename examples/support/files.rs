//! Files that are replaced whole, or not at all.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// A place that has been checked for writing, so that long work is not done in vain.
pub struct Destination(PathBuf);

impl Destination {
    pub fn new(path: &Path) -> Result<Self> {
        // Follows a symbolic link, which a rename would replace.
        let real = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
        let destination = Self(real.context("the file name is empty; give one")?);
        destination.draft().with_context(|| destination.failure())?;
        Ok(destination)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn folder(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }

    /// Renames a finished temporary file over it.
    pub fn write(&self, text: &str) -> Result<()> {
        let replace = || {
            let mut draft = self.draft()?;
            draft.as_file_mut().write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.0).map_err(|failure| failure.error)?;
            anyhow::Ok(())
        };
        replace().with_context(|| self.failure())
    }

    fn draft(&self) -> Result<NamedTempFile> {
        ensure!(self.folder().is_dir(), "its folder does not exist; create it or choose another");
        let create = |path: &Path| fs::File::create_new(path);
        let draft = tempfile::Builder::new().make_in(self.folder(), create)?;
        if let Ok(old) = fs::metadata(&self.0) {
            ensure!(old.is_file(), "it is not a plain file; choose another name");
            ensure!(!old.permissions().readonly(), "it is read-only; choose another name");
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft)
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}
