//! Random rules on small boards, against trying every permutation.

use super::*;

/// White's two ranks, from a1.
type Army = Vec<char>;

fn permutations(pieces: &[char]) -> BTreeSet<Vec<char>> {
    let Some((&first, rest)) = pieces.split_first() else { return [Vec::new()].into() };
    let insert = |rest: Vec<char>| {
        (0..=rest.len()).map(move |at| [&rest[..at], &[first], &rest[at..]].concat())
    };
    permutations(rest).into_iter().flat_map(insert).collect()
}

fn obeys(step: &ShuffleStep, files: usize, before: &Army, after: &Army) -> bool {
    let places = |army: &Army, wanted: Kind| -> Vec<usize> {
        (0..army.len()).filter(|&at| army[at] != '1' && kind(army[at]) == wanted).collect()
    };
    let lights = |army: &Army, kind: Kind| {
        places(army, kind).iter().filter(|&at| (at % files + at / files) % 2 == 1).count()
    };
    let is_paired = |&at: &usize| {
        let mirror = at - at % files + files - 1 - at % files;
        mirror != at && after[mirror] == after[at]
    };
    let centralized = step.list(ShuffleList::Centralize).iter().flat_map(|&k| places(after, k));
    let in_between = match centralized.map(|at| at % files).collect::<Vec<_>>()[..] {
        [middle, one, other] => one.min(other) < middle && middle < one.max(other),
        _ => true,
    };
    let opposite = step.list(ShuffleList::Opposite);
    in_between
        && (opposite.is_empty() || lights(after, opposite[0]) != lights(after, opposite[1]))
        && step.list(ShuffleList::Shaded).iter().all(|&k| lights(before, k) == lights(after, k))
        && step
            .list(ShuffleList::Symmetrized)
            .iter()
            .all(|&k| places(after, k).iter().all(is_paired))
}

fn outcomes(step: &ShuffleStep, files: usize, before: &Army) -> Vec<Army> {
    let moves = |id: char| id != '1' && step.moved(Side::White).any(|moved| moved == kind(id));
    let pool: Vec<char> = before.iter().copied().filter(|&id| moves(id)).collect();
    let armies = permutations(&pool).into_iter().map(|mut order| {
        before.iter().map(|&id| if moves(id) { order.pop().unwrap() } else { id }).collect()
    });
    armies.filter(|after| obeys(step, files, before, after)).collect()
}

fn board(army: &Army, files: usize) -> String {
    let rank = |pieces: &[char]| {
        let run = |run: &[char]| if run[0] == '1' { run.len().to_string() } else { run[0].into() };
        pieces.chunk_by(|a, b| *a == '1' && *b == '1').map(run).collect::<String>()
    };
    let (first, second) = (rank(&army[..files]), rank(&army[files..]));
    format!("{}/{}/{second}/{first}", first.to_lowercase(), second.to_lowercase())
}

fn random_step(words: &mut impl FnMut() -> u64) -> ShuffleStep {
    use ShuffleList::{Centralize, Opposite, Shaded, Shuffleset, Symmetrized};
    let mut step = ShuffleStep::new();
    for id in "KQARB".chars() {
        let lists = [Shuffleset, Shuffleset, Shuffleset, Shaded, Symmetrized, Symmetrized];
        let lists = &lists[..if "RB".contains(id) { 6 } else { 4 }];
        if let Some(&list) = lists.get(pick(words, lists.len() + 1)) {
            step = step.with(list, [kind(id)]);
        }
    }
    let centralize = ["", "", "KR", "KQA"][pick(words, 4)];
    let opposite = ["", "", "QA", "KQ"][pick(words, 4)];
    step.with(Centralize, centralize.chars().map(kind)).with(Opposite, opposite.chars().map(kind))
}

#[test]
fn random_rules_agree_with_every_permutation() {
    let (mut words, mut with_outcomes) = (seeded(1), 0);
    for _ in 0..150 {
        let (files, span) = [(4, 8), (5, 10), (7, 7), (8, 8)][pick(&mut words, 4)];
        let mut army: Army = "KQARRBB".chars().collect();
        army.resize(2 * files, '1');
        (1..span).for_each(|at| army.swap(at, pick(&mut words, at + 1)));
        let steps: Vec<_> =
            (0..1 + pick(&mut words, 5) / 4).map(|_| random_step(&mut words)).collect();
        let start = board(&army, files);
        let description = variant(files as u8, &start);
        let expected = steps.iter().fold(BTreeSet::from([army]), |armies, step| {
            armies.iter().flat_map(|army| outcomes(step, files, army)).collect()
        });
        let Ok(shuffle) = Shuffle::new(&description, &steps) else {
            assert!(expected.is_empty(), "{start} {steps:?}");
            continue;
        };
        with_outcomes += 1;
        let fens: Vec<String> = shuffle.all().unwrap().collect();
        let expected = expected.iter().map(|army| board(army, files) + " w - - 0 1");
        assert_eq!(BTreeSet::from_iter(fens.clone()), expected.collect(), "{start} {steps:?}");
        assert!(fens.contains(&shuffle.seeded(words())));
        for (index, fen) in fens.iter().enumerate().step_by(fens.len().div_ceil(20)) {
            assert_eq!(
                shuffle.index_of(&Fen::parse(&description, fen).unwrap()),
                Some(index as u128)
            );
        }
        assert_eq!(BTreeSet::from_iter(&fens).len(), fens.len(), "{start} {steps:?}");
    }
    assert!(with_outcomes > 75);
}
