//! The networks that come with the engine. `networks/README.md` has the command that made each.

use betza_runtime::AnyPosition;

use super::file::is_outlined_as;
use super::fingerprint::outline;
use super::{Fitted, Network};

const FILES: &[&[u8]] = &[
    include_bytes!("../../networks/3check.net"),
    include_bytes!("../../networks/antichess.net"),
    include_bytes!("../../networks/atomic.net"),
    include_bytes!("../../networks/capablanca.net"),
    include_bytes!("../../networks/chess.net"),
    include_bytes!("../../networks/crazyhouse.net"),
    include_bytes!("../../networks/grasshopper.net"),
    include_bytes!("../../networks/horde.net"),
    include_bytes!("../../networks/makruk.net"),
    include_bytes!("../../networks/shogi.net"),
    include_bytes!("../../networks/spartan.net"),
    include_bytes!("../../networks/xiangqi.net"),
];

/// The one for the rules of `start`, if there is one.
pub(crate) fn shipped(start: &AnyPosition) -> Option<Fitted> {
    let outline = outline(start.description());
    let mut likely = FILES.iter().filter(|bytes| is_outlined_as(bytes, outline));
    likely.find_map(|bytes| Fitted::new(Network::from_bytes(bytes).ok()?, start).ok())
}
