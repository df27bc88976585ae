//! What is asked of royal pieces.

/// When a side with several royal pieces is in check. With one, it is when that one is attacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Royalty {
    /// When any of them is attacked.
    Any,
    /// When all of them are attacked.
    All,
    /// Never: only the last one is royal.
    Last,
}

/// What it means that two royal pieces of different sides share a file with nothing between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// Nothing.
    Allowed,
    /// Each attacks the other.
    Forbidden,
    /// The side to move must end it or pass, even in check if passes can end the game. Only the
    /// side's pass will do, in a variant that has one.
    MustBeAnswered,
}
