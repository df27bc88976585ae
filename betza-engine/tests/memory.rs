//! The promised memory. The peak is that of the process, so this file has only one test.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write, pipe};
use std::{fs, thread};

use betza_engine::{Engine, serve};

betza::variant! {
    /// The largest board, and some 2,000 drops in every position.
    pub Crowd {
        board 16x16;
        start "k15/16/16/16/16/16/16/16/16/16/16/16/16/16/16/15K[WFDANZCHGwfdanzchg] w - - 0 1";
        piece K King    K;
        piece W Wazir   W;
        piece F Ferz    F;
        piece D Dabbaba D;
        piece A Alfil   A;
        piece N Knight  N;
        piece Z Zebra   Z;
        piece C Camel   C;
        piece H Hind    H;
        piece G Tripper G;
        royal K;
        captures go to hand;
    }
}

#[test]
fn the_longest_game_with_the_most_threads_fits_in_the_hash_and_50_megabytes() {
    let ((input, mut commands), (replies, output)) = (pipe().unwrap(), pipe().unwrap());
    let engine = thread::spawn(|| serve(vec![Engine::<Crowd>::new().into()], input, output));
    let moves = "p1p2 a16a15 p2p1 a15a16 ".repeat(3000);
    writeln!(commands, "setoption name Threads value 32\nposition startpos moves {moves}").unwrap();
    writeln!(commands, "go nodes 300000").unwrap();
    let mut replies = BufReader::new(replies).lines().map(Result::unwrap);
    let last = replies.find(|line| !line.starts_with("info depth")).unwrap();
    assert!(last.starts_with("bestmove ") && !last.contains("none"), "{last}");
    drop(commands);
    engine.join().unwrap().unwrap();

    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    let bytes = peak.parse::<usize>().unwrap() << 10;
    assert!(bytes < (16 << 20) + 50_000_000, "{bytes} bytes");
}
