//! A random board, with its pieces and start position.

use std::fmt::Write;

use fastrand::Rng;

use super::pick;
use super::spec::Specs;

/// Every variant has these. `K` is the likely royal piece, `R` its partner in castling, `P` a pawn.
const USUAL_IDS: [&str; 3] = ["K", "R", "P"];
const OTHER_IDS: [&str; 5] = ["A", "B", "+P", "L!", "+A"];

/// What the optional statements of a variant build on.
pub struct Army {
    pub specs: Specs,
    pub ids: Vec<&'static str>,
    /// The statements that declare all of it.
    pub statements: String,
    /// Whether the variant has a `royal` statement.
    pub has_royals: bool,
}

impl Army {
    /// The compiler may refuse it.
    pub fn draw(rng: &mut Rng) -> Army {
        let (files, ranks) = board(rng);
        let specs = Specs { files, ranks, side_effects: rng.u8(..5) < 2 };
        let mut ids = USUAL_IDS.to_vec();
        ids.extend(&OTHER_IDS[..rng.usize(1..=3)]);
        ids.extend(OTHER_IDS[3..].iter().filter(|_| rng.u8(..8) == 0));
        let mut army = Army { specs, ids, statements: String::new(), has_royals: false };
        army.state(format!("board {files}x{ranks}"));
        army.declare_pieces(rng);
        army.declare_royals(rng);
        army.declare_start(rng);
        army
    }

    fn state(&mut self, statement: String) {
        writeln!(self.statements, "    {statement};").expect("a string takes any text");
    }

    fn declare_pieces(&mut self, rng: &mut Rng) {
        for (index, id) in self.ids.clone().into_iter().enumerate() {
            let sides: &[&str] = if rng.u8(..8) == 0 { &["white ", "black "] } else { &[""] };
            for side in sides {
                let spec = match (id, rng.u8(..12)) {
                    ("K", 0..6) => pick(rng, "K K K W N KD WN Q").to_owned(),
                    ("R", 0..5) => pick(rng, "R R B Q RN").to_owned(),
                    ("P", 0..9) => pick(rng, PAWNS).to_owned(),
                    (_, 11) => String::new(),
                    _ => self.specs.draw(rng, 3),
                };
                self.state(format!("{side}piece {id} Piece{index} {spec}"));
            }
        }
    }

    fn declare_royals(&mut self, rng: &mut Rng) {
        let royals = match rng.u8(..12) {
            0 => return,
            1 => "white royal K",
            2 => "white royal K; black royal A",
            3 | 4 => "royal K A",
            _ => "royal K",
        };
        self.has_royals = true;
        self.state(royals.to_owned());
    }

    fn declare_start(&mut self, rng: &mut Rng) {
        let (files, ranks) = (usize::from(self.specs.files), usize::from(self.specs.ranks));
        let mut white = vec![vec![""; files]; (ranks / 2).clamp(1, 3)];
        let crowding = 14.0 / (files * white.len()).max(16) as f32;
        for (rank, row) in white.iter_mut().enumerate() {
            for cell in row.iter_mut().filter(|_| rng.f32() < crowding).collect::<Vec<_>>() {
                let is_pawn = rank == 1 && rng.u8(..4) > 0;
                *cell = if is_pawn { "P" } else { self.ids[rng.usize(1..self.ids.len())] };
            }
        }
        if rng.u8(..6) == 0 {
            let rank = rng.usize(..white.len());
            white[rank][rng.usize(..files)] = "K";
        }
        let king = if files >= 3 { rng.usize(1..files - 1) } else { 0 };
        white[0][king] = "K";
        if files >= 4 && rng.bool() {
            self.declare_castling(rng, &mut white[0], king);
        }
        let castles = self.statements.contains("castle");
        let is_rotated = !castles && rng.bool();
        let mut rows = vec![files.to_string(); ranks];
        for (rank, row) in white.iter_mut().enumerate() {
            rows[ranks - 1 - rank] = fen_rank(row);
            if is_rotated {
                row.reverse();
            }
            rows[rank] = fen_rank(row).to_lowercase();
        }
        let rights = if castles { self.castling_rights(&white[0], king) } else { "-".to_owned() };
        self.state(format!("start \"{} w {rights} - 0 1\"", rows.join("/")));
    }

    /// Puts partners beside the king, with little between them, and gives them any destinations.
    fn declare_castling(&mut self, rng: &mut Rng, row: &mut [&'static str], king: usize) {
        let files = row.len();
        row.iter_mut().filter(|id| **id == "R" || rng.bool()).for_each(|id| *id = "");
        row[king] = "K";
        for partner in [rng.usize(..king), rng.usize(king + 1..files)] {
            let (king_to, partner_to) = if rng.u8(..3) == 0 {
                (rng.usize(..files), rng.usize(..files))
            } else if partner < king {
                (king.saturating_sub(2), king.saturating_sub(2) + 1)
            } else {
                ((king + 2).min(files - 1), (king + 2).min(files - 1) - 1)
            };
            row[partner] = "R";
            let [a, b, c, d] = [king, king_to, partner, partner_to].map(file_letter);
            self.state(format!("castle K {a}1 to {b}1 with R {c}1 to {d}1"));
        }
    }

    fn castling_rights(&self, row: &[&str], king: usize) -> String {
        let has_partner = |side: &[&str]| side.contains(&"R");
        let white = [(has_partner(&row[king..]), "K"), (has_partner(&row[..king]), "Q")];
        let white: String = white.iter().filter(|right| right.0).map(|right| right.1).collect();
        white.clone() + &white.to_lowercase()
    }
}

const PAWNS: &str = "fmWfceFifmnD fmWfceFifmnD fmFfceWifmnA fmWfceFifmW3 fmWfcF fW fsW fmWfF \
    fmWfmFfceWfceFifmnDifmnA fmFfcF-fmF fmWfceFifmnDbmW fmWfceFifmD";

/// Boards of up to 64, 128 and 256 squares, with sizes at the edges of those among them.
fn board(rng: &mut Rng) -> (u8, u8) {
    match rng.u8(..10) {
        0..3 => (rng.u8(4..=8), rng.u8(5..=8)),
        3 => (8, 8),
        4..6 => (rng.u8(8..=11), rng.u8(8..=11)),
        6 => (rng.u8(12..=16), rng.u8(11..=16)),
        7 => {
            [(16, 4), (4, 16), (16, 8), (8, 16), (16, 16), (13, 5), (1, 16), (2, 9)][rng.usize(..8)]
        }
        _ => (rng.u8(3..=16), rng.u8(4..=16)),
    }
}

pub fn file_letter(file: usize) -> char {
    char::from(b'a' + file as u8)
}

fn fen_rank(row: &[&str]) -> String {
    let spell = |run: &[&str]| if run[0].is_empty() { run.len().to_string() } else { run.concat() };
    row.chunk_by(|a, b| a.is_empty() == b.is_empty()).map(spell).collect()
}
