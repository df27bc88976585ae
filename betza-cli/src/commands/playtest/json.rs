//! A report as JSON.

use betza_lab::playtest::{DEEPER, Ending, ForcedWin, PieceReport};
use betza_runtime::Side;
use serde_json::{Map, Value, json};

use super::words::{Findings, written};

pub(super) fn object(findings: Findings<'_>) -> Value {
    let Findings { report, playtest } = findings;
    let start = playtest.engine.variant().start_position();
    let name = |side: Side| side.to_string().to_lowercase();
    let id = |it: &PieceReport| findings.description().piece_id(it.piece.kind);
    let values = |part: fn((f64, f64)) -> f64| {
        let entry =
            |it: &PieceReport| Some((id(it).to_owned(), json!(part(it.value?).round() as i64)));
        Map::from_iter(report.pieces.iter().filter_map(entry))
    };
    let ending = |it: &Ending| json!({ "winner": it.winner.map(name), "reason": it.reason, "games": it.games });
    let piece = |it: &PieceReport| json!({ "id": id(it), "name": findings.name(it), "moves": it.moves, "games": it.games, "captures": it.captures });
    let win = |it: &ForcedWin| {
        let after = it.after.as_ref().map(|mv| start.san(mv));
        json!({ "after": after, "winner": name(it.winner), "moves": it.moves, "line": written(&start, &it.line) })
    };
    let (plies, deeper) = (report.lengths.iter().sum::<usize>(), report.deeper);
    json!({
        "variant": findings.description().name(),
        "seed": playtest.seed,
        "network": findings.network(),
        "nodes": playtest.nodes,
        "games": report.white.count(),
        "distinct_games": report.distinct,
        "balance": findings.balance(),
        "verdicts": findings.verdicts(),
        "white_score": report.white.mean(),
        "white_score_margin": report.white.margin(),
        "draws": report.draws.mean(),
        "draws_margin": report.draws.margin(),
        "length": { "mean": plies as f64 / report.lengths.len() as f64, "median": findings.length_at(0.5) },
        "branching": report.branching,
        "endings": Vec::from_iter(report.endings.iter().map(ending)),
        "values": values(|it| it.0),
        "value_margins": values(|it| it.1),
        "pieces": Vec::from_iter(report.pieces.iter().map(piece)),
        "idle_pieces": Vec::from_iter(report.pieces.iter().filter(|it| it.is_idle).map(id)),
        "forced_wins": Vec::from_iter(report.forced_wins.iter().map(win)),
        "deeper_search": { "times": DEEPER, "games": 2 * deeper.count(), "score": deeper.mean(), "margin": deeper.margin(), "elo": deeper.elo()[0] },
    })
}
