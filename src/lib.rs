//! Compiles a chess variant, declared in Betza notation, into a fast legal move generator.

#![no_std]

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
/// `docs/declarations.md` describes every statement.
#[macro_export]
macro_rules! variant {
    ($($declarations:tt)*) => {
        $crate::__variant! { $crate [] $($declarations)* }
    };
}

/// Runs the examples of the manual's pages on text.
#[cfg(doctest)]
#[doc = include_str!("../docs/positions.md")]
#[doc = include_str!("../docs/pgn.md")]
struct TextManual;
