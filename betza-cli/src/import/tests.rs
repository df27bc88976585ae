use super::*;

#[test]
fn every_built_in_variant_has_settings() {
    let lineage = Lineage::new();
    assert_eq!(lineage.built_in().count(), 121);
    lineage
        .built_in()
        .for_each(|(name, settings)| assert!(settings.is_ok(), "{name}: {settings:?}"));
}
