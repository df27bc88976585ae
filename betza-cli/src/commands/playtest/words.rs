//! A report in sentences and tables, which the text and the page share.

use betza_kit::move_number;
use betza_lab::playtest::{DEEPER, Ending, ForcedWin, MAX_PLIES, PieceReport, Playtest, Report};
use betza_lab::statistics::Sample;
use betza_runtime::{AnyMove, AnyPosition, Description, Outcome, Side};

use crate::scores::strength;

/// A side that surely scores more than this has a lopsided game, and more than the second an edge.
const LOPSIDED: (f64, f64) = (0.6, 0.5);
const DRAWISH: f64 = 0.6;
/// The most forced wins that are told one by one.
const MAX_WINS: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Findings<'a> {
    pub report: &'a Report,
    pub playtest: &'a Playtest,
}

/// The first row has the headings.
pub(super) type Table = Vec<Vec<String>>;

impl<'a> Findings<'a> {
    pub fn description(self) -> &'a Description {
        self.playtest.engine.variant().description()
    }

    /// The variant that the engine's network was trained for.
    pub fn network(self) -> Option<String> {
        self.playtest.engine.network().map(|it| it.variant_name().into())
    }

    pub fn method(self) -> String {
        let (games, Playtest { seed, nodes, .. }) = (self.report.white.count(), self.playtest);
        let network =
            self.network().map_or("no network".into(), |name| format!("the network of {name}"));
        format!(
            "{games} games of self-play at {nodes} nodes a move, with {network} and seed {seed}. Margins are those of 95%."
        )
    }

    /// The side that wins by force. Of a shuffled variant only one start is searched, which tells too little.
    fn sure_winner(self) -> Option<Side> {
        let win = self.report.forced_wins.iter().find(|win| win.after.is_none())?;
        (!self.description().is_shuffled()).then_some(win.winner)
    }

    /// `lopsided`, `edge` or `even`.
    pub fn balance(self) -> &'static str {
        let sure = 0.5 + (self.report.white.mean() - 0.5).abs() - self.report.white.margin();
        match sure {
            _ if self.sure_winner().is_some() || sure > LOPSIDED.0 => "lopsided",
            _ if sure > LOPSIDED.1 => "edge",
            _ => "even",
        }
    }

    /// What an inventor should know first.
    pub fn verdicts(self) -> Vec<String> {
        let report = self.report;
        let better = if report.white.mean() > 0.5 { Side::White } else { Side::Black };
        let leader = self.sure_winner().unwrap_or(better);
        let mut verdicts = vec![match self.balance() {
            "lopsided" => format!("The game is lopsided in favour of {leader}."),
            "edge" => format!("{leader} has an edge."),
            _ => "Neither side is shown to have an edge.".into(),
        }];
        let idle: Vec<&str> =
            report.pieces.iter().filter(|it| it.is_idle).map(|it| self.name(it)).collect();
        let others = [
            (report.draws.mean() - report.draws.margin() > DRAWISH, "Most games are drawn.".into()),
            (
                report.deeper.mean() + report.deeper.margin() < 0.6,
                "Deeper search hardly pays.".into(),
            ),
            (
                2 * report.distinct < report.lengths.len(),
                "Many games are the same, so the margins are too small.".into(),
            ),
            (!idle.is_empty(), format!("These pieces hardly ever matter: {}.", idle.join(", "))),
        ];
        verdicts.extend(others.into_iter().filter(|it| it.0).map(|it| it.1));
        verdicts
    }

    pub fn figures(self) -> Table {
        let report = self.report;
        let share = |sample: Sample| {
            format!("{:.1}% ± {:.1}", 100.0 * sample.mean(), 100.0 * sample.margin())
        };
        let [short, median, long] = [0.1, 0.5, 0.9].map(|share| self.length_at(share));
        let rows = [
            ["White's score".into(), share(report.white)],
            ["Draws".into(), share(report.draws)],
            ["Length".into(), format!("{median} plies; 4 in 5 games have {short} to {long}")],
            ["Legal moves".into(), format!("{:.1} in a position", report.branching)],
            [format!("{DEEPER} times the search"), format!("scores {}", strength(report.deeper))],
        ];
        [["Figure", "Value"].map(String::from)].into_iter().chain(rows).map(Vec::from).collect()
    }

    pub fn length_at(self, share: f64) -> usize {
        let lengths = &self.report.lengths;
        lengths.get((share * lengths.len() as f64) as usize).copied().unwrap_or(0)
    }

    pub fn endings(self) -> Table {
        let row = |it: &Ending| vec![ending(it), format!("{:.1}%", 100.0 * self.share(it))];
        [vec!["Ending".into(), "Games".into()]]
            .into_iter()
            .chain(self.report.endings.iter().map(row))
            .collect()
    }

    pub fn share(self, ending: &Ending) -> f64 {
        ending.games as f64 / self.report.white.count() as f64
    }

    pub fn pieces(self) -> Table {
        let row = |it: &PieceReport| {
            vec![
                format!("{} {}", self.description().piece_id(it.piece.kind), self.name(it)),
                it.value.map_or("-".into(), |(value, margin)| format!("{value:.0} ± {margin:.0}")),
                format!("{:.1}%", 100.0 * it.moves),
                format!("{:.0}%", 100.0 * it.games),
                format!("{:.1}", it.captures),
            ]
        };
        let headings = ["Piece", "Value", "Of all moves", "Moves in games", "Captures a game"]
            .map(String::from);
        [headings.into()].into_iter().chain(self.report.pieces.iter().map(row)).collect()
    }

    pub fn name(self, piece: &PieceReport) -> &'a str {
        self.description().piece_name(piece.piece).unwrap_or_default()
    }

    pub fn forced_wins(self) -> Vec<String> {
        let (wins, start) =
            (&self.report.forced_wins, self.playtest.engine.variant().start_position());
        let sentence = |ForcedWin { after, winner, moves, line }: &ForcedWin| {
            let place = after
                .as_ref()
                .map_or("From the start".into(), |mv| format!("After {}", start.san(mv)));
            format!("{place}, {winner} wins in {moves} at most: {}", written(&start, line))
        };
        let last = match wins.len() {
            0 => Some("No forced win was found from the start, or after a first move.".into()),
            count => count
                .checked_sub(MAX_WINS + 1)
                .map(|more| format!("And after {} more first moves.", more + 1)),
        };
        let first = self
            .description()
            .is_shuffled()
            .then(|| format!("Of the starts, only {start} was searched."));
        first.into_iter().chain(wins.iter().take(MAX_WINS).map(sentence)).chain(last).collect()
    }

    pub fn text(self) -> String {
        let title = format!("{}: {}", self.description().name(), self.method());
        let tables = [&self.figures()[1..], &self.endings(), &self.pieces()].map(aligned);
        [&[title, self.verdicts().join("\n")], &tables[..], &[self.forced_wins().join("\n")]]
            .concat()
            .join("\n\n")
    }
}

pub(super) fn ending(&Ending { winner, reason, .. }: &Ending) -> String {
    reason.map_or(format!("Stopped after {MAX_PLIES} plies"), |reason| {
        Outcome::new(winner, reason).to_string()
    })
}

/// `moves` in SAN, with their numbers.
pub(super) fn written(start: &AnyPosition, moves: &[AnyMove]) -> String {
    let (mut position, mut words) = (start.clone(), Vec::new());
    for mv in moves {
        words.push(move_number(&position, words.is_empty()) + &position.san(mv));
        position.play_unchecked(mv);
    }
    words.join(" ")
}

fn aligned(table: &[Vec<String>]) -> String {
    let width =
        |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}  ", width(column)));
        cells.collect::<String>().trim_end().to_owned()
    };
    Vec::from_iter(table.iter().map(line)).join("\n")
}
