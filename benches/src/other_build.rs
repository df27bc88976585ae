//! Perft by this same program, built with other flags.

use std::process::Command;
use std::time::Duration;

use crate::child::Child;
use crate::{Contender, Mode};

/// A running `compare --serve`.
pub struct OtherBuild(Child);

impl OtherBuild {
    /// Starts the program that `OTHER_BUILD` names, on a position of `variant`.
    pub fn start(variant: &str, fen: &str) -> OtherBuild {
        let program = std::env::var("OTHER_BUILD").expect("OTHER_BUILD names a program");
        OtherBuild(Child::start(Command::new(program).args(["--serve", variant, fen])))
    }
}

impl Contender for OtherBuild {
    fn perft(&mut self, depth: u32, mode: Mode) -> u64 {
        self.timed(depth, mode).0
    }

    fn timed(&mut self, depth: u32, mode: Mode) -> (u64, Duration) {
        let [leaves, nanoseconds] = numbers(&self.0.ask(&format!("{depth} {}", mode as usize), ""));
        (leaves, Duration::from_nanos(nanoseconds))
    }
}

/// Answers an [`OtherBuild`] until its input ends.
pub fn serve(contender: &mut dyn Contender) {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let [depth, mode] = numbers(&line);
        let (leaves, time) = contender.timed(depth as u32, Mode::ALL[mode as usize]);
        println!("{leaves} {}", time.as_nanos());
    }
}

fn numbers(line: &str) -> [u64; 2] {
    let (first, second) = line.split_once(' ').expect("two numbers");
    [first, second].map(|number| number.parse().expect("a number"))
}
