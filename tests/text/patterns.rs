//! FEN patterns, against a plain comparison of grids.

use betza::{AnyVariant, Pattern, Position, Transform, Variant};

betza::variant! {
    /// Has a piece `A`, and IDs of two characters.
    Square {
        board 5x5;
        start "a4/5/5/5/A4 w - - 0 1";
        piece A Stone;
        piece +A Boulder;
    }

    /// Too large for one word.
    Oblong {
        board 12x9;
        start "s11/12/12/12/12/12/12/12/S11 w - - 0 1";
        piece S Stone;
        piece B Boulder;
    }
}

/// Rows from the top. A cell is an ID, `_`, `.`, `?A` or `?a`.
type Grid = Vec<Vec<String>>;

fn text(grid: &Grid) -> String {
    grid.iter().map(|row| row.concat()).collect::<Vec<_>>().join("/")
}

fn fen(grid: &Grid) -> String {
    let runs = (1..=12).rev();
    runs.fold(text(grid), |fen, run| fen.replace(&"_".repeat(run), &run.to_string())) + " w"
}

fn upside_down(grid: &Grid) -> Grid {
    grid.iter().rev().cloned().collect()
}

fn mirrored(grid: &Grid) -> Grid {
    grid.iter().map(|row| row.iter().rev().cloned().collect()).collect()
}

fn turned(grid: &Grid) -> Grid {
    let column = |file: usize| grid.iter().rev().map(|row| row[file].clone()).collect();
    (0..grid[0].len()).map(column).collect()
}

fn reversed(grid: &Grid) -> Grid {
    let swapped = |cell: &String| match cell.to_lowercase() {
        lower if lower == *cell => cell.to_uppercase(),
        lower => lower,
    };
    upside_down(grid).iter().map(|row| row.iter().map(swapped).collect()).collect()
}

fn images(grid: &Grid, transform: Transform) -> Vec<Grid> {
    let turns = || std::iter::successors(Some(grid.clone()), |it| Some(turned(it))).take(4);
    match transform {
        Transform::FlipHorizontal => vec![grid.clone(), upside_down(grid)],
        Transform::FlipVertical => vec![grid.clone(), mirrored(grid)],
        Transform::Rotate90 => turns().collect(),
        Transform::Flip => {
            let fitting = turns().filter(|turn| turn.len() == grid.len());
            fitting.flat_map(|turn| [mirrored(&turn), turn]).collect()
        }
        Transform::ReverseColor => vec![reversed(grid)],
        _ => vec![grid.clone(), reversed(grid)],
    }
}

fn fits(pattern: &Grid, board: &Grid) -> bool {
    pattern.concat().iter().zip(board.concat()).all(|(wanted, found)| match wanted.as_str() {
        "." => true,
        "?A" => found.contains(char::is_uppercase),
        "?a" => found.contains(char::is_lowercase),
        _ => *wanted == found,
    })
}

/// Gives numbers below a bound.
fn random() -> impl FnMut(usize) -> usize {
    let mut state = 1_u32;
    move |bound| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 8) as usize % bound
    }
}

/// A pattern that `board` fits.
fn blurred(board: &Grid, below: &mut impl FnMut(usize) -> usize) -> Grid {
    let mut blur = |cell: &String| match below(4) {
        0 => cell.clone(),
        1 if cell.contains(char::is_uppercase) => "?A".to_owned(),
        1 if cell != "_" => "?a".to_owned(),
        _ => ".".to_owned(),
    };
    board.iter().map(|row| row.iter().map(&mut blur).collect()).collect()
}

fn agrees_with_grids<V: Variant>(cells: [&str; 6]) {
    use Transform::{Flip, FlipColor, FlipHorizontal, FlipVertical, ReverseColor, Rotate90};
    let (description, mut below, mut matches) = (V::DESCRIPTION, random(), 0);
    let all = [Rotate90, FlipHorizontal, FlipVertical, Flip, ReverseColor, FlipColor];
    let possible = &all[usize::from(description.files() != description.ranks())..];
    for _ in 0..300 {
        let mut row = |_| (0..description.files()).map(|_| cells[below(6)].to_owned()).collect();
        let board: Grid = (0..description.ranks()).map(&mut row).collect();
        let disguises: Vec<Grid> =
            images(&board, Flip).iter().flat_map(|it| images(it, FlipColor)).collect();
        let mut grids = vec![blurred(&disguises[below(disguises.len())], &mut below)];
        let mut pattern = Pattern::parse(description, &text(&grids[0])).unwrap();
        for _ in 0..below(4) {
            let transform = possible[below(possible.len())];
            pattern = pattern.transformed(transform).unwrap();
            grids = grids.iter().flat_map(|grid| images(grid, transform)).collect();
        }
        let (expected, fen) = (grids.iter().any(|grid| fits(grid, &board)), fen(&board));
        assert_eq!(pattern.matches(&fen.parse::<Position<V>>().unwrap()), expected, "{fen}");
        assert_eq!(pattern.matches_any(&V::default().parse_fen(&fen).unwrap()), expected);
        matches += usize::from(expected);
    }
    assert!((50..250).contains(&matches), "{matches}");
}

#[test]
fn random_patterns_agree_with_a_comparison_of_grids() {
    agrees_with_grids::<Square>(["A", "a", "+A", "+a", "_", "_"]);
    agrees_with_grids::<Oblong>(["S", "s", "B", "b", "_", "_"]);
}

#[test]
fn the_letter_a_is_a_wildcard_unless_it_is_a_piece() {
    let boulders: Position<Square> = "+a4/5/5/5/+A4 w".parse().unwrap();
    let pattern = |text| Pattern::parse(Square::DESCRIPTION, text).unwrap();
    assert!(!pattern("a4/5/5/5/A4").matches(&boulders));
    assert!(pattern("?a4/5/5/2_2/+A~4[] b KQ - 0 1").matches(&boulders));
    let oblong = Pattern::parse(Oblong::DESCRIPTION, "a11/12/12/12/12/12/12/12/A.10").unwrap();
    assert!(oblong.matches(&Position::<Oblong>::start()));
    assert!(!oblong.matches(&boulders));
}

#[test]
fn faults_are_named() {
    for (text, message) in [
        (" ", "the pattern is empty"),
        ("5/5", "expected 5 ranks, found 2"),
        ("5/5/5/..../5", "rank 2: expected 5 squares, found 4"),
        ("X4/5/5/5/5", "rank 5: `X` is not a piece of square"),
        ("5/5/5/5/?4", "rank 1: `?` must stand before `A` or `a`"),
    ] {
        assert_eq!(Pattern::parse(Square::DESCRIPTION, text).unwrap_err().to_string(), message);
    }
    let pattern = Pattern::parse(Oblong::DESCRIPTION, Oblong::DESCRIPTION.start_fen()).unwrap();
    let error = pattern.transformed(Transform::Rotate90).unwrap_err();
    assert_eq!(error.to_string(), "a 12x9 board has no quarter turn");
}

#[test]
fn damaged_text_is_refused_or_read() {
    let scraps =
        ["", "/", "?", "+", "0", "99999999999999999999", "é", "[", "~", "_", ".", "a", " "];
    let (mut below, mut read) = (random(), 0);
    for _ in 0..5000 {
        let mut text: Vec<char> = "?a.+A2/5/A_a../5/4?A".chars().collect();
        for _ in 0..=below(2) {
            let at = below(text.len());
            text.splice(at..=at, scraps[below(scraps.len())].chars());
        }
        if let Ok(pattern) = Pattern::parse(Square::DESCRIPTION, &String::from_iter(text)) {
            let reversed = pattern.transformed(Transform::ReverseColor).unwrap();
            assert_eq!(reversed.transformed(Transform::ReverseColor).unwrap(), pattern);
            read += 1;
        }
    }
    assert!(read > 100);
}
