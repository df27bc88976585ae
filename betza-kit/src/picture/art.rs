//! The drawings of pieces that have a usual one, found by their declared names.

use betza_runtime::Side;

/// Outlines from the back to the front, and lines inside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Drawing {
    outlines: &'static [&'static str],
    lines: &'static str,
}

/// How drawings make a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Art {
    Upright(Drawing),
    /// Upside down, as problemists show a relative of the piece.
    Inverted(Drawing),
    /// A piece with the knight's leap added.
    Knighted(Drawing),
}

const BASE: &str = "M23 89h54v-6q0-7-8-7H31q-8 0-8 7z";
const CROWN: &str =
    "M32 76l1-10C22 58 14 50 18 41c5-9 22-8 32 5 10-13 27-14 32-5 4 9-4 17-15 25l1 10z";
const BULB: &str = "M50 47c-9-8-10-21 0-22 10 1 9 14 0 22z";
const DISC: &str = "M15 48v12c0 27 70 27 70 0V48z";
const DISC_TOP: &str = "M15 47a35 23 0 1 0 70 0 35 23 0 1 0-70 0z";

const KING: Drawing = Drawing {
    outlines: &["M46.5 27v-7H40v-7h6.5V7h7v6H60v7h-6.5v7z", BULB, CROWN, BASE],
    lines: "M50 49v13M36 66q14-5 28 0",
};
const MAN: Drawing = Drawing { outlines: &[BULB, CROWN, BASE], lines: KING.lines };
const QUEEN: Drawing = Drawing {
    outlines: &[
        "M31 76l2-10-18-34 20 18-3-28 13 25 5-29 5 29 13-25-3 28 20-18-18 34 2 10z",
        "M9 29a5 5 0 1 0 10 0 5 5 0 1 0-10 0M27 19a5 5 0 1 0 10 0 5 5 0 1 0-10 0M45 14a5 5 0 1 0 10 0 5 5 0 1 0-10 0M63 19a5 5 0 1 0 10 0 5 5 0 1 0-10 0M81 29a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
        BASE,
    ],
    lines: "M36 66q14-5 28 0",
};
const ROOK: Drawing = Drawing {
    outlines: &["M27 16h11v8h7v-8h10v8h7v-8h11v17l-8 7 2 28 4 8H29l4-8 2-28-8-7z", BASE],
    lines: "M38 40h24M36 68h28",
};
const BISHOP: Drawing = Drawing {
    outlines: &[
        "M45 13a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
        "M50 18c13 9 21 19 19 30-1 6-5 10-8 12h3v7h-5q2 5 9 9H32q7-4 9-9h-5v-7h3c-3-2-7-6-8-12-2-11 6-21 19-30z",
        BASE,
    ],
    lines: "M50 33v17M42 41h16M41 60h18",
};
const KNIGHT: Drawing = Drawing {
    outlines: &[
        "M31 76c0-14 13-18 17-31-5 5-11 5-15 9-3 4-8 5-13 1-4-3-4-7-1-11l12-17q2-5 6-7V10l9 8 5-8 3 9c17 3 24 25 19 57z",
        BASE,
    ],
    lines: "M37 31l-2 3M23 48l-1 2M56 27c9 6 12 22 10 41",
};
const PAWN: Drawing = Drawing {
    outlines: &[
        "M50 19a12 12 0 0 1 8 21q7 2 7 8h-8q1 18 10 28H33q9-10 10-28h-8q0-6 7-8a12 12 0 0 1 8-21z",
        "M27 89h46v-6q0-7-8-7H35q-8 0-8 7z",
    ],
    lines: "",
};
const FERZ: Drawing = Drawing {
    outlines: &[
        "M33 76l2-10-11-30 17 12 9-22 9 22 17-12-11 30 2 10z",
        "M45 22a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
        BASE,
    ],
    lines: "M44 55l12 12M56 55L44 67",
};
const WAZIR: Drawing = Drawing {
    outlines: &["M34 76l3-12C20 54 26 36 46 30l4-11 4 11c20 6 26 24 9 34l3 12z", BASE],
    lines: "M50 41v16M42 49h16M40 65h20",
};
const ELEPHANT: Drawing = Drawing {
    outlines: &[
        "M42 76q4-10 0-19-6-3-10-7c-3 8-1 13-6 19-4 4-11 3-14-2l3-6q4 3 5-2c1-9-3-16 2-27 6-13 20-16 32-13 20 4 24 28 19 57z",
        "M51 27c14-7 24 2 20 16-2 9-9 16-15 14-5-3-7-18-5-30z",
        BASE,
    ],
    lines: "M36 34v2",
};
const CANNON: Drawing = Drawing {
    outlines: &[
        "M50 62l34 14H52z",
        "M11 31l9-15 6 3v3l43 18c15 8 4 28-10 22L19 34l-2 1z",
        "M29 61a16 16 0 1 0 32 0 16 16 0 1 0-32 0",
        "M18 89h68v-6q0-7-8-7H26q-8 0-8 7z",
    ],
    lines: "M45 50v22M34 61h22M37 53l16 16M53 53L37 69",
};
const HAWK: Drawing = Drawing {
    outlines: &[
        "M31 76c1-11 9-18 9-27q-8-6-17-4l-4 6c-6-8-4-18 7-22 6-14 25-17 36-7 12 10 12 30 10 54z",
        BASE,
    ],
    lines: "M36 28l10 2M41 31v3M27 31l5 9M44 64l5 5 5-6 5 6 5-6",
};
const STONE: Drawing =
    Drawing { outlines: &[DISC, DISC_TOP], lines: "M28 47a22 13 0 1 0 44 0 22 13 0 1 0-44 0" };
const CROWNED_STONE: Drawing =
    Drawing { outlines: &[DISC, DISC_TOP], lines: "M36 56l-5-18 12 8 7-13 7 13 12-8-5 18z" };

/// Each picture, and the names of the pieces that have it.
const NAMED: [(Art, &str); 19] = [
    (Art::Upright(KING), "King"),
    (Art::Upright(QUEEN), "Queen"),
    (Art::Upright(ROOK), "Rook Chariot"),
    (Art::Upright(BISHOP), "Bishop Khon"),
    (Art::Upright(KNIGHT), "Knight Horse"),
    (Art::Upright(PAWN), "Pawn Soldier Hoplite ShogiPawn Breakthrough"),
    (Art::Upright(MAN), "Man Commoner Prince Guard"),
    (Art::Upright(FERZ), "Ferz Fers Met Advisor"),
    (Art::Upright(WAZIR), "Wazir"),
    (Art::Upright(ELEPHANT), "Elephant Alfil FersAlfil JanggiElephant"),
    (Art::Upright(CANNON), "Cannon JanggiCannon"),
    (Art::Upright(HAWK), "Hawk Falcon Eagle"),
    (Art::Upright(STONE), "Stone Disc Clobber Immobile"),
    (Art::Inverted(KNIGHT), "Nightrider"),
    (Art::Inverted(QUEEN), "Grasshopper"),
    (Art::Knighted(BISHOP), "Archbishop Cardinal Janus Princess"),
    (Art::Knighted(ROOK), "Chancellor Marshal Marshall Empress"),
    (Art::Knighted(QUEEN), "Amazon"),
    (Art::Knighted(MAN), "Centaur"),
];

/// The outline of every picture.
pub(super) const OUTLINE: &str = "#1d1b19";

/// The fill of the pieces of `side`, and the colour of what is drawn on them.
pub(super) fn colours(side: Side) -> (&'static str, &'static str) {
    if side == Side::White { ("#fffdf7", OUTLINE) } else { ("#3b3936", "#f3ede0") }
}

impl Art {
    /// The picture for a royal piece that has no other.
    pub const ROYAL: Art = Art::Upright(KING);

    pub fn named(name: &str) -> Option<Art> {
        NAMED.iter().find(|(_, names)| names.split(' ').any(|it| it == name)).map(|it| it.0)
    }

    /// A piece of draughts, which is a king unless it promotes.
    pub fn counter(promotes: bool) -> Art {
        Art::Upright(if promotes { STONE } else { CROWNED_STONE })
    }

    pub fn shapes(self, side: Side) -> String {
        let placed = |transform: &str, drawing: Drawing| {
            format!(r#"<g transform="{transform}">{}</g>"#, drawing.shapes(side))
        };
        match self {
            Art::Upright(drawing) => drawing.shapes(side),
            Art::Inverted(drawing) => placed("rotate(180 50 50)", drawing),
            Art::Knighted(drawing) => {
                placed("matrix(.86 0 0 .95 20 4)", drawing)
                    + &placed("matrix(.8 0 0 .8 -6 18)", KNIGHT)
            }
        }
    }
}

impl Drawing {
    fn shapes(self, side: Side) -> String {
        let (fill, ink) = colours(side);
        let outlines = self.outlines.iter().map(|outline| format!(r#"<path d="{outline}"/>"#));
        let lines =
            format!(r#"<path d="{}" fill="none" stroke="{ink}" stroke-width="3"/>"#, self.lines);
        let content: String = outlines.chain((!self.lines.is_empty()).then_some(lines)).collect();
        format!(
            r#"<g fill="{fill}" stroke="{OUTLINE}" stroke-width="3.4" stroke-linejoin="round" stroke-linecap="round">{content}</g>"#
        )
    }
}

/// A wall that moves from turn to turn.
pub(super) const DUCK: &str = r##"<g stroke="#1d1b19" stroke-width="3.4" stroke-linejoin="round" stroke-linecap="round"><path d="M24 28L8 33q5 10 19 7z" fill="#f08a24"/><path d="M30 46c-13-10-8-31 10-31s22 19 12 32c12 6 24 4 34-7 8 24-4 46-36 46-30 0-38-24-20-40z" fill="#ffd83d"/><path d="M41 62q12 18 30-2M36 28v2" fill="none"/></g>"##;

/// Any other wall.
pub(super) const BRICKS: &str = r##"<rect x="8" y="8" width="84" height="84" rx="7" fill="#80858d" stroke="#3b3f45" stroke-width="3"/><path d="M8 36h84M8 64h84M50 8v28M29 36v28M71 36v28M50 64v28" fill="none" stroke="#3b3f45" stroke-width="3"/>"##;

/// A square that is no part of the board.
pub(super) const HOLE: &str = r##"<path d="M0 0h100v100H0z" fill="#35322e"/>"##;
