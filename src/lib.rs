//! Compiles a chess variant, declared in Betza notation, into a fast legal move generator.
//!
//! [`variant!`] takes the rules of a game and makes a type of them. [`Position`] then plays that game,
//! with code that is specialised for it during compilation.
//!
//! ```
//! use betza::Position;
//!
//! betza::variant! {
//!     /// Doc comments and attributes carry over to the type.
//!     pub Outpost {
//!         board 6x6;
//!         start "rhckhr/pppppp/6/6/PPPPPP/RHCKHR w - - 0 1";
//!
//!         // An ID for FEN, a name, and the moves.
//!         piece K King   K;
//!         piece R Rook   R;
//!         piece H Horse  W-F;
//!         piece C Cannon mRpR-cR;
//!         piece P Pawn   fmWfcF=R,H,C;
//!
//!         royal K;
//!     }
//! }
//!
//! let mut position = Position::<Outpost>::start();
//! // Six pawn moves, and the cannon captures over its own pawn.
//! assert_eq!(position.legal_moves().len(), 7);
//!
//! position.play(position.parse_move("c1c5")?)?;
//! assert_eq!(position.to_string(), "rhckhr/ppCppp/6/6/PPPPPP/RH1KHR b - - 0 1");
//! assert_eq!(position.by_kind(Outpost::CANNON).len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Writing a piece
//!
//! | Spec | Meaning |
//! |---|---|
//! | `W`, `F`, `N` | One step straight, one step diagonally, a knight's leap |
//! | `K`, `R`, `B`, `Q` | As in chess |
//! | `BN` | Either move |
//! | `NN`, `W3` | Any number of knight's leaps in a line; up to three steps |
//! | `fR`, `sW` | Only forward; only sideways |
//! | `mRcB` | Moves as a rook and captures as a bishop |
//! | `W-F` | One leg, then the other: a knight that can be blocked |
//! | `pQ-K` | Goes as a queen to any piece, and lands right behind it |
//! | `fmWfceFifmnD=Q,R,B,N` | The chess pawn, with its double step, en passant and promotions |
//!
//! # Writing the other rules
//!
//! Statements read as the rule does, and a variant can extend another:
//!
//! ```
//! betza::variant! {
//!     pub Fortress: betza_variants::Chess {
//!         region keep c1..f3;
//!         K stays in keep;
//!         no castling;
//!         captures go to hand;
//!         P drops on ranks 2..7;
//!         stalemate loses;
//!     }
//! }
//! # assert_eq!(betza::perft(&betza::Position::<Fortress>::start(), 2), 400);
//! ```
//!
//! An invalid declaration is a compile error at the faulty token. The manual, in the repository's `docs`
//! folder, has the whole notation and every statement.
//!
//! # Where to go on
//!
//! - [`Position`] generates and plays moves, and reads and writes FEN and move text.
//! - [`Game`] adds history, repetition and the outcome.
//! - [`AnyVariant`] picks a variant at run time, and the module `load` makes one from text.
//! - [`Shuffle`] draws start positions, and a [`Pattern`] matches boards.
//! - The crate `betza-variants` has a catalogue of games to play or extend, `betza-engine` searches any
//!   variant, and `betza-cli` gives yours the `betza` command.
//!
//! # Cargo features
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | The module `pgn`, and the choice of vector paths at run time. Without it the crate and generated code are `no_std`, and need `alloc` |
//! | `load` | The module `load`, which plays declarations and `variants.ini` files without a build. It brings the compiler into your program |
//! | `serde` | `Serialize` and `Deserialize` for positions, moves and outcomes |
//! | `rand_core` | Shuffles drawn from your generator |

#![no_std]

#[cfg(feature = "load")]
extern crate std;

#[cfg(feature = "load")]
pub mod load;

pub use betza_runtime::*;

#[doc(hidden)]
pub use betza_macros::__variant;

/// Declares chess variants, and compiles each into a type with a move generator of its own.
///
/// ```
/// betza::variant! {
///     /// Chess on a small board, with a piece that is both bishop and knight.
///     pub Pocket {
///         board 5x6;
///         start "rnakr/ppppp/5/5/PPPPP/RNAKR w - - 0 1";
///
///         piece K King       K;
///         piece A Archbishop BN;
///         piece R Rook       R;
///         piece N Knight     N;
///         piece P Pawn       fmWfcF=A,R,N;
///
///         royal K;
///     }
///
///     /// The same, except that captured pieces change sides.
///     pub Pockethouse: Pocket {
///         captures go to hand;
///     }
/// }
///
/// assert_eq!(Pockethouse::ARCHBISHOP.index(), 1);
/// ```
///
/// Each declaration becomes a unit struct that implements [`Variant`] and [`AnyVariant`], with a
/// [`Kind`] constant for each piece. `docs/declarations.md` describes every statement.
#[macro_export]
macro_rules! variant {
    ($($declarations:tt)*) => {
        $crate::__variant! { $crate [] $($declarations)* }
    };
}

/// Runs the examples of the manual's pages on this crate.
#[cfg(doctest)]
#[doc = include_str!("../docs/positions.md")]
#[doc = include_str!("../docs/pgn.md")]
#[doc = include_str!("../docs/api.md")]
#[doc = include_str!("../README.md")]
struct Manual;
