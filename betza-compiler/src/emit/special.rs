//! Castling, en passant, walks, blasts and the trade ban: each is emitted only for a variant that has it.

use betza_runtime::__private::KindSet;
use betza_runtime::{Kind, Side};
use proc_macro2::TokenStream;
use quote::quote;

use super::items::{Emitter, by_side, kind_set, number, side};

impl Emitter<'_> {
    pub fn special_rules(&mut self) -> TokenStream {
        let parts = [
            self.castling(),
            self.en_passant(),
            self.walk_dispatch(),
            self.off_limits(),
            self.blast(),
            self.trade_ban(),
        ];
        parts.into_iter().flatten().collect()
    }

    fn castling(&self) -> Option<TokenStream> {
        let (plan, castling) = (self.plan, &self.plan.rules.description.castling);
        let sides = Side::BOTH.map(|side| {
            let rules = castling[side.index()].iter().map(|rule| {
                let (king, partner, partner_uncovers) =
                    (self.kind(rule.king), self.kind(rule.partner), plan.partner_uncovers(rule));
                let squares = [rule.king_from, rule.king_to, rule.partner_from, rule.partner_to];
                let [king_from, king_to, partner_from, partner_to] =
                    squares.map(|square| number(plan.board.bit(square)));
                quote! {
                    CastlingRule {
                        king: #king, king_from: #king_from, king_to: #king_to,
                        partner: #partner, partner_from: #partner_from, partner_to: #partner_to,
                        partner_uncovers: #partner_uncovers,
                    }
                }
            });
            quote! { &[#(#rules),*] }
        });
        castling
            .iter()
            .any(|rules| !rules.is_empty())
            .then(|| quote! { const CASTLING: [&'static [CastlingRule]; 2] = [#(#sides),*]; })
    }

    fn en_passant(&mut self) -> Option<TokenStream> {
        let plan = self.plan;
        let watch = plan.special.en_passant_watch?;
        let victims = kind_set(
            plan.rules.description.en_passant_routes.iter().map(|route| route.piece.kind).collect(),
        );
        let watchers = Side::BOTH.map(|by| {
            let kinds = plan
                .pieces_of(by)
                .filter(|plan| !plan.en_passant.is_empty())
                .map(|plan| plan.piece.kind);
            let (table, pieces) = (self.table(watch[by.index()]), self.pieces_of_kinds(kinds));
            quote! { #table.at(victim) & #pieces }
        });
        let watchers = by_side("by", watchers);
        let arms = self.piece_arms(|emitter, plan| {
            plan.en_passant.first()?;
            let (name, docs) = (
                format!("{}_en_passant", plan.label),
                "Where the piece on `from` can end a capture en passant.",
            );
            let function = emitter.reach_function(plan.piece, &name, docs, &plan.en_passant);
            Some(quote! { #function(view, from).captures })
        });
        Some(quote! {
            const EN_PASSANT_VICTIMS: KindSet = #victims;

            #[inline(always)]
            fn en_passant_watchers(position: &Position<V>, by: Side, victim: u8) -> B {
                position.side_bits(by) & #watchers
            }

            fn en_passant_reach(view: View<'_, V>, piece: Piece, from: u8) -> B {
                match piece { #(#arms)* _ => B::EMPTY }
            }
        })
    }

    fn walk_dispatch(&mut self) -> Option<TokenStream> {
        let (rules, description) = (self.plan.rules, &self.plan.rules.description);
        let arms = self.piece_arms(|emitter, plan| {
            let function = (!plan.walks.is_empty()).then(|| emitter.walk_function(plan))?;
            Some(quote! { #function(start, found) })
        });
        arms.first()?;
        let unmoved = Side::BOTH.map(|owner| {
            let has_region = |&kind: &Kind| {
                description.sided(owner, kind).is_some_and(|info| !info.initial.is_empty())
            };
            let kinds: Vec<Kind> = description.kinds().filter(has_region).collect();
            let (pieces, squares) =
                (self.pieces_of_kinds(kinds.iter().copied()), self.unmoved(owner, &kinds));
            quote! { #pieces & #squares }
        });
        let unmoved = by_side("side", unmoved);
        let continues = Side::BOTH.map(|side| {
            kind_set(
                description
                    .kinds()
                    .filter(|&kind| rules.piece(side, kind).continues_capturing)
                    .collect(),
            )
        });
        Some(quote! {
            const CONTINUES: [KindSet; 2] = [#(#continues),*];

            fn walk(piece: Piece, start: Walk<'_, V>, found: &mut Found<'_, V>) {
                match piece { #(#arms)* _ => {} }
            }

            #[inline(always)]
            fn unmoved(position: &Position<V>, side: Side) -> B {
                position.side_bits(side) & #unmoved
            }
        })
    }

    fn off_limits(&mut self) -> Option<TokenStream> {
        let arms = self.piece_arms(|emitter, plan| {
            let own = emitter.plan.rules.piece(plan.piece.side, plan.piece.kind);
            let limits = [own.cannot_capture, own.cannot_hop];
            let [spared, solid] = limits.map(|kinds| emitter.pieces_of_kinds(kinds.iter()));
            (limits != [KindSet::EMPTY; 2]).then(|| quote! { (#spared, #solid) })
        });
        arms.first()?;
        Some(quote! {
            #[inline]
            fn off_limits(position: &Position<V>, piece: Piece) -> (B, B) {
                match piece { #(#arms)* _ => (B::EMPTY, B::EMPTY) }
            }
        })
    }

    fn blast(&mut self) -> Option<TokenStream> {
        let plan = self.plan;
        let (tables, spared) = (
            plan.special.blast.as_ref()?,
            self.pieces_of_kinds(plan.rules.description.blast.as_ref()?.spared.iter()),
        );
        let reached = Side::BOTH.map(|by| {
            let (enemies, friends) = (self.table(tables[by.index()].enemies), self.table(tables[by.index()].friends));
            let (own, other) = (side(by), side(!by));
            if tables[by.index()].enemies == tables[by.index()].friends {
                quote! { #enemies.at(centre) & (position.side_bits(Side::White) | position.side_bits(Side::Black)) }
            } else {
                quote! { (#enemies.at(centre) & position.side_bits(#other)) | (#friends.at(centre) & position.side_bits(#own)) }
            }
        });
        let centres = Side::BOTH
            .map(|by| self.table(tables[by.index()].centres))
            .map(|table| quote! { #table.at(royal) });
        let (reached, centres) = (by_side("side", reached), by_side("by", centres));
        Some(quote! {
            #[inline(always)]
            fn blast(position: &Position<V>, side: Side, centre: u8) -> B {
                (#reached) & !#spared
            }

            #[inline(always)]
            fn shelter(position: &Position<V>, by: Side) -> B {
                (position.royal_bits(by) & !#spared).squares().fold(B::EMPTY, |shelter, royal| shelter | #centres)
            }
        })
    }

    fn trade_ban(&self) -> Option<TokenStream> {
        let ban = self.plan.rules.description.trade_ban?;
        let (kinds, trifles) =
            (self.kind_list(ban.kinds.iter()), self.kind_list(ban.trifles.iter()));
        Some(quote! {
            const UNTRADABLE: &'static [Kind] = #kinds;
            const TRIFLES: &'static [Kind] = #trifles;
        })
    }
}
