use super::spec;
use crate::notation::to_xboard;

#[test]
fn familiar_spellings() {
    let cases = [
        ("WF", "K"),
        ("NRB", "QN"),
        ("NN", "N0"),
        ("LJ", "CZ"),
        ("W3", "W3"),
        ("(cN)N0", "N0cN"),
        ("fFW", "WfF"),
        ("FfsRbWfhN", "FbWfsRfhN"),
        ("mfWecfFnfmiD", "fmWfceFifmnD"),
        ("W-F", "afsW"),
        ("F-F", "nA"),
        ("W-F-F", "afsafW"),
        ("W03", "afafW"),
        ("mRpR-cR", "mRcpR"),
        ("pQ-K", "gQ"),
        ("pN0-cN0", "cpN0"),
        ("mpF-B", "jB"),
        ("oQ", "oQ"),
        ("F(F-R)", "FyafsF"),
        ("F-B", "yafF"),
        ("tR-R", "tpafR"),
        ("fcF-fmF", "fcafmF"),
        ("mRcR-ebR", "mRcaibR"),
        ("cK-bK-mQ", "cabyafmK"),
        ("cK-aK", "caKcabK"),
        ("(4,1)", "mpafmpafmpafsW"),
        ("N-B", "mpafsyafW"),
    ];
    for (text, expected) in cases {
        assert_eq!(to_xboard(&spec(text).paths).as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn what_xboard_cannot_be_told() {
    let cases = [
        "N0-sN0",
        "cW-cW-W",
        "cN-xacK",
        "dW-uW-W",
        "oK-bK",
        "Rc0",
        "Ka4",
        "xbetza tQ",
        "xbetza udK",
    ];
    for text in cases {
        assert_eq!(to_xboard(&spec(text).paths), None, "{text}");
    }
    assert_eq!(to_xboard(&[]), None);
}

#[test]
fn a_variant_holds_the_text_of_each_unconditional_piece() {
    let source = r#"variant! { Small {
        board 4x4;
        start "hgs1/4/4/HGS1 w - - 0 1";
        piece H Horse flFW-F;
        piece G Guard W;
        piece S Stone;
        G stays in ranks 1..2;
    } }"#;
    let description = &crate::read_rules(source, &[]).unwrap()[0].1.description;
    for side in 0..2 {
        let sided = description.pieces.iter().flat_map(|piece| &piece.sides[side]);
        let texts: Vec<Option<&str>> = sided.map(|info| info.xbetza.as_deref()).collect();
        assert_eq!(texts, [Some("flFafsW"), None, None]);
    }
}
