//! A report as one page, which needs no other file and has no script.

use betza_kit::picture::Svg;
use betza_lab::playtest::{Ending, PieceReport};
use betza_runtime::AnyGame;

use super::plots::{bars, columns};
use super::words::{Findings, ending, written};

const STYLE: &str = include_str!("page.css");
const SNAPSHOTS: usize = 6;
const LENGTH_COLUMNS: usize = 24;

pub(super) fn page(findings: Findings<'_>) -> String {
    let (report, description) = (findings.report, findings.description());
    let ending = |it: &Ending| {
        (ending(it), findings.share(it), 0.0, format!("{:.1}%", 100.0 * findings.share(it)))
    };
    let value = |it: &PieceReport| {
        it.value
            .map(|(value, margin)| (findings.name(it).into(), value, margin, format!("{value:.0}")))
    };
    let sections = [
        ("In short", list(&findings.verdicts()) + &table(&findings.figures()[1..], false)),
        ("How games end", bars(&Vec::from_iter(report.endings.iter().map(ending)))),
        ("Games by their plies", lengths(&report.lengths)),
        ("Legal moves by ply", columns(&report.branching_by_ply, 1)),
        (
            "What pieces are worth in play",
            bars(&Vec::from_iter(report.pieces.iter().filter_map(value))),
        ),
        ("What pieces do", table(&findings.pieces(), true)),
        ("Forced wins near the start", list(&findings.forced_wins())),
    ];
    let sections: String = sections
        .map(|(title, body)| format!("<section><h2>{title}</h2>{body}</section>\n"))
        .concat();
    let [name, summary, method] =
        [description.name(), description.summary(), &findings.method()].map(escaped);
    format!(
        r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Play-test of {name}</title><style>{STYLE}</style></head>
<body><h1>Play-test of {name}</h1><p>{summary} {method}</p>
<main>{sections}</main>
<section><h2>A sample game</h2>{}</section></body></html>
"#,
        sample(&report.sample)
    )
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn list(sentences: &[String]) -> String {
    format!(
        "<ul>{}</ul>",
        String::from_iter(sentences.iter().map(|it| format!("<li>{}</li>", escaped(it))))
    )
}

fn table(rows: &[Vec<String>], has_headings: bool) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if has_headings && index == 0 { "th" } else { "td" };
        format!(
            "<tr>{}</tr>",
            String::from_iter(cells.iter().map(|it| format!("<{tag}>{}</{tag}>", escaped(it))))
        )
    };
    format!("<table>{}</table>", String::from_iter(rows.iter().enumerate().map(row)))
}

fn lengths(lengths: &[usize]) -> String {
    let longest = lengths.last().copied().unwrap_or(0);
    let step = longest / LENGTH_COLUMNS + 1;
    let count = |column| lengths.iter().filter(|&&length| length / step == column).count() as f64;
    columns(&Vec::from_iter((0..=longest / step).map(count)), step)
}

fn sample(game: &AnyGame) -> String {
    let (plies, mut shown, mut figures) =
        (game.moves().len(), AnyGame::new(game.positions()[0].clone()), String::new());
    let mut stops: Vec<usize> =
        (0..SNAPSHOTS).map(|index| plies * index / (SNAPSHOTS - 1)).collect();
    stops.dedup();
    for stop in stops {
        game.moves()[shown.moves().len()..stop].iter().for_each(|mv| shown.play_unchecked(mv));
        figures += &format!(
            "<figure>{}<figcaption>After {stop} plies</figcaption></figure>",
            Svg::of_game(&shown, shown.outcome())
        );
    }
    format!(
        r#"<div class="boards">{figures}</div><p>{}</p>"#,
        escaped(&written(&game.positions()[0], game.moves()))
    )
}
