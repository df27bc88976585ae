//! Variants for the tests to extend from another crate. This one knows `betza` by another name, and
//! has the strictest lints that a user is likely to have.

#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, clippy::pedantic)]

/// A variant that shares its name with another.
pub mod short {
    renamed::variant! {
        /// Two kings on a corridor.
        pub Duel {
            board 1x5;
            start "k/1/1/1/K";
            piece K King W;
            royal K;
        }
    }
}

/// A variant that shares its name with another, which it extends.
pub mod wide {
    renamed::variant! {
        /// Two kings in a hall.
        pub Duel: crate::short::Duel {
            board 3x5;
            start "1k1/3/3/3/1K1";
        }
    }
}

renamed::variant! {
    /// Chess whose queens also leap, declared before its base.
    pub Amazons: Hidden {
        piece Q Amazon QN;
    }

    /// A private base, which comes from the catalogue.
    Hidden: betza_variants::Chess {
        stalemate loses;
    }

    /// A variant that is configured out, with a base that does not exist.
    #[cfg(any())]
    pub Absent: nowhere::Nothing {}
}
