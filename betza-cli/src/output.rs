//! Files that are written whole.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::failure::Failure;

/// Refuses a `path` that cannot be written, which is better found before long work than after it.
pub(crate) fn expect_writable(path: &Path) -> Result<(), Failure> {
    let is_folder = path.is_dir().then(|| io::ErrorKind::IsADirectory.into());
    is_folder.map_or_else(|| beside(path).map(drop), Err).map_err(|error| refusal(path, &error))
}

/// Replaces the file at once, so that an interruption leaves the old one.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || {
        if path.metadata().is_ok_and(|it| !it.is_file()) {
            return std::fs::write(path, bytes);
        }
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let mut file = beside(&target)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(target).map(drop).map_err(|it| it.error)
    };
    write().map_err(|error| refusal(path, &error))
}

fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The usual temporary file could be read only by its owner.
    tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))
}

pub(crate) fn refusal(path: &Path, error: &io::Error) -> Failure {
    Failure::BadInput(format!("cannot write {}: {error}", path.display()))
}
