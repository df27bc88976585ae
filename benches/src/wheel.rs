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

/// Prints the names of the variants, with those of the file that it is given.
const LISTER: &str = "
import pyffish, sys
pyffish.load_variant_config(open(sys.argv[1]).read())
print(*pyffish.variants())
";

const INVENTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/invented.ini");

/// Runs `script` in the Python that `PYFFISH_PYTHON` names.
fn python(script: &str) -> Command {
    let mut command = Command::new(std::env::var("PYFFISH_PYTHON").unwrap_or("python3".into()));
    command.args(["-c", script]);
    command
}

/// A running engine.
pub struct Wheel(Child);

impl Wheel {
    /// The names of the variants that it plays.
    pub fn variants() -> Vec<String> {
        let output = python(LISTER).arg(INVENTED).output().expect("a Python");
        assert!(output.status.success(), "is pyffish installed?");
        String::from_utf8_lossy(&output.stdout).split_whitespace().map(str::to_owned).collect()
    }

    /// Starts the engine on a position of `variant`.
    pub fn start(variant: &str, fen: &str) -> Wheel {
        let mut engine = Child::start(&mut python(LAUNCHER));
        let options = format!(
            "setoption name VariantPath value {INVENTED}\nsetoption name UCI_Variant value {variant}"
        );
        engine.ask(&format!("{options}\nposition fen {fen}\nisready"), "readyok");
        Wheel(engine)
    }
}

impl Contender for Wheel {
    /// Its only mode is list.
    fn perft(&mut self, depth: u32, _: Mode) -> u64 {
        self.0.ask(&format!("go perft {depth}"), "Nodes searched: ").parse().expect("a count")
    }
}
