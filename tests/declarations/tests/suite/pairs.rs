//! What statements mean beside one another, by the checked rules and the interpreter. Expected values
//! are worked out from the manual.

use betza_compiler::reference::Interpreter;
use betza_compiler::rules::Rules;
use renamed::__private::{Reading, Setup, read_setup};
use renamed::{Piece, Region, Side};

use crate::{chess, error_of, ids, info, own, piece, ranks, rules, squares};

fn setup(rules: &Rules, fen: &str) -> Setup {
    read_setup(&rules.description, fen, Reading::Strict).unwrap().0
}

fn winner(rules: &Rules, fen: &str) -> Option<Side> {
    Interpreter::new(rules).outcome(&setup(rules, fen))?.winner
}

/// Where the piece `id` may end its moves, on any path.
fn home(rules: &Rules, id: &str) -> usize {
    let (side, kind) = piece(rules, id);
    rules.movements_of(Piece { side, kind })[0].to.len()
}

fn castling_ends(rules: &Rules) -> [Region; 2] {
    rules.description.castling.each_ref().map(|it| it.iter().map(|it| it.king_to).collect())
}

#[track_caller]
fn assert_refused(declaration: &str, cause: &str) {
    let error = error_of(declaration);
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_sides_own_extinction_and_royal_pieces_beat_those_for_both() {
    let heir = chess("extinction of Q loses; white extinction of R loses;");
    assert_eq!(winner(&heir, "q3k3/8/8/8/8/8/8/1R2K3 w"), None);
    assert_eq!(winner(&heir, "q3k3/8/8/8/8/8/8/1Q2K3 w"), Some(Side::Black));
    assert_eq!(winner(&heir, "r3k3/8/8/8/8/8/8/1R2K3 w"), Some(Side::White));
    let heir = chess("white royal Q; royal K;");
    assert_eq!(heir.description.royal.map(|kinds| ids(&heir, kinds.iter())), ["Q", "K"]);
}

#[test]
fn a_sides_own_castling_beats_that_for_both() {
    let both = "castle K e1 to g1 with R h1 to f1; castle K e1 to c1 with R a1 to d1;";
    let own = "black castle K e8 to b8 with R a8 to c8;";
    let ends = |rights| {
        castling_ends(&chess(&format!(
            "{both} {own} start \"r3k2r/8/8/8/8/8/8/R3K2R w {rights}\";"
        )))
    };
    assert_eq!(ends("KQq"), [squares("c1 g1"), squares("b8")]);
    assert_eq!(ends("KQkq"), [squares("c1 g1"), squares("b8 g8")]);
    let start = "start \"r3k2r/8/8/8/8/8/8/R3K2R\";";
    let spelled = chess(&format!("{start} piece K King xbetza KisO2; {own} white no castling;"));
    assert_eq!(castling_ends(&spelled), [Region::EMPTY, squares("b8")]);
}

#[test]
fn a_sides_own_spec_and_removal_beat_a_statement_for_both() {
    let heir = chess("white piece P Pawn fW=N; P promotes to R;");
    let choices = |id| ids(&heir, own(&heir, id).promotion.clone().unwrap().choices.into_owned());
    assert_eq!([choices("P"), choices("p")], ["N", "R"]);
    let heir = chess("Q stays on ranks 1..4; black no confinement;");
    assert_eq!([home(&heir, "Q"), home(&heir, "q")], [32, 64]);
}

#[test]
fn the_order_of_a_removal_and_an_addition_is_free() {
    for (first, second, banned) in [
        ("pieces cannot capture Q;", "no capture ban for N;", ["", "Q"]),
        ("N R cannot capture Q;", "white no capture ban;", ["", "Q"]),
        ("N cannot capture Q;", "no capture ban;", ["Q", ""]),
    ] {
        for heir in [chess(&format!("{first} {second}")), chess(&format!("{second} {first}"))] {
            let bans = ["N", "r"].map(|id| ids(&heir, own(&heir, id).cannot_capture.iter()));
            assert_eq!(bans, banned, "{first} {second}");
        }
    }
}

#[test]
fn hand_bans_and_survivors_are_replaced_only_for_the_pieces_named() {
    let spared = |statements: &str| {
        let heir = rules(&format!("T: Atomic {{ {statements} }}"));
        ids(&heir, heir.description.blast.as_ref().unwrap().spared.iter())
    };
    assert_eq!(spared("N survives explosions;"), "NP");
    assert_eq!(spared("no survivors; N survives explosions;"), "N");
    let base = "B: Chess { captures go to hand; Q cannot be held; B cannot be held; }";
    let heir = rules(&format!("{base} T: B {{ R cannot be held; no hand ban for B; }}"));
    assert_eq!(ids(&heir, heir.description.hand_kinds.iter()), "BNP");
}

#[test]
fn a_royal_piece_that_promoted_goes_to_no_hand() {
    let heir = chess("royal K Q; royalty last; Q promotes to R; captures go to hand;");
    assert_eq!(ids(&heir, heir.description.origins.iter().copied()), "PQ");
    let moves = Interpreter::new(&heir).legal_moves(&setup(&heir, "kR~~6/8/8/8/8/8/8/4K3 b"));
    let capture = moves.iter().find(|it| it.victims > 0).unwrap();
    assert!(capture.result.hands.as_flattened().iter().all(|&count| count == 0));
}

#[test]
fn statements_about_a_removed_piece_do_not_return_with_its_id() {
    assert_eq!(home(&rules("T: Minixiangqi { piece B Bishop B; }"), "B"), 49);
    let base = "B: Chess { no piece Q; start \"k7/8/8/8/8/8/8/K7 w -\"; }";
    let heir = rules(&format!("{base} T: B {{ piece Q Quail fW; }}"));
    assert_eq!(ids(&heir, own(&heir, "P").promotion.clone().unwrap().choices.into_owned()), "RBN");
}

#[test]
fn a_new_piece_has_the_extra_moves_of_all_pieces() {
    let heir = rules("B: Chess { pieces also move mD; } T: B { piece S Stone; piece N Knave; }");
    assert_eq!([info(&heir, "S").mobile, info(&heir, "N").mobile], [true, false]);
}

#[test]
fn an_own_drop_zone_gives_drops_whichever_piece_it_names() {
    let base = "B: Crazyhouse { Q drops on rank 4; }";
    let heir = rules(&format!("{base} T: B {{ no captures to hand; N drops on rank 3; }}"));
    assert_eq!(own(&heir, "N").drop.unwrap().region, ranks(&heir, 3..=3));
}

#[test]
fn nothing_but_a_promotion_or_a_carrier_leaves_a_confinement() {
    assert_refused("T: Chess { K stays in d1..f2; }", "castling would take `K` to g1");
    assert_refused("T: Chess { R stays in a1..c8 h1..h8; }", "castling would take `R` to f1");
    assert_refused("T: Chess { piece K King xbetza KisO2; K stays in c1..f2; }", "`K` to g1");
    assert_refused("T: Seirawan { H stays in files a..g; }", "`H` could enter on h1");
    assert_refused("T: Chess960 { Q stays in files a..g; }", "White's `Q` on h1");
    assert_refused("T: Cwda { shuffle { shuffleset N Q; } C stays in files c..f; }", "`C` on b8");
    assert_eq!(home(&rules("T: Chess960 { K stays in files b..g; }"), "K"), 48);
    let rightless = chess("K stays in d1..f2; start \"4k3/8/8/8/8/8/8/R3K2R w - - 0 1\";");
    assert_eq!(castling_ends(&rightless), [Region::EMPTY; 2]);
}

#[test]
fn another_army_keeps_its_first_moves_in_a_shuffle() {
    let heir = rules("T: Cwda { shuffle { shuffleset N Q; } piece H Fibnif vNFimD; }");
    assert_eq!(info(&heir, "h").initial, squares("b8 d8 g8"));
}

#[test]
fn a_kind_that_comes_to_hand_and_cannot_gate_needs_drops() {
    assert!(rules("T: Seirawan { captures go to hand; }").description.has_drops());
    assert!(!rules("T: Seirawan { }").description.has_drops());
    assert_refused(
        "T: Seirawan { white gate H on first rank; }",
        "`E` in hand, which does not gate",
    );
}

#[test]
fn rules_about_check_need_royal_pieces_that_exist() {
    assert_refused("T: Horde { facing is forbidden; }", "needs a royal piece on each side");
    let kingless = "no piece K; start \"r7/8/8/8/8/8/8/7R w - - 0 1\";";
    assert_refused(&format!("T: Chess {{ {kingless} 3 checks win; }}"), "needs a royal piece");
    assert_refused(
        "T: Chess { K reaching rank 5 wins unless black follows; black no goal; }",
        "a goal that both sides have",
    );
}

#[test]
fn an_explosion_counts_towards_the_paths_of_a_piece() {
    assert_refused(
        "T: Chess { piece N Rover K-aK-aK; captures explode xa(cK-acK); }",
        "4096 paths",
    );
}

#[test]
fn a_square_with_first_moves_for_good_is_not_dead() {
    let heir = chess("P is unmoved anywhere; P also moves ibmW from last rank;");
    assert_eq!(own(&heir, "P").promotion.as_ref().unwrap().compulsory, Region::EMPTY);
}

#[test]
fn a_pawn_that_shoots_or_promotes_for_one_side_makes_progress() {
    for heir in [rules("T: Rifle {}"), chess("black no promotion;")] {
        assert!(heir.description.pieces[piece(&heir, "P").1.index()].resets_clock);
    }
}

#[test]
fn a_region_may_be_drawn_on_any_number_of_times() {
    let chain = |count: usize| {
        let link = |it| format!("region zone{it} zone{0} and enemy zone{0};", it - 1);
        let links: String = (1..count).map(link).collect();
        format!("T: Chess {{ region zone0 rank 1; {links} Q stays in zone{}; }}", count - 1)
    };
    assert_eq!(home(&rules(&chain(64)), "Q"), 16);
    assert_refused(&chain(65), "at most 64 others");
}

#[test]
fn a_chain_attacks_until_its_piece_may_promote() {
    let attackers = |statements, fen| {
        let heir = chess(statements);
        Interpreter::new(&heir).attackers(&setup(&heir, fen), "e8".parse().unwrap(), Side::White)
    };
    let (chain, gap) = ("4k3/8/3p4/8/2p5/8/1N6/4K3 b", "4k3/8/3p4/8/8/8/1N6/4K3 b");
    assert_eq!(attackers("N continues capturing;", chain), squares("b2"));
    assert_eq!(attackers("N continues capturing;", gap), Region::EMPTY);
    let promoting = "N continues capturing; N promotes to Q; N promotes on rank 6;";
    assert_eq!(attackers(promoting, chain), Region::EMPTY);
    assert_eq!(
        attackers("N continues capturing; N stays in anywhere except c4;", chain),
        Region::EMPTY
    );
}

#[test]
fn an_endless_search_for_check_in_the_start_position_is_cut_short() {
    // The rook can take the stones in any order, and never gets past its own around the king.
    let board = format!("kS6/SS6/{}R6K", "ssssssss/".repeat(5));
    let pieces = "piece S Stone; R continues capturing; no castling;";
    assert_refused(&format!("T: Chess {{ start \"{board} w -\"; {pieces} }}"), "too many ways");
}
