//! Networks of random numbers, in variants whose moves change much.

use betza_runtime::AnyPosition;
use fastrand::Rng;

use super::*;
use crate::AnyEngine;
use crate::testing::engine;

fn random_network(engine: &AnyEngine) -> Network {
    let (start, mut rng) = (engine.variant().start_position(), Rng::with_seed(1));
    let mut row = |_| std::array::from_fn(|_| rng.i16(-20..=20));
    let rows = (0..Inputs::new(&start).count()).map(&mut row).collect();
    let output = |mut row: [i16; LANES]| (row[NEURONS..].fill(0), row).1;
    let outputs = [[0, 1]; 2].map(|sides| sides.map(&mut row).map(output));
    let (name, fingerprint) = ("random".into(), Fingerprint::of(&start));
    Parameters { name, fingerprint, weights: Terms::NONE, rows, outputs }.into()
}

fn scorer(engine: &AnyEngine) -> impl FnMut(&AnyPosition) -> i32 + use<> {
    let mut stack = (engine.requirements().new_stack)();
    move |position| (stack.set_root(position), stack.evaluate(0)).1
}

#[test]
fn updated_sums_give_the_score_of_fresh_ones() {
    let bases = "Atomic Crazyhouse Seirawan Duck ThreeCheck Rifle Withdrawer Minishogi Ataxx Spartan Draughts";
    for base in bases.split(' ') {
        let plain = engine(base, "");
        let engine = plain.clone().with_network(random_network(&plain)).unwrap();
        let (mut stack, mut fresh) = ((engine.requirements().new_stack)(), scorer(&engine));
        let (mut rng, mut scores) = (Rng::with_seed(2), Vec::new());
        for _ in 0..4 {
            let mut position = engine.variant().start_position();
            stack.set_root(&position);
            for ply in 0..100 {
                let mut moves = Vec::new();
                [true, false].into_iter().for_each(|it| stack.generate(ply, it, &mut moves));
                let Some(mv) = rng.choice(moves) else { break };
                position.play_unchecked(&stack.any_move(ply, &mv));
                stack.play(ply, &mv);
                // A search evaluates only some of the positions on its way.
                if rng.bool() {
                    scores.push(stack.evaluate(ply + 1));
                    assert_eq!(scores.last(), Some(&fresh(&position)), "{base}: {position}");
                }
            }
        }
        assert!(scores.iter().any(|&score| score != scores[0]), "{base}");
    }
}

#[test]
fn both_wings_look_alike() {
    let plain = engine("Chess", "");
    let mut score = scorer(&plain.clone().with_network(random_network(&plain)).unwrap());
    let [left, right, other] = [
        "1k5r/ppp5/8/3n4/8/5Q2/6PP/6K1",
        "r5k1/5ppp/8/4n3/8/2Q5/PP6/1K6",
        "1k5r/ppp5/8/3n4/8/2Q5/6PP/6K1",
    ]
    .map(|board| score(&plain.variant().parse_fen(&format!("{board} w - - 0 1")).unwrap()));
    assert!(left == right && left != other);
}

#[test]
fn a_file_reads_back_and_any_damage_is_noticed() {
    let network = random_network(&engine("Gardner", ""));
    let (bytes, mut rng) = (network.to_bytes(), Rng::with_seed(3));
    assert_eq!(Network::from_bytes(&bytes), Ok(network));
    for at in (0..64).chain((0..100).map(|_| rng.usize(..bytes.len()))) {
        let mut changed = bytes.clone();
        changed[at] ^= 1 << (at % 8);
        let refusal = if at < 8 { NetworkError::NoNetwork } else { NetworkError::Damaged };
        assert_eq!(Network::from_bytes(&changed), Err(refusal.clone()));
        assert_eq!(Network::from_bytes(&bytes[..at]), Err(refusal));
    }
    let mut later = bytes[..bytes.len() - 8].to_vec();
    later[8] = 2;
    later.extend(fingerprint::checksum(&later).to_le_bytes());
    assert_eq!(Network::from_bytes(&later), Err(NetworkError::LaterVersion(2)));
}

#[test]
fn a_network_goes_by_the_rules_and_not_by_the_name() {
    let network = random_network(&engine("Chess", ""));
    assert_eq!(network.check(engine("Chess", "name \"other\";").variant()), Ok(()));
    for change in [
        "piece N Knight NW;",
        "stalemate loses;",
        "P promotes to Q;",
        "no castling;",
        "bare king wins;",
        "3-fold repetition wins;",
        "perpetual check loses;",
        "mating with N alone loses;",
    ] {
        let refusal = network.check(engine("Chess", change).variant());
        assert_eq!(refusal, Err(NetworkError::OtherRules("random".into())), "{change}");
    }
}
