//! Lets a command that plays many games tell their result when it is asked to end.

use betza_lab::interruption;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::Failure;

/// From now on the first Ctrl-C only ends the games. The second ends the process.
pub(crate) fn catch() {
    for signal in [SIGINT, SIGTERM] {
        // If this fails, the signal does what it did before.
        let _ = flag::register_conditional_default(signal, interruption::flag())
            .and_then(|_| flag::register(signal, interruption::flag()));
    }
}

pub(crate) fn expect_none() -> Result<(), Failure> {
    match interruption::has_come() {
        true => Err(Failure::bad_input("interrupted; only the games that had ended count")),
        false => Ok(()),
    }
}
