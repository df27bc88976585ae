//! What bounds the time and the memory that a text can take.

/// The most bytes that a file may have.
pub const MAX_BYTES: usize = 4 << 20;

/// The most sections that a file may have.
pub const MAX_SECTIONS: usize = 10_000;

/// The most lines of options that a section may have.
pub const MAX_OPTIONS: usize = 500;

/// The most bytes that a line may have before its comment.
pub const MAX_LINE_BYTES: usize = 1000;

/// The most sections of the file that one may inherit from, one behind the other.
pub const MAX_ANCESTORS: usize = 64;
