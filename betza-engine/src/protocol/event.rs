//! What the threads that read and search tell the one that serves the GUI.

use crate::analysis::Analysis;

pub(super) enum Event {
    Line(InputLine),
    EndOfInput,
    /// From the search with this number.
    Progress(u64, Analysis<String>),
    /// With the number of the search.
    SearchEnded(u64),
}

/// A line of input.
pub(super) struct InputLine {
    /// Only the start of it, if it is overlong.
    pub text: String,
    pub is_overlong: bool,
}
