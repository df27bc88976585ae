//! Fairy-Stockfish's rule of thumb for whether a side can win. Servers end games by it, so it is kept, though
//! `AnyPosition::can_win` goes by the rules.

use betza_import::{FairyType, SectionOptions};
use betza_runtime::__private::AsErased;
use betza_runtime::{AnyPosition, Description, Kind, Region, Side};

const MATING: &str = "rook queen archbishop chancellor silver gold commoner centaur amazon bers";
const ON_ONE_SHADE: &str = "bishop fers fersAlfil alfil elephant";

/// What the rule makes of each kind, for each side that is judged.
#[derive(Debug)]
pub(super) struct Material {
    roles: [Vec<(Kind, Role)>; 2],
    /// Whether the rules let any side win, whatever it has.
    never_lacks: bool,
    /// Whether one piece wins without help, since something short of mate does.
    one_is_enough: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// It wins by itself, or by promoting.
    Decisive,
    /// A king, which counts for neither side.
    Ignored,
    /// It cannot come near the other king. The opponent's pieces of its kind can still be in that king's way.
    Distant,
    /// It mates only with a piece that can stand on the other shade.
    Shaded,
    /// It mates with any other piece.
    Minor,
}

impl Material {
    pub fn new(
        description: &Description,
        options: &SectionOptions,
        types: &[FairyType],
    ) -> Material {
        let is_pseudo_royal = options.has("extinctionPseudoRoyal");
        let decides = |option| !["draw", "none"].contains(&options.text(option));
        let stalemate_decides = decides("stalemateValue")
            || options.has("stalematePieceCount")
            || options.has("materialCounting");
        let roles = Side::BOTH.map(|side| {
            let judge = Judge { description, options, types, side, stalemate_decides };
            description.kinds().map(|kind| (kind, judge.role(types[kind.index()]))).collect()
        });
        Material {
            roles,
            never_lacks: options.has("capturesToHand")
                || options.text("extinctionValue") != "none" && !is_pseudo_royal
                || options.has("nFoldRule") && decides("nFoldValue"),
            one_is_enough: stalemate_decides
                || options.has("checkCounting")
                || options.has("makpongRule"),
        }
    }

    /// Whether `side` has too little to win.
    pub fn is_insufficient(&self, position: &AnyPosition, side: Side) -> bool {
        let own = position.by_side(side);
        let with = |wanted: Role| {
            let kinds = self.roles[side.index()].iter().filter(|(_, role)| *role == wanted);
            kinds.fold(Region::EMPTY, |all, &(kind, _)| all | position.by_kind(kind))
        };
        let holds = || position.erased().setup().hands[side.index()].iter().any(|&count| count > 0);
        if self.never_lacks || !(with(Role::Decisive) & own).is_empty() || holds() {
            return false;
        }
        let counted = position.occupied() - with(Role::Ignored) - (with(Role::Distant) & own);
        let shaded = with(Role::Shaded);
        let free = counted - shaded;
        let dark = shaded.iter().filter(|it| (it.file() + it.rank()) % 2 == 0).count();
        let has_both_shades = dark > 0 && dark < shaded.len();
        let wins_by_shaded = has_both_shades || !free.is_empty() || self.one_is_enough;
        let wins_by_free = counted.len() > 1 || self.one_is_enough;
        ((shaded & own).is_empty() || !wins_by_shaded) && ((free & own).is_empty() || !wins_by_free)
    }
}

struct Judge<'a> {
    description: &'a Description,
    options: &'a SectionOptions,
    types: &'a [FairyType],
    side: Side,
    stalemate_decides: bool,
}

impl Judge<'_> {
    fn role(&self, piece: FairyType) -> Role {
        let (options, side) = (self.options, self.side);
        let is_listed = |option: &str, piece| options.lists(&format!("{option}{side}"), piece);
        let promotes_to_mate = is_listed("promotionPawnTypes", piece)
            && self.types.iter().any(|&it| is_listed("promotionPieceTypes", it) && self.mates(it));
        let has_goal = options.has(&format!("flagRegion{side}")) && is_listed("flagPiece", piece);
        match piece {
            _ if has_goal || promotes_to_mate || self.mates(piece) => Role::Decisive,
            king if king.is_among("king") => {
                let is_odd = self.description.kinds().any(|kind| {
                    let xbetza = self.description.xbetza(betza_runtime::Piece { side, kind });
                    self.types[kind.index()] == king && xbetza != Some("K")
                });
                let stalemates = self.stalemate_decides && is_odd && self.reaches_king(king);
                if stalemates { Role::Decisive } else { Role::Ignored }
            }
            _ if self.is_distant(piece) => Role::Distant,
            _ if piece.is_among(ON_ONE_SHADE) => Role::Shaded,
            _ => Role::Minor,
        }
    }

    fn mates(&self, piece: FairyType) -> bool {
        (piece.is_custom() || piece.is_among(MATING)) && !self.is_distant(piece)
    }

    fn is_distant(&self, piece: FairyType) -> bool {
        let options = self.options;
        let cannot_capture = options.has("extinctionPseudoRoyal")
            && options.has("blastOnCapture")
            && options.lists("extinctionPieceTypes", piece);
        cannot_capture || !self.reaches_king(piece)
    }

    fn reaches_king(&self, piece: FairyType) -> bool {
        let region = |side: Side, name: &str| {
            let region = self.options.squares(&format!("mobilityRegion{side}{name}"));
            if region.is_empty() { self.description.grid().all() } else { region }
        };
        !(region(self.side, &piece.capitalized()) & region(!self.side, "King")).is_empty()
    }
}
