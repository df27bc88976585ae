//! Random Betza strings, from the whole grammar of both dialects.

use betza_compiler::notation::{self, Dialect};
use betza_compiler::rules::{Actions, Path};
use fastrand::Rng;

use super::pick;

/// Bounds the generated code, and so the time to compile it.
const MOST_LEGS: usize = 160;

const ATOMS: &str = "W W W F F F K K R R B B Q N N N D D A A H L J G (4,1)";
const SHORT_ATOMS: &str = "W W F F K R R B Q D A N";
const FIRST_DIRECTIONS: &str = "f f b l r v s fs bs fl fr bl rb lf ff fh bh rh hr hl frl fb";
const TURNS: &str = "f b b s s a a l r fs fs bs fl fr br fb";
const RANGES: &str = "0 0 0 2 2 3 4 02 03";

/// Pieces whose legs must fit together more closely than chance would have it.
const CHAINED_IDIOMS: &str = "mRpR-cR mBpB-cB pQ-K pR-W W-F F-W W-F-F F(F-R) W(W-B) (W-F)0 \
    Nrf3Nlf3 mN0pN0-cN0 R-sR tR-R pR-pR-cR oW-sW oR-bsB mpW-F ifmW3 ifmnD ifmnA imnN ifmR fceF \
    fceW ceK ceR";
const CHAINED_EFFECT_IDIOMS: &str = "mRcR-ebR cN-bN fcF-fmF cW-mW otmcK-bK-mQ otcR-ebR-mR \
    mNcN-xacdK mR-xa(cW-tW) K-xacW KcK-aK K-bK Rc0 Wmc3 dW-uW-bW cR-uW-bmW cdK-buK-bmK \
    idiR-buW-bmW cW-cuW-mW cQ-mK mcdK";
const XBETZA_IDIOMS: &str = "afsW afsF FyafsF WyafsW mRcpR gQ pafsR tpafR gasQ yafF mpafsW \
    afafsK fmWfceFifmnD fmFfceWifmnA afzafzW afsqafqW tR ctQ oB oR jR";
const XBETZA_EFFECT_IDIOMS: &str =
    "mRcaibR fcafmF cabK KcaK mcaK mQcafmQ cuK cduR cdabuW gabmabcafmQ dafmW";

/// Draws the specs of one variant.
pub struct Specs {
    pub files: u8,
    pub ranks: u8,
    /// Whether a move may capture or carry pieces away from its destination.
    pub side_effects: bool,
}

impl Specs {
    /// A valid spec of up to `most_terms` terms, as a declaration has it.
    pub fn draw(&self, rng: &mut Rng, most_terms: usize) -> String {
        let dialect = if rng.u8(..4) == 0 { Dialect::XBetza } else { Dialect::Chained };
        let (mut text, mut wanted) = (String::new(), rng.usize(1..=most_terms));
        for _ in 0..1000 {
            let longer = text.clone() + &self.term(rng, dialect);
            if self.is_usable(&longer, dialect) {
                text = longer;
                wanted -= 1;
            }
            if wanted == 0 {
                break;
            }
        }
        format!("{}{text:?}", if dialect == Dialect::XBetza { "xbetza " } else { "" })
    }

    fn is_usable(&self, text: &str, dialect: Dialect) -> bool {
        notation::read(text, dialect, self.files, self.ranks).is_ok_and(|spec| {
            let legs = |path: &Path| path.legs.len() + path.burst.concat().len();
            (1..=MOST_LEGS).contains(&spec.paths.iter().map(legs).sum())
                && (self.side_effects || !spec.paths.iter().any(has_side_effect))
        })
    }

    fn term(&self, rng: &mut Rng, dialect: Dialect) -> String {
        let idioms = match (dialect, self.side_effects && rng.bool()) {
            (Dialect::Chained, false) => CHAINED_IDIOMS,
            (Dialect::Chained, true) => CHAINED_EFFECT_IDIOMS,
            (Dialect::XBetza, false) => XBETZA_IDIOMS,
            (Dialect::XBetza, true) => XBETZA_EFFECT_IDIOMS,
        };
        match (rng.u8(..12), dialect) {
            (0..3, _) => one_leg(rng, "- - - m c"),
            (3..5, _) => one_leg(rng, "p cp mp g cg n n mn cn j o o co z q i im imn ce e d cd mcd"),
            (5..7, _) => pick(rng, idioms).to_owned(),
            (_, Dialect::XBetza) => self.xbetza_chain(rng),
            (7..10, _) => self.chain(rng),
            (10, _) => self.repeated(rng),
            _ if self.side_effects => burst(rng),
            _ => format!("{}({}{})", direction(rng), self.chain(rng), one_leg(rng, "- m c")),
        }
    }

    /// What may happen where a leg that is not the last ends.
    fn stop(&self, rng: &mut Rng) -> &'static str {
        if self.side_effects && rng.bool() {
            pick(rng, "c c c mc mc d cd di cp otmc mcd u u mu cu du")
        } else {
            pick(rng, "- - - m p p p mp t mt o mo mpo")
        }
    }

    fn chain(&self, rng: &mut Rng) -> String {
        let first = [rarely(rng, "i"), direction(rng), self.stop(rng), atom(rng), range(rng)];
        let mut legs = vec![first.concat()];
        for left in (0..[1, 1, 1, 2, 2, 3][rng.usize(..6)]).rev() {
            let actions = if left == 0 { pick(rng, "- - - - m c cd") } else { self.stop(rng) };
            legs.push([rarely(rng, "e"), turn(rng), actions, atom(rng), range(rng)].concat());
        }
        legs.join("-")
    }

    /// A dressed exponent, or one on a group.
    fn repeated(&self, rng: &mut Rng) -> String {
        let body = if rng.bool() { format!("({})", self.chain(rng)) } else { atom(rng).to_owned() };
        [direction(rng), &body, turn(rng), self.stop(rng), pick(rng, RANGES)].concat()
    }

    fn xbetza_chain(&self, rng: &mut Rng) -> String {
        let stops =
            if self.side_effects { "- m p g y mp tp o c c mc d cu" } else { "- m p g y mp tp o" };
        let mut legs = vec![[rarely(rng, "i"), direction(rng), pick(rng, stops)].concat()];
        for left in (0..rng.u8(1..=2)).rev() {
            let actions = pick(rng, if left == 0 { "- - - m c t cd cu" } else { stops });
            legs.push([rarely(rng, "i z q"), pick(rng, "- f f b s fs bs fl r"), actions].concat());
        }
        [&legs.join("a"), atom(rng), range(rng)].concat()
    }
}

fn has_side_effect(path: &Path) -> bool {
    let (last, earlier) = path.legs.split_last().expect("a path has a leg");
    let takes = |actions: Actions| actions.intersects(Actions::TAKE);
    !path.burst.is_empty()
        || last.end.intersects(Actions::SWAP | Actions::TAKE_FRIEND)
        || path.legs.iter().any(|leg| takes(leg.between))
        || earlier.iter().any(|leg| takes(leg.end))
}

fn one_leg(rng: &mut Rng, modifiers: &'static str) -> String {
    [direction(rng), pick(rng, modifiers), pick(rng, ATOMS), range(rng)].concat()
}

fn burst(rng: &mut Rng) -> String {
    let tail = match rng.u8(..3) {
        0 => format!(
            "({}{}-{}{})",
            pick(rng, "c m p cd"),
            atom(rng),
            pick(rng, "t c m o"),
            atom(rng)
        ),
        _ => [pick(rng, "c c cd d"), atom(rng)].concat(),
    };
    format!("{}-x{}{tail}", one_leg(rng, "- m c mc"), pick(rng, "a a - s b fs"))
}

fn atom(rng: &mut Rng) -> &'static str {
    pick(rng, SHORT_ATOMS)
}

fn direction(rng: &mut Rng) -> &'static str {
    if rng.bool() { "" } else { pick(rng, FIRST_DIRECTIONS) }
}

fn turn(rng: &mut Rng) -> &'static str {
    if rng.u8(..3) == 0 { "" } else { pick(rng, TURNS) }
}

fn range(rng: &mut Rng) -> &'static str {
    if rng.u8(..4) == 0 { pick(rng, RANGES) } else { "" }
}

fn rarely(rng: &mut Rng, words: &'static str) -> &'static str {
    if rng.u8(..8) == 0 { pick(rng, words) } else { "" }
}
