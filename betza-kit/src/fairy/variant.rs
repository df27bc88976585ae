//! An imported variant, with what its options say beside the rules.

use std::cmp::Reverse;

use betza::load::{Definitions, LoadedVariant};
use betza_import::{FairyType, SectionOptions};
use betza_runtime::{AnyVariant, Description, Kind};

use super::material::Material;
use crate::Error;

/// A variant as Fairy-Stockfish has it.
#[derive(Debug)]
pub struct FairyVariant {
    name: String,
    pub(super) rules: LoadedVariant,
    pub(super) options: SectionOptions,
    /// By kind.
    types: Vec<FairyType>,
    /// The kinds in the order in which a FEN lists those in a hand.
    pub(super) hand_order: Vec<Kind>,
    pub(super) material: Material,
}

impl FairyVariant {
    pub(super) fn new(
        name: &str,
        declaration: &str,
        options: SectionOptions,
    ) -> Result<FairyVariant, Error> {
        let rules = Definitions::from_declarations(name, declaration, &[])?.load_only()?.variant;
        let description = rules.description();
        let type_of = |kind| options.type_of(description.piece_id(kind));
        let types: Vec<FairyType> = description.kinds().filter_map(type_of).collect();
        assert_eq!(types.len(), description.kinds().count(), "each kind comes from a type");
        let mut hand_order: Vec<Kind> = description.kinds().collect();
        hand_order.sort_by_key(|kind| Reverse(types[kind.index()]));
        let material = Material::new(description, &options, &types);
        Ok(FairyVariant { name: name.into(), rules, options, types, hand_order, material })
    }

    /// The name of its section.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its rules.
    pub fn rules(&self) -> &dyn AnyVariant {
        &self.rules
    }

    /// The option `startFen`, as it is written.
    pub fn start_fen(&self) -> &str {
        self.options.text("startFen")
    }

    /// Whether `option` is anything but false, 0, nothing or `none`.
    pub fn has(&self, option: &str) -> bool {
        self.options.has(option)
    }

    pub(super) fn description(&self) -> &Description {
        self.rules.description()
    }

    pub(super) fn type_of(&self, kind: Kind) -> FairyType {
        self.types[kind.index()]
    }
}
