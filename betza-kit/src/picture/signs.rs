//! The characters on the pieces of East Asian games, found by their declared names.

use betza_runtime::Side;

const SHOGI: &str = "King王 Rook飛 Bishop角 Gold金 Silver銀 Knight桂 ShogiKnight桂 Lance香 Pawn歩 ShogiPawn歩 \
    Dragon龍 DragonKing龍 Bers龍 Horse馬 DragonHorse馬 Tokinと PromotedSilver全 PromotedKnight圭 PromotedLance杏 \
    Lion獅 Queen奔 VerticalMover竪 SideMover横 ReverseChariot反 Kirin麒 Phoenix鳳 DrunkElephant象 Elephant象 \
    BlindTiger虎 Leopard豹 Copper銅 GoBetween仲 SoaringEagle鷲 HornedFalcon鷹 FlyingOx牛 FreeBoar猪 Whale鯨 \
    WhiteHorse駒 Prince太 FlyingStag鹿 Falcon鷹 Crane鶴 Pheasant雉 Swallow燕 Eagle鵰 Goose鴈 Giraffe麒 Chick雛 Hen鶏";

/// What a piece shows that has promoted to a gold, by what it was.
const GOLDS: &str = "Silver全 Knight圭 ShogiKnight圭 Lance杏 Pawnと ShogiPawnと";

/// White's character, and Black's if that is another.
const XIANGQI: &str = "King帥將 Advisor仕士 Fers仕士 Elephant相象 Horse傌馬 Chariot俥車 Rook俥車 Cannon炮砲 \
    Soldier兵卒 Pawn兵卒 Banner旗";
const JANGGI: &str = "King楚漢 Advisor士 Wazir士 Elephant象 JanggiElephant象 Horse馬 Chariot車 Rook車 Cannon包 \
    JanggiCannon包 Soldier卒兵 Pawn卒兵";

/// The piece called `name`, which has promoted from one called `base` if it has.
pub(super) fn shogi(name: &str, base: Option<&str>) -> Option<char> {
    let gold = base.filter(|_| name == "Gold").and_then(|base| find(GOLDS, base, Side::White));
    gold.or_else(|| find(SHOGI, name, Side::White))
}

pub(super) fn xiangqi(name: &str, side: Side) -> Option<char> {
    find(XIANGQI, name, side)
}

pub(super) fn janggi(name: &str, side: Side) -> Option<char> {
    find(JANGGI, name, side)
}

fn find(table: &str, name: &str, side: Side) -> Option<char> {
    let mut entries = table.split(' ').filter_map(|entry| entry.strip_prefix(name));
    let mut signs = entries.find(|rest| rest.starts_with(|it: char| !it.is_ascii()))?.chars();
    if side == Side::White { signs.next() } else { signs.last() }
}
