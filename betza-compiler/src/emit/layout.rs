//! The types and constants of a variant: what its positions, moves and lists hold.

use betza_runtime::__private::{Ending, HandUse, KindSet, Royalty};
use betza_runtime::{Region, Side};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::items::{Emitter, kind_set, number, optional};
use crate::rules::Facing;

/// The most moves that a list reserves on the stack: 32 KiB of them.
const MAX_FIXED_MOVES: usize = 8192;
/// The moves that a list holds before it goes to the heap, where no such bound is proven.
const INLINE_MOVES: usize = 512;
/// The room that a fixed list needs beyond its last move.
const SLACK: usize = 65;

impl Emitter<'_> {
    pub fn layout(&self) -> TokenStream {
        let (plan, description) = (self.plan, &self.plan.rules.description);
        let (files, ranks, kinds) = (
            number(description.files),
            number(description.ranks),
            number(description.pieces.len()),
        );
        let (board, types) = (self.bits(plan.board.all()), self.types());
        let royal = description.royal.map(|kinds| self.kind_list(kinds.iter()));
        let resets = kind_set(
            description
                .kinds()
                .filter(|kind| description.pieces[kind.index()].resets_clock)
                .collect(),
        );
        let royalty = (description.royalty != Royalty::Any).then(|| {
            let royalty = format_ident!("{}", format!("{:?}", description.royalty));
            quote! { const ROYALTY: Royalty = Royalty::#royalty; }
        });
        let (flags, hands) = (self.flags(), self.hands());
        quote! {
            #types
            const FILES: u8 = #files;
            const RANKS: u8 = #ranks;
            const KINDS: usize = #kinds;
            const BOARD: B = #board;
            const ALL_MOVES: &'static Request<B> = &Request::ALL;
            const ROYAL: [&'static [Kind]; 2] = [#(#royal),*];
            const RESETS_CLOCK: KindSet = #resets;
            #royalty
            #(const #flags: bool = true;)*
            #hands
        }
    }

    fn types(&self) -> TokenStream {
        let carried = self.plan.most_carried().map(number);
        let effects =
            carried.as_ref().map_or(quote!(()), |carried| quote!(SideEffects<B, #carried>));
        let most_moves = self.plan.most_moves();
        let buffer = if carried.is_none() && most_moves <= MAX_FIXED_MOVES {
            let room = number(most_moves + SLACK);
            quote!(Fixed<#room>)
        } else {
            let room = number(INLINE_MOVES);
            quote!(Growing<V, #room>)
        };
        quote! {
            type Bits = B;
            type Sets = [B; Layout::<V>::SETS];
            type Bytes = [u8; Layout::<V>::BYTES];
            type Effects = #effects;
            type Buffer = #buffer;
        }
    }

    /// The names of the switches that are on.
    fn flags(&self) -> Vec<Ident> {
        let (plan, rules, description) = (self.plan, self.plan.rules, &self.plan.rules.description);
        let ends_by = |is_it: fn(&Ending) -> bool| description.endings.decisive.iter().any(is_it);
        let tracks = description
            .pieces
            .iter()
            .flat_map(|info| info.sides.iter().flatten())
            .any(|info| info.tracked);
        let has_at_most_one =
            |side: usize| description.has_one_royal[side] || description.royal[side].is_empty();
        let flags = [
            ("ONE_ROYAL", (0..2).all(has_at_most_one)),
            ("TESTS_MOVES", plan.tests_moves()),
            ("WALKS", plan.pieces.iter().any(|plan| !plan.walks.is_empty())),
            ("SHUFFLED", !description.shuffle.is_empty()),
            ("CASTLES_BY_DANGER", plan.castles_by_danger()),
            ("TRACKS_UNMOVED", tracks || description.gates != [Region::EMPTY; 2]),
            ("BLAST", rules.description.blast.is_some()),
            (
                "CAPTURER_DIES",
                rules.description.blast.as_ref().is_some_and(|blast| blast.capturer_dies),
            ),
            ("MUST_CAPTURE", description.must_capture),
            ("MAY_PASS", description.may_pass),
            ("COUNTS_PASSES", ends_by(|ending| matches!(ending, Ending::Passes { .. }))),
            ("COUNTS_CHECKS", ends_by(|ending| matches!(ending, Ending::Checks { .. }))),
            ("CHECKS_FORBIDDEN", rules.description.checks_forbidden),
            ("ANSWERS_FACING", rules.description.facing == Facing::MustBeAnswered),
        ];
        flags.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| format_ident!("{name}")).collect()
    }

    fn hands(&self) -> Option<TokenStream> {
        let description = &self.plan.rules.description;
        let hand = self.kind_list(description.hand_kinds.iter());
        let captures = description.captures_to_hand.then(|| {
            let slot = |kind| description.hand_kinds.iter().position(|held| held == kind);
            let slots = description
                .pieces
                .iter()
                .map(|info| optional(info.in_hand.and_then(slot).map(number)));
            let origins = self.kind_list(description.origins.iter().copied());
            quote! {
                const CAPTURED_SLOT: &'static [Option<u8>] = &[#(#slots),*];
                const ORIGINS: &'static [Kind] = #origins;
            }
        });
        let gates = (description.hand_use == HandUse::Gate).then(|| {
            let gates = Side::BOTH.map(|side| self.bits(description.gates[side.index()]));
            quote! { const GATES: Option<[B; 2]> = Some([#(#gates),*]); }
        });
        (description.hand_kinds != KindSet::EMPTY).then(|| {
            quote! {
                const HAND: &'static [Kind] = #hand;
                #captures
                #gates
            }
        })
    }
}
