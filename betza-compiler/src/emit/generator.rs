//! The move generator: a function for each side, with a few lines for each kind.

use std::collections::BTreeMap;

use betza_runtime::__private::HandUse;
use betza_runtime::{Kind, Piece, Side};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::items::{Emitter, by_side, number, optional, side, side_name};
use super::reach::{ChainCode, reach};
use crate::plan::chain::find_or_add;
use crate::plan::lanes::LANES;
use crate::plan::piece::PiecePlan;

/// The items that one kind's plain moves call.
#[derive(Clone, PartialEq)]
struct Functions {
    reach: Ident,
    promotion: Option<Ident>,
    /// If a count takes its rides in lanes: the reach of its other moves, if it has any.
    beside_lanes: Option<Option<Ident>>,
}

impl Functions {
    fn promotes(&self) -> TokenStream {
        optional(self.promotion.as_ref().map(|promotion| quote!(&#promotion)))
    }
}

impl Emitter<'_> {
    pub fn generator(&mut self) -> TokenStream {
        let functions = Side::BOTH.map(|side| self.side_generator(side));
        let generate = by_side(
            "side",
            functions.map(|function| quote! { #function(position, request, sink) }),
        );
        let (reaches, promotions) = (self.reach_dispatch(), self.promotion_dispatch());
        quote! {
            #[inline(always)]
            fn generate<S: Sink<V>>(position: &Position<V>, request: &Request<B>, sink: &mut S) -> Flow {
                let side = position.side_to_move();
                #generate
            }

            fn count(position: &Position<V>, request: &Request<B>) -> usize {
                count_moves(position, request)
            }

            fn list(position: &Position<V>, request: &Request<B>, list: &mut Self::Buffer) {
                let _ = <V as Variant>::generate(position, request, list);
            }

            fn play(position: &mut Position<V>, mv: Move<V>) {
                apply(position, mv);
            }

            #reaches
            #promotions
        }
    }

    fn side_generator(&mut self, mover: Side) -> Ident {
        let (plan, description) = (self.plan, &self.plan.rules.description);
        let mut steps = self.kind_loops(mover);
        steps.push(quote! { turn.add_others(sink)?; });
        steps.extend(self.walk_loops(mover));
        let rare = [
            (!description.castling[mover.index()].is_empty(), quote!(add_tested_castlings)),
            (plan.special.en_passant_watch.is_some(), quote!(add_en_passant)),
            (description.may_pass, quote!(add_pass)),
        ];
        steps.extend(
            rare.iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, method)| quote! { turn.#method(sink)?; }),
        );
        if description.hand_use == HandUse::Drop {
            for (slot, kind) in description.hand_kinds.iter().enumerate() {
                steps.extend(self.drops(Piece { side: mover, kind }, slot));
            }
        }
        let (docs, side) = (
            format!("{mover}'s legal moves. `Turn::new` settles checks and pins as masks."),
            side(mover),
        );
        self.item(&format!("{}_moves", side_name(mover)), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name<S: Sink<V>>(position: &Position<V>, request: &Request<B>, sink: &mut S) -> Flow {
                    let turn = Turn::new(position, #side, request);
                    let view = turn.view;
                    #(#steps)*
                    Flow::Continue(())
                }
            }
        })
    }

    fn piece_reach(&mut self, plan: &PiecePlan) -> Ident {
        let docs = format!("Where the {} on `from` can go.", plan.name.replace('_', " "));
        self.reach_function(plan.piece, &format!("{}_reach", plan.label), &docs, &plan.terms)
    }

    /// The code for each kind's plain moves. Kinds that move alike share theirs.
    fn kind_loops(&mut self, mover: Side) -> Vec<TokenStream> {
        let (plan, mut alike) = (self.plan, Vec::new());
        let directions = plan.lane_directions(mover);
        let mut steps: Vec<_> =
            directions.chunks(LANES).map(|lanes| self.lane_count(mover, lanes)).collect();
        for piece in plan.pieces_of(mover) {
            let is_royal = plan.rules.description.is_royal(piece.piece);
            if piece.terms.is_empty() && !is_royal {
                continue;
            }
            let in_lanes = directions.iter().any(|(_, kinds)| kinds.contains(&piece.piece.kind));
            let functions = Functions {
                reach: self.piece_reach(piece),
                promotion: self.promotion(piece),
                beside_lanes: in_lanes.then(|| self.reach_beside_lanes(piece)),
            };
            if is_royal {
                steps.push(self.royal_moves(piece, &functions));
            } else {
                let is_it = |(known, first, _): &(_, &PiecePlan, _)| {
                    *known == functions && first.together.is_empty() && piece.together.is_empty()
                };
                find_or_add(&mut alike, is_it, || (functions.clone(), piece, Vec::new()))
                    .2
                    .push(piece.piece.kind);
            }
        }
        steps.extend(
            alike
                .iter()
                .map(|(functions, first, kinds)| self.common_moves(first, kinds, functions)),
        );
        steps
    }

    fn reach_beside_lanes(&mut self, plan: &PiecePlan) -> Option<Ident> {
        let (terms, name) = (self.plan.terms_beside_lanes(plan), format!("{}_rest", plan.label));
        let docs =
            format!("Where the {} on `from` can go, rides aside.", plan.name.replace('_', " "));
        (!terms.is_empty()).then(|| self.reach_function(plan.piece, &name, &docs, &terms))
    }

    fn royal_moves(&self, plan: &PiecePlan, functions: &Functions) -> TokenStream {
        let (kind, reach, promotes) =
            (self.kind(plan.piece.kind), &functions.reach, functions.promotes());
        let castlings = self.plan.rules.description.castling[plan.piece.side.index()].len();
        if castlings == 0 || !self.plan.castles_by_danger() {
            return quote! { if let Some(from) = turn.royal(#kind) { turn.add_royal(sink, #reach(view, from), #promotes, false)?; } };
        }
        let rules: Vec<_> = (0..castlings).map(number).collect();
        quote! {
            if let Some(from) = turn.royal(#kind) {
                let open = [#(turn.is_castling_open(#rules)),*];
                let danger = turn.add_royal(sink, #reach(view, from), #promotes, #(open[#rules])||*)?;
                #(turn.add_castling(sink, #rules, open[#rules], danger)?;)*
            }
        }
    }

    fn common_moves(
        &mut self,
        plan: &PiecePlan,
        kinds: &[Kind],
        functions: &Functions,
    ) -> TokenStream {
        let (kinds, reach, promotes) =
            (kinds.iter().map(|&kind| self.kind(kind)), &functions.reach, functions.promotes());
        let mut free = quote! { turn.free(#(view.kind(#kinds))|*) };
        let mut reach = quote! { #reach(view, from) };
        match &functions.beside_lanes {
            Some(Some(rest)) => {
                reach = quote! { if S::COUNTS_RIDES { #rest(view, from) } else { #reach } }
            }
            Some(None) => free = quote! { #free.when(!S::COUNTS_RIDES) },
            None => {}
        }
        let one_by_one = quote! { turn.add(sink, from, #reach, #promotes)?; };
        if plan.together.is_empty() {
            return quote! { for from in #free.squares() { #one_by_one } };
        }
        let function = self.set_moves(plan);
        let together = self.within(quote!(pieces), self.plan.board.all() - plan.promoting_origins);
        quote! {
            let pieces = #free;
            let together = #together.when(S::TAKES_SHIFTED);
            #function(&turn, sink, together)?;
            for from in (pieces ^ together).squares() { #one_by_one }
        }
    }

    /// The function that moves a whole set of pieces by shifts, none of which can promote.
    fn set_moves(&mut self, plan: &PiecePlan) -> Ident {
        let (piece, own) = (plan.piece, self.plan.rules.piece(plan.piece.side, plan.piece.kind));
        let (mut code, mut by_offset) = (ChainCode::default(), BTreeMap::<_, Vec<_>>::new());
        for (scope, nodes) in &plan.together {
            let (mut start, unmoved) =
                (self.within(quote!(pieces), scope.from), self.unmoved(piece.side, &[piece.kind]));
            if scope.initial {
                start = quote! { (#start & #unmoved) };
            }
            self.chain(&mut code, nodes, &start, own.cannot_hop);
            for (name, node) in code.ends.drain(..) {
                by_offset
                    .entry((node.offset.1.abs(), node.offset))
                    .or_default()
                    .push((node.ends, self.within(quote!(#name), scope.to)));
            }
        }
        let sparing =
            (!own.cannot_capture.is_empty()).then(|| self.spared(piece.side, own.cannot_capture));
        let adds: Vec<_> = (by_offset.iter())
            .filter(|((_, (files, ranks)), _)| {
                files.abs() < self.plan.board.files.into()
                    && ranks.abs() < self.plan.board.ranks.into()
            })
            .map(|((_, (files, ranks)), parts)| {
                let (delta, reach) =
                    (number(ranks * i32::from(self.plan.board.files) + files), reach(parts));
                let reach = sparing
                    .as_ref()
                    .map_or(reach.clone(), |spared| quote! { (#reach).sparing(#spared) });
                quote! { turn.add_shifted(sink, #delta, #reach)?; }
            })
            .collect();
        let (statements, docs) = (
            code.statements,
            format!("Moves every {} in `pieces` at once.", plan.name.replace('_', " ")),
        );
        self.item(&format!("{}_moves", plan.label), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name<S: Sink<V>>(turn: &Turn<'_, V>, sink: &mut S, pieces: B) -> Flow {
                    let (view, position) = (turn.view, turn.view.position);
                    #(#statements)*
                    #(#adds)*
                    Flow::Continue(())
                }
            }
        })
    }

    fn drops(&mut self, piece: Piece, slot: usize) -> Option<TokenStream> {
        let rule = self.plan.rules.piece(piece.side, piece.kind).drop?;
        let (slot, region, per_file) =
            (number(slot), self.bits(rule.region), optional(rule.per_file.map(number)));
        let checks = self.plan.special.drop_checks.get(&piece).map(|&id| self.table(id));
        let checks = optional(checks.map(|table| quote! { |king| #table.at(king) }));
        Some(
            quote! { turn.add_drops(sink, &DropRule { slot: #slot, region: #region, per_file: #per_file, checks: #checks })?; },
        )
    }

    /// The arms of a `match` on a piece, for the pieces that `value` has a value for.
    pub fn piece_arms(
        &mut self,
        mut value: impl FnMut(&mut Self, &PiecePlan) -> Option<TokenStream>,
    ) -> Vec<TokenStream> {
        let plan = self.plan;
        let mut arm = |plan: &PiecePlan| {
            let (value, pattern) = (value(self, plan)?, self.piece_pattern(plan.piece));
            Some(quote! { #pattern => #value, })
        };
        plan.pieces.iter().filter_map(&mut arm).collect()
    }

    fn reach_dispatch(&mut self) -> TokenStream {
        let arms = self.piece_arms(|emitter, plan| {
            let reach = (!plan.terms.is_empty()).then(|| emitter.piece_reach(plan))?;
            Some(quote! { #reach(view, from) })
        });
        quote! {
            fn reach(view: View<'_, V>, piece: Piece, from: u8) -> Reach<B> {
                match piece { #(#arms)* _ => Reach::NONE }
            }
        }
    }
}
