//! Perft by Fairy-Stockfish, through the UCI loop inside the pyffish wheel.

use std::process::Command;

use crate::child::Child;
use crate::{Contender, Mode};

/// Calls the engine's `main`, which the wheel's shared object exports.
const LAUNCHER: &str = "
import ctypes, glob, os, pyffish
folder = os.path.dirname(pyffish.__file__)
library = ctypes.CDLL(glob.glob(os.path.join(folder, '*pyffish*.so'))[0])
library.main(1, (ctypes.c_char_p * 2)(b'fairy-stockfish', None))
";

/// A running engine.
pub struct Wheel(Child);

impl Wheel {
    /// Starts the engine in the Python that `PYFFISH_PYTHON` names, with the invented variants.
    fn launch() -> Child {
        let python = std::env::var("PYFFISH_PYTHON").unwrap_or("python3".into());
        let mut engine = Child::start(Command::new(python).args(["-c", LAUNCHER]));
        let variants = concat!(env!("CARGO_MANIFEST_DIR"), "/invented.ini");
        engine.ask(&format!("setoption name VariantPath value {variants}\nisready"), "readyok");
        engine
    }

    /// The names of the variants that it plays.
    pub fn variants() -> Vec<String> {
        let option = Wheel::launch().ask("uci", "option name UCI_Variant ");
        option.split(" var ").skip(1).map(str::to_owned).collect()
    }

    /// Starts the engine on a position of `variant`.
    pub fn start(variant: &str, fen: &str) -> Wheel {
        let mut engine = Wheel::launch();
        let commands =
            format!("setoption name UCI_Variant value {variant}\nposition fen {fen}\nisready");
        engine.ask(&commands, "readyok");
        Wheel(engine)
    }
}

impl Contender for Wheel {
    /// Its only mode is list.
    fn perft(&mut self, depth: u32, _: Mode) -> u64 {
        self.0.ask(&format!("go perft {depth}"), "Nodes searched: ").parse().expect("a count")
    }
}
