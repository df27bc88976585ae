//! What checking works out by itself. Expected values are worked by hand.

use betza_compiler::reference::Interpreter;
use betza_compiler::rules::Rules;
use renamed::__private::{HandUse, Reading, read_setup};
use renamed::Region;

use crate::{chess, ids, info, own, piece, ranks, rules, squares};

fn catalogued(name: &str) -> Rules {
    rules(&format!("Test: {name} {{}}"))
}

#[test]
fn regions_are_mirrored_unless_they_are_blacks() {
    let zones = |statements| ["P", "p"].map(|id| info(&chess(statements), id).zone);
    assert_eq!(zones("P promotes on a7..b8;"), [squares("a7 b7 a8 b8"), squares("a2 b2 a1 b1")]);
    assert_eq!(zones("black P promotes on a3;")[1], squares("a3"));
    assert_eq!(zones("region hut a1; black P promotes on hut and enemy hut;")[1], squares("a8 a1"));
    assert_eq!(zones("P promotes on file h except first 7 ranks;"), [squares("h8"), squares("h1")]);
}

#[test]
fn promotion_is_compulsory_where_no_move_is_left() {
    let shogi = catalogued("Shogi");
    let compulsory = |id| own(&shogi, id).promotion.as_ref().unwrap().compulsory;
    assert_eq!(compulsory("N"), ranks(&shogi, 8..));
    assert_eq!(compulsory("l"), ranks(&shogi, ..=1));
    assert_eq!(compulsory("S"), Region::EMPTY);
    assert_eq!(info(&shogi, "N").allowed, ranks(&shogi, ..=7));
    assert_eq!(info(&catalogued("ChuShogi"), "P").allowed.len(), 144);
}

#[test]
fn drops_avoid_dead_squares() {
    let heir = rules("T: Crazyhouse { piece H Hopper fpR; piece S Stone; }");
    let region = |id| own(&heir, id).drop.unwrap().region;
    assert_eq!(region("H"), ranks(&heir, ..=6));
    assert_eq!(region("p"), ranks(&heir, 2..=7));
    assert_eq!(region("S").len(), 64);
    let lax = rules("T: Shogi { P may drop on dead squares; }");
    assert_eq!(
        (own(&lax, "P").drop.unwrap().region.len(), info(&lax, "P").allowed.len()),
        (81, 81)
    );
}

#[test]
fn a_piece_is_allowed_wherever_a_rule_can_bring_it() {
    let plain = chess("");
    assert_eq!(info(&plain, "P").allowed, ranks(&plain, 2..=7));
    assert_eq!(info(&catalogued("Horde"), "P").allowed, ranks(&plain, ..=7));
    assert_eq!(
        info(&chess("Q stays on d1..d2;"), "Q").allowed,
        squares("d1 d2") | ranks(&plain, 8..)
    );
    assert_eq!(info(&chess("piece N Catapult NcW-buW02-bmW;"), "P").allowed.len(), 64);
}

#[test]
fn only_pieces_that_could_come_back_are_tracked() {
    let tracked = |statements, id| info(&chess(statements), id).tracked;
    assert!(!tracked("", "P"));
    assert!(!tracked("piece P Pawn fmWifmnDfcF-bF=Q;", "P"));
    assert!(tracked("piece P Pawn fsmWifmnD=Q;", "P"));
    assert!(tracked("captures go to hand;", "P"));
    assert!(!tracked("captures go to hand; P is unmoved on rank 2;", "P"));
    assert!(tracked("piece K King KimN;", "k"));
    assert!(tracked("piece K King KimN; no castling;", "K"));
}

#[test]
fn a_friend_that_must_be_unmoved_is_tracked_too() {
    let heir = chess("no castling; white piece R Rook RirdiW04-buW02-bmW;");
    assert_eq!((info(&heir, "K").initial, info(&heir, "K").tracked), (squares("e1"), true));
    assert_eq!((info(&heir, "Q").initial, info(&heir, "P").tracked), (Region::EMPTY, false));
    assert_eq!(heir.start.unmoved, squares("a1 e1 h1"));
}

#[test]
fn a_shuffled_piece_is_unmoved_on_any_square_of_its_shuffle() {
    let heir = chess("piece N Knight NimD; shuffle { shuffleset N B; }");
    assert_eq!(info(&heir, "n").initial, squares("b8 c8 f8 g8"));
}

#[test]
fn en_passant_follows_blockable_first_moves() {
    let routes = |rules: Rules| rules.description.en_passant_routes.into_owned();
    let counts =
        ["Chess", "Berolina", "Torpedo", "Horde", "Spartan"].map(|it| routes(catalogued(it)).len());
    assert_eq!(counts, [16, 24, 96, 16, 0]);
    let triple = routes(chess("piece P Pawn fmWfceFifmW03=Q;"));
    let from_a2 = triple.iter().find(|route| route.from.to_string() == "a2").unwrap();
    assert_eq!((from_a2.to.to_string(), from_a2.crossed), ("a5".into(), squares("a3 a4")));
    assert_eq!(routes(chess("piece P Pawn fmWfceFifmD=Q;")), []);
}

#[test]
fn xbetza_castles_with_the_outermost_piece() {
    let spelled = chess("piece K King xbetza KisO2;").description.castling;
    assert_eq!(spelled, chess("").description.castling);
    let left = chess("piece K King xbetza KilO3; start \"r3k2r/8/8/8/8/8/8/R3K2R\";");
    assert_eq!(left.start.castling, squares("a1 e1 e8 h8"));
    assert_eq!(left.description.castling[0][0].partner_to.to_string(), "c1");
}

#[test]
fn hands_hold_demoted_pieces_and_remember_origins() {
    let shogi = catalogued("Shogi");
    assert_eq!(ids(&shogi, shogi.description.hand_kinds.iter()), "RBGSNLP");
    assert_eq!((shogi.description.origins.len(), shogi.description.max_mobile), (0, 56));
    let heir = rules("T: Crazyhouse { B promotes to Q; R cannot be held; }");
    assert_eq!(ids(&heir, heir.description.origins.iter().copied()), "PB");
    assert_eq!(heir.description.pieces[piece(&heir, "R").1.index()].in_hand, None);
}

#[test]
fn a_drop_zone_alone_gives_drops_from_the_start_hand() {
    let heir = chess("start \"4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1\"; N drops on first rank;");
    assert_eq!(
        (heir.description.hand_use, heir.description.captures_to_hand),
        (HandUse::Drop, false)
    );
    assert_eq!(Interpreter::new(&heir).perft(&heir.start, 1), 5 + 7);
}

#[test]
fn capacity_and_royal_loss_follow_the_rules() {
    let most = ["Gardner", "Horde", "Seirawan", "Minishogi"]
        .map(|it| catalogued(it).description.max_mobile);
    assert_eq!(most, [16, 36, 18, 48]);
    let names = ["Chess", "Atomic", "Spartan", "ChuShogi", "Janggi"];
    let can_be_lost = names.map(|it| catalogued(it).description.royal_can_be_lost);
    assert_eq!(can_be_lost, [false, true, false, true, false]);
}

#[test]
fn pawns_reset_the_clock_unless_others_are_named() {
    let resetting = |rules: Rules| {
        let resets = |kind: &renamed::Kind| rules.description.pieces[kind.index()].resets_clock;
        ids(&rules, rules.description.kinds().filter(resets))
    };
    assert_eq!(resetting(chess("N promotes to Q;")), "P");
    assert_eq!(resetting(chess("K N reset the clock;")), "KN");
    assert_eq!(resetting(chess("no clock reset;")), "");
}

#[test]
fn an_explosion_turns_with_its_side() {
    let blast = chess("captures explode xfcW;").description.blast.unwrap();
    assert_eq!(blast.reach.map(|reach| (reach.len(), reach[0].offset.1)), [(1, 1), (1, -1)]);
    assert_eq!(chess("captures explode xcdK;").description.blast.unwrap().reach[0].len(), 8);
}

#[test]
fn a_general_tail_follows_captures_only() {
    let heir = chess("captures explode xcR;");
    let fen = "k7/8/8/1p1p2p1/8/8/8/3R3K w - - 0 1";
    let (setup, _) = read_setup(&heir.description, fen, Reading::Strict).unwrap();
    let pieces_left = |to: &str| {
        let moves = Interpreter::new(&heir).legal_moves(&setup);
        moves.iter().find(|it| it.to.to_string() == to).unwrap().result.pieces().count()
    };
    assert_eq!([pieces_left("d5"), pieces_left("b1")], [3, 6]);
}
