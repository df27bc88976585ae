//! Saves the game before a signal ends the process.

use std::{io, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::keeper::Keeper;

/// Watches for signals until the process ends. A game that nobody attends may run under `nohup`, so
/// it leaves a hang-up to whatever the process was started with.
pub(super) fn watch(keeper: Keeper, is_attended: bool) -> io::Result<()> {
    let hang_up = is_attended.then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hang_up))?;
    let watch = move || {
        // Once it is caught, a file at its size limit only makes the write fail.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            keeper.rescue_and(|| drop(emulate_default_handler(signal)));
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}
