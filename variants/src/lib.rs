//! A catalogue of chess variants, declared with [`betza::variant!`] and nothing else.
//!
//! Each family is a cargo feature, and all are on by default. Every variant is compiled into code of
//! its own, so name the families that you need to shorten the build:
//!
//! ```toml
//! betza-variants = { version = "0.1", default-features = false, features = ["shogi"] }
//! ```

#![no_std]

macro_rules! catalogue {
    ($($feature:literal $family:ident: $($variant:ident)+;)*) => {
        $(
            #[cfg(feature = $feature)]
            mod $family;
            #[cfg(feature = $feature)]
            pub use $family::{$($variant),+};
        )*

        /// The source of every family, enabled or not, for tools that compile declarations.
        #[doc(hidden)]
        pub const SOURCES: &[&str] = &[$(include_str!(concat!(stringify!($family), ".rs"))),*];
    };
}

catalogue! {
    "chess" chess: Chess;
    "armies" armies: Amazon Almost Chigorin Knightmate Cwda;
    "capablanca" capablanca: Capablanca Caparandom Gothic Embassy;
    "captures" captures: Atomic Rifle Withdrawer;
    "chu" chu: ChuShogi;
    "compound" compound: Janus Centaur Chancellor Modern;
    "cylinder" cylinder: Cylinder;
    "decimal" decimal: Grand Opulent Shako Tencubed;
    "fairy" fairy: Grasshopper Nightrider Hoppelpoppel NewZealand;
    "goals" goals: KingOfTheHill ThreeCheck RacingKings;
    "hands" hands: Crazyhouse Capahouse Seirawan;
    "historic" historic: Shatranj Courier Makruk;
    "janggi" janggi: Janggi;
    "kingless" kingless: Antichess Extinction;
    "pawns" pawns: Berolina Torpedo Horde;
    "shogi" shogi: Shogi;
    "shuffled" shuffled: Chess960 DoubleChess960;
    "small" small: LosAlamos Gardner;
    "small-shogi" small_shogi: Minishogi Judkins Euroshogi Torishogi;
    "spartan" spartan: Spartan;
    "stones" stones: Breakthrough Clobber Draughts;
    "terachess" terachess: Terachess;
    "xiangqi" xiangqi: Xiangqi Minixiangqi Manchu;
}
