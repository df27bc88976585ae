//! `betza explain`.

use betza_compiler::explain::{Explanation, Refusal};
use betza_compiler::notation::{Dialect, Fault};

use super::Context;
use crate::failure::{Failure, Status, report, warn};

const EXAMPLES: &str = "Examples:
  betza explain mRpR-cR
  betza explain FyafsF --xbetza
  betza explain 'KADN(cK-aK)(K-bK)' --board 5/1pp2/2X2/3P1/5
  betza explain W-F --svg > horse.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Options {
    /// A piece's moves in Betza notation
    spec: String,
    /// Read the spec as XBetza, where `a` joins legs, and not in the chained dialect
    #[arg(long)]
    xbetza: bool,
    /// Show the piece among others and list its moves. In the FEN it is X, or x for Black
    #[arg(long, value_name = "FEN")]
    board: Option<String>,
    /// Draw an SVG picture
    #[arg(long)]
    svg: bool,
}

impl Options {
    pub fn run(self, context: &mut Context<'_>) -> Result<Status, Failure> {
        let dialect = if self.xbetza { Dialect::XBetza } else { Dialect::Chained };
        let explanation = match Explanation::new(&self.spec, dialect, self.board.as_deref()) {
            Ok(explanation) => explanation,
            Err(refusal) => return self.refuse(refusal),
        };
        explanation.warnings().iter().for_each(|fault| warn(self.quote(fault)));
        match self.svg {
            true => write!(context.out, "{}", explanation.svg()),
            false => write!(context.out, "{explanation}"),
        }?;
        Ok(Status::Success)
    }

    fn refuse(&self, refusal: Refusal) -> Result<Status, Failure> {
        match refusal {
            Refusal::Spec(faults) => {
                faults.iter().for_each(|fault| report(self.quote(fault)));
                Ok(Status::BadInput)
            }
            Refusal::Board(cause) => {
                Err(Failure::BadInput(format!("cannot read the board: {cause}")))
            }
            Refusal::TooManyWays => Err(Failure::bad_input(
                "this piece has too many ways to move to draw them; try a smaller or fuller `--board`",
            )),
        }
    }

    /// A declaration chooses the dialect with a word, and this command with a flag.
    fn quote(&self, fault: &Fault) -> String {
        fault.quote(&self.spec).replace("`xbetza`", "`--xbetza`")
    }
}
