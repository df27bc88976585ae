//! Plots as SVG.

use std::fmt::Write;

use super::html::escaped;

const WIDTH: f64 = 460.0;

/// A bar for each label, with a whisker for its margin and a text at its end.
pub(super) fn bars(rows: &[(String, f64, f64, String)]) -> String {
    const LABELS: f64 = 190.0;
    let most = rows.iter().map(|it| it.1.abs() + it.2).fold(f64::MIN_POSITIVE, f64::max);
    let (mut out, length) =
        (String::new(), |amount: f64| amount.max(0.0) / most * (WIDTH - LABELS - 56.0));
    for ((label, amount, margin, text), y) in rows.iter().zip((0..).step_by(22)) {
        let [low, bar, high] =
            [-margin, 0.0, *margin].map(|more| LABELS + length(amount.abs() + more));
        let (label, text, width) = (escaped(label), escaped(text), bar - LABELS);
        let _ = write!(
            out,
            r#"<g transform="translate(0 {y})"><text x="{}" y="15" text-anchor="end">{label}</text><rect x="{LABELS}" y="3" width="{width:.1}" height="16"/><path d="M{low:.1} 11H{high:.1}"/><text x="{:.1}" y="15">{text}</text></g>"#,
            LABELS - 8.0,
            high + 6.0
        );
    }
    format!(r#"<svg class="plot" role="img" viewBox="0 0 {WIDTH} {}">{out}</svg>"#, 22 * rows.len())
}

/// A column for each of `heights`, which stand for `step` plies each.
pub(super) fn columns(heights: &[f64], step: usize) -> String {
    const LEFT: f64 = 36.0;
    const FLOOR: f64 = 130.0;
    let most = heights.iter().copied().fold(1.0, f64::max);
    let (mut out, width) = (String::new(), (WIDTH - LEFT - 16.0) / heights.len().max(1) as f64);
    for (index, height) in heights.iter().map(|it| it / most * (FLOOR - 10.0)).enumerate() {
        let (x, y, shown) =
            (LEFT + index as f64 * width, FLOOR - height, (0.9 * width).max(width - 1.0));
        let _ =
            write!(out, r#"<rect x="{x:.1}" y="{y:.1}" width="{shown:.1}" height="{height:.1}"/>"#);
    }
    for index in (0..=heights.len()).step_by(heights.len().div_ceil(8).max(1)) {
        let (x, plies) = (LEFT + index as f64 * width, index * step);
        let _ = write!(out, r#"<text x="{x:.1}" y="146" text-anchor="middle">{plies}</text>"#);
    }
    let scale = format!(
        r#"<text x="30" y="14" text-anchor="end">{most:.0}</text><text x="30" y="{FLOOR}" text-anchor="end">0</text>"#
    );
    format!(r#"<svg class="plot" role="img" viewBox="0 0 {WIDTH} 152">{out}{scale}</svg>"#)
}
