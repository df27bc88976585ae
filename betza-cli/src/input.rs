//! Opens the files that users name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use betza_kit::files;
use same_file::Handle;

use crate::failure::Failure;

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The file at `path`, or standard input for `-`. It must not be where the output goes, since it
/// would grow as it is read, if the shell has not emptied it.
pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let (handle, source): (_, Box<dyn Read>) = if is_standard_input(path) {
        (Handle::stdin(), Box::new(io::stdin()))
    } else {
        let file = File::open(path)?;
        (file.try_clone().and_then(Handle::from_file), Box::new(file))
    };
    if handle.is_ok_and(|handle| is_output(&handle)) {
        return Err(io::Error::other("the input file is also the output"));
    }
    Ok(source)
}

/// Whether `file` is a regular file to which standard output goes.
pub(crate) fn is_output(file: &Handle) -> bool {
    file.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
        && Handle::stdout().is_ok_and(|output| output == *file)
}

/// See [`files::read_text`].
pub(crate) fn read_text(path: &Path, max_bytes: usize) -> Result<String, Failure> {
    open(path)
        .and_then(|file| files::read_text(file, max_bytes))
        .map_err(|error| Failure::BadInput(format!("cannot read {}: {error}", path.display())))
}
