//! Orthodox chess beside cozy-chess and gigachess, and capablanca beside Fairy-Stockfish, under criterion.

use betza::Position;
use betza_benches::{Contender, KIWIPETE, Mode, crates};
use betza_variants::Chess;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn group(
    criterion: &mut Criterion,
    name: &str,
    mode: Mode,
    depth: u32,
    contenders: &mut [(&str, Box<dyn Contender>)],
) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(20).throughput(Throughput::Elements(contenders[0].1.perft(depth, mode)));
    for (name, contender) in contenders {
        group.bench_function(*name, |bencher| bencher.iter(|| contender.perft(depth, mode)));
    }
}

fn chess(criterion: &mut Criterion) {
    for (label, fen, depth) in
        [("start", &*Position::<Chess>::start().to_string(), 5), ("kiwipete", KIWIPETE, 4)]
    {
        let ours = Box::new(fen.parse::<Position<Chess>>().expect("a valid FEN"));
        let mut contenders = [
            ("betza", ours as Box<dyn Contender>),
            ("cozy-chess", crates::cozy(fen)),
            ("gigachess", crates::giga(fen)),
        ];
        for mode in [Mode::Count, Mode::List, Mode::Play] {
            group(criterion, &format!("chess/{label}/{mode:?}"), mode, depth, &mut contenders);
        }
    }
}

#[cfg(feature = "variants")]
fn capablanca(criterion: &mut Criterion) {
    let ours = Position::<betza_variants::Capablanca>::start();
    let wheel = betza_benches::wheel::Wheel::start("capablanca", &ours.to_string());
    group(
        criterion,
        "capablanca/start/List",
        Mode::List,
        4,
        &mut [("betza", Box::new(ours)), ("Fairy-Stockfish", Box::new(wheel))],
    );
}

#[cfg(feature = "variants")]
criterion_group!(benches, chess, capablanca);
#[cfg(not(feature = "variants"))]
criterion_group!(benches, chess);
criterion_main!(benches);
