//! What the bindings share, tested without Python or a browser.

mod boards;
mod fairy;
mod networks;
mod pictures;
mod sheets;

use betza_kit::{Board, Library, Variant};

fn variant(name: &str) -> Variant {
    Library::shared().called(name).unwrap()
}

fn board(name: &str, fen: Option<&str>) -> Board {
    Board::new(variant(name), fen).unwrap().0
}
