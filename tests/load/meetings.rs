//! Rules that meet in ways that random variants have found. The moves are worked out from the rules.

use betza::{AnyPosition, AnyVariant};

use crate::load;

fn position(declaration: &str, fen: &str) -> AnyPosition {
    load(declaration).parse_fen(fen).unwrap()
}

fn texts(position: &AnyPosition) -> Vec<String> {
    position.legal_moves().iter().map(|mv| position.move_text(mv)).collect()
}

#[test]
fn a_rook_that_shoots_without_moving_may_still_castle() {
    let mut position =
        position("Guns: Chess { piece R Gun mRcR-ebR; }", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    position.play(&position.parse_move("h1h8,h8h1").unwrap()).unwrap();
    assert_eq!(position.to_string(), "r3k3/8/8/8/8/8/8/R3K2R b KQq - 0 1");
}

#[test]
fn castling_and_a_swap_of_the_same_pieces_have_texts_of_their_own() {
    let declaration = r#"Swap: Chess { start "4k3/8/8/8/8/8/8/RK6 w Q - 0 1";
        piece K King xbetza KudW; no castling; white castle K b1 to a1 with R a1 to b1; }"#;
    let position = load(declaration).start_position();
    let moves = position.legal_moves();
    assert_eq!(moves.iter().filter(|mv| mv.to().to_string() == "a1").count(), 2);
    for mv in &moves {
        assert_eq!(position.parse_move(&position.move_text(mv)).as_ref(), Ok(mv));
        assert_eq!(position.parse_san(&position.san(mv)).as_ref(), Ok(mv));
    }
}

#[test]
fn a_king_cannot_leave_the_shelter_of_a_blast_for_a_square_that_a_bent_ride_attacks() {
    // From b2 the rider goes by b4 to a4, and then up the file.
    let declaration = r#"Lurk { board 2x9; start "1k/2/2/2/2/2/2/2/1K"; piece K King KD; royal K;
        piece B Bent "D-amoW-bsR"; piece P Wall ; captures explode xacdK; capturers die; }"#;
    let texts = texts(&position(declaration, "2/2/k1/1K/2/2/1p/1B/2 b - - 1 1"));
    assert!(texts.contains(&"a7a6".into()) && !texts.contains(&"a7a8".into()), "{texts:?}");
}

#[test]
fn a_promotion_that_avoids_a_forbidden_check_is_legal() {
    // As a pawn on g4 it would attack h5. The lame leaper makes moves need a test.
    let declaration = "Quiet: Chess { checks are forbidden; piece N Mao nN;
        P promotes to R; P promotes on rank 4; no compulsory promotion; }";
    let texts = texts(&position(declaration, "8/8/8/7k/8/6P1/8/K7 w - - 0 1"));
    assert!(texts.contains(&"g3g4r".into()) && !texts.contains(&"g3g4".into()), "{texts:?}");
}

#[test]
fn a_capture_may_reopen_the_promotion_at_which_a_checking_chain_stops() {
    // With no gold left, the man that takes e5 promotes on d4 and cannot go on to c3.
    let declaration = r#"Limit { board 8x8; start "1k6/8/5m2/8/8/2K5/8/g6R w - - 0 1"; royal K;
        piece K King K; piece R Rook R; piece G Gold W; piece M Man "fmFcF-mF=G";
        M continues capturing; M promotes on ranks 4..5; G is limited to 1; }"#;
    let texts = texts(&position(declaration, "1k6/8/5m2/4R3/8/2K5/8/g6R w - - 0 1"));
    assert!(texts.contains(&"h1a1".into()) && !texts.contains(&"h1h2".into()), "{texts:?}");
}

#[test]
fn a_way_over_a_piece_that_cannot_be_hopped_offers_no_capture_en_passant() {
    // The knight leaps to c3, and could also go there by b2 and b3, were it not for the ban.
    let variant = "Chess { piece N Knight N; N also moves imW-mpW-smW; N cannot hop R; }";
    let fen = |piece| format!("4k3/8/8/8/8/p{piece}6/8/1N2K3 w - - 0 1");
    let targets = |piece| crate::after(variant, &fen(piece), "Nc3").en_passant_targets().len();
    assert_eq!([targets('B'), targets('R')], [1, 0]);
}

#[test]
fn a_wall_is_attacked_by_a_move_that_comes_back_over_it() {
    let position = crate::after(
        "Chess { piece Q Queen cW-mW-bmW; walls may stand anywhere; }",
        "4k3/8/8/8/3*4/3Q4/8/4K3 w",
        "",
    );
    assert_eq!(
        format!("{:?}", position.attackers("d4".parse().unwrap(), betza::Side::White)),
        "{d3}"
    );
}
