//! Perft by Fairy-Stockfish, through the UCI loop inside the pyffish wheel.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::{Contender, Mode};

/// Calls the engine's `main`, which the wheel's shared object exports.
const LAUNCHER: &str = "
import ctypes, glob, os, pyffish
folder = os.path.dirname(pyffish.__file__)
library = ctypes.CDLL(glob.glob(os.path.join(folder, '*pyffish*.so'))[0])
library.main(1, (ctypes.c_char_p * 2)(b'fairy-stockfish', None))
";

/// A running engine.
pub struct Wheel {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Wheel {
    /// Starts the engine in the Python that `PYFFISH_PYTHON` names, on a position of `variant`.
    pub fn start(variant: &str, fen: &str) -> Wheel {
        let python = std::env::var("PYFFISH_PYTHON").unwrap_or("python3".into());
        let mut command = Command::new(python);
        command.args(["-c", LAUNCHER]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().expect("a Python with pyffish");
        let output = BufReader::new(process.stdout.take().expect("a piped output"));
        let mut wheel = Wheel { process, output };
        let variants = concat!(env!("CARGO_MANIFEST_DIR"), "/invented.ini");
        let options = format!(
            "setoption name VariantPath value {variants}\nsetoption name UCI_Variant value {variant}"
        );
        wheel.ask(&format!("{options}\nposition fen {fen}\nisready"), "readyok");
        wheel
    }

    /// Sends `commands`, and returns the rest of the first line that begins with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> String {
        writeln!(self.process.stdin.as_ref().expect("a piped input"), "{commands}")
            .expect("a running engine");
        let mut lines = (&mut self.output).lines().map_while(Result::ok);
        lines
            .find_map(|line| Some(line.strip_prefix(answer)?.to_owned()))
            .expect("an answer: is pyffish installed?")
    }
}

impl Contender for Wheel {
    /// Its only mode is list.
    fn perft(&mut self, depth: u32, _: Mode) -> u64 {
        self.ask(&format!("go perft {depth}"), "Nodes searched: ").parse().expect("a count")
    }
}

impl Drop for Wheel {
    fn drop(&mut self) {
        // It quits at the end of its input, which waiting closes.
        let _ = self.process.wait();
    }
}
