//! A catalogue of chess variants, declared with [`betza::variant!`] and nothing else.
//!
//! Each family is a cargo feature, and all are on by default. Every variant is compiled into code of
//! its own, so name the families that you need to shorten the build:
//!
//! ```toml
//! betza-variants = { path = "/path/to/betza/variants", default-features = false, features = ["shogi"] }
//! ```

#![no_std]
// The catalogue uses every rule, so these show that all generated code passes them.
#![forbid(unsafe_code)]
#![warn(clippy::pedantic)]

// So a family names its bases as a user does, and a copy of its file loads.
extern crate self as betza_variants;

macro_rules! catalogue {
    ($($feature:literal $family:ident: $($variant:ident)+;)*) => {
        $(
            #[cfg(feature = $feature)]
            mod $family;
            #[cfg(feature = $feature)]
            pub use $family::{$($variant),+};
        )*

        /// Every enabled variant, for choosing one at run time.
        ///
        /// ```
        /// let chess = betza::find_variant(betza_variants::ALL, "Standard").unwrap();
        /// assert_eq!(chess.description().name(), "chess");
        /// ```
        pub static ALL: &[&dyn betza::AnyVariant] = &[$($(#[cfg(feature = $feature)] &$variant,)+)*];

        /// Hands the type of every enabled variant to `visitor`, in the order of [`ALL`].
        ///
        /// ```
        /// use betza::{Position, Variant, VariantVisitor};
        ///
        /// struct FirstMoves(Vec<usize>);
        ///
        /// impl VariantVisitor for FirstMoves {
        ///     fn visit<V: Variant>(&mut self) {
        ///         self.0.push(Position::<V>::start().legal_moves().len());
        ///     }
        /// }
        ///
        /// let mut counts = FirstMoves(Vec::new());
        /// betza_variants::visit_all(&mut counts);
        /// assert_eq!((counts.0.len(), counts.0[0]), (betza_variants::ALL.len(), 20));
        /// ```
        // With no family enabled there is nothing to visit.
        #[allow(unused_variables)]
        pub fn visit_all(visitor: &mut impl betza::VariantVisitor) {
            $($(#[cfg(feature = $feature)] visitor.visit::<$variant>();)+)*
        }

        /// The source of every family, enabled or not, for loaded declarations to extend.
        pub const SOURCES: &[&str] = &[$(include_str!(concat!(stringify!($family), ".rs"))),*];

        /// For each of the [`SOURCES`], the types that it declares.
        pub const TYPE_NAMES: &[&[&str]] = &[$(&[$(stringify!($variant)),+]),*];
    };
}

catalogue! {
    "chess" chess: Chess;
    // Before its relatives, since a protocol or a record goes to the first variant that has its notation.
    "shogi" shogi: Shogi;
    "alice" alice: Alice;
    "armies" armies: Amazon Almost Chigorin Knightmate Cwda;
    "capablanca" capablanca: Capablanca Caparandom Gothic Embassy;
    "captures" captures: Atomic Rifle Withdrawer;
    "chak" chak: Chak;
    "chu" chu: ChuShogi;
    "compound" compound: Janus Centaur Chancellor Modern;
    "cylinder" cylinder: Cylinder;
    "decimal" decimal: Grand Opulent Shako Tencubed;
    "duck" duck: Duck;
    "fairy" fairy: Grasshopper Nightrider Hoppelpoppel NewZealand;
    "flipping" flipping: Kyotoshogi Chennis;
    "fog" fog: FogOfWar;
    "goals" goals: KingOfTheHill ThreeCheck RacingKings;
    "hands" hands: Crazyhouse Capahouse Embassyhouse Seirawan;
    "historic" historic: Shatranj Courier Makruk;
    "invasion" invasion: Orda Ordamirror Khans Synochess Shinobiplus Empire;
    "janggi" janggi: Janggi;
    "kingless" kingless: Antichess Extinction;
    "long-turns" long_turns: Marseillais Progressive;
    "makruk" makruk: Makpong Cambodian Asean Sittuyin;
    "modern-shogi" modern_shogi: Dobutsu Gorogoroplus Cannonshogi Mansindam;
    "musketeer" musketeer: Musketeer;
    "omega" omega: Omega;
    "pawns" pawns: Berolina Torpedo Horde;
    "placement" placement: Placement JanggiSetups;
    "problems" problems: Circe Andernach Madrasi;
    "reserves" reserves: Dragon Shouse Grandhouse Shogun;
    "shuffled" shuffled: Chess960 DoubleChess960;
    "small" small: LosAlamos Gardner;
    "small-shogi" small_shogi: Minishogi Judkins Euroshogi Torishogi;
    "spartan" spartan: Spartan;
    "stones" stones: Breakthrough Clobber Draughts International;
    "terachess" terachess: Terachess;
    "territory" territory: Amazons Ataxx;
    "ultima" ultima: Ultima;
    "xiangqi" xiangqi: Xiangqi Minixiangqi Manchu;
}

#[cfg(all(doctest, feature = "chess"))]
#[doc = include_str!("../../docs/declarations.md")]
struct DeclarationsManual;

#[cfg(all(doctest, feature = "shuffled", feature = "capablanca"))]
#[doc = include_str!("../../docs/shuffles.md")]
#[doc = include_str!("../../docs/patterns.md")]
struct ShufflesAndPatternsManual;
