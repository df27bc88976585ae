//! The move generator: a function for each side, with a few lines for each kind.

use betza_runtime::__private::plan::{KindLoop, PiecePlan};
use betza_runtime::Side;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::items::{Emitter, by_side, number, side, side_name};
use super::reach::reach;

impl Emitter<'_> {
    pub fn generator(&mut self) -> TokenStream {
        let functions = Side::BOTH.map(|side| self.side_generator(side));
        let generate = by_side(
            "side",
            functions.map(|function| quote! { #function(cpu, position, request, sink) }),
        );
        let (reaches, en_passant) = (self.reach_dispatch(), self.en_passant_dispatch());
        let has_lanes = self.plan.sides.iter().any(|side| !side.lanes.is_empty());
        quote! {
            const COUNTS_IN_LANES: bool = #has_lanes;

            #[inline(always)]
            fn generate<S: Sink<V>>(cpu: impl Cpu, position: &Position<V>, request: &Request<B>, sink: &mut S) -> Flow {
                let side = position.side_to_move();
                #generate
            }

            fn count(position: &Position<V>, request: &Request<B>) -> usize {
                count_moves(position, request)
            }

            fn list(position: &Position<V>, request: &Request<B>, list: &mut <V as Backend>::Buffer) {
                list_moves(position, request, list);
            }

            fn play(position: &mut Position<V>, mv: Move<V>) {
                apply(position, mv);
            }

            #reaches
            #en_passant
        }
    }

    fn side_generator(&mut self, mover: Side) -> Ident {
        let plan = &self.plan.sides[mover.index()];
        let mut steps: Vec<_> = plan.lanes.iter().map(|it| self.lane_count(mover, it)).collect();
        let royal = plan.royal.iter().filter_map(|&kind| plan.piece(kind));
        steps.extend(royal.map(|piece| self.royal_moves(piece, plan.castlings)));
        let loops = plan.loops.iter().filter_map(|kinds| Some((kinds, plan.piece(kinds.first)?)));
        steps.extend(loops.map(|(kinds, first)| self.kind_loop(kinds, first)));
        steps.push(quote! { turn.add_others(sink)?; });
        steps.extend(plan.walk_loops.iter().map(|kinds| self.walk_loop(kinds)));
        steps.push(quote! { add_rule_moves(&turn, sink)?; });
        let slots = plan.drops.iter().map(|&slot| number(slot));
        steps.extend(slots.map(|slot| quote! { turn.add_drops(sink, #slot)?; }));
        let docs = format!("{mover}'s legal moves. `Turn::new` settles checks and pins as masks.");
        let side = side(mover);
        self.item(&format!("{}_moves", side_name(mover)), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name<S: Sink<V>>(cpu: impl Cpu, position: &Position<V>, request: &Request<B>, sink: &mut S) -> Flow {
                    let turn = Turn::new(cpu, position, #side, request);
                    let view = turn.view;
                    #(#steps)*
                    Flow::Continue(())
                }
            }
        })
    }

    fn piece_reach(&mut self, plan: &PiecePlan) -> Ident {
        let docs = format!("Where the {} on `from` can go.", plan.name.replace('_', " "));
        self.reach_function(&format!("{}_reach", plan.label), &docs, &plan.moves)
    }

    fn royal_moves(&mut self, plan: &PiecePlan, castlings: usize) -> TokenStream {
        let (kind, reach) = (self.kind(plan.piece.kind), self.piece_reach(plan));
        if castlings == 0 {
            return quote! {
                if let Some(from) = turn.royal(#kind) { turn.add_royal(sink, #kind, #reach(view, from), false)?; }
            };
        }
        let rules: Vec<_> = (0..castlings).map(number).collect();
        quote! {
            if let Some(from) = turn.royal(#kind) {
                let open = [#(turn.is_castling_open(#rules)),*];
                let danger = turn.add_royal(sink, #kind, #reach(view, from), #(open[#rules])||*)?;
                #(turn.add_castling(sink, #rules, open[#rules], danger)?;)*
            }
        }
    }

    fn kind_loop(&mut self, kinds: &KindLoop, plan: &PiecePlan) -> TokenStream {
        let (pieces, reach, kind) =
            (self.pieces_of_kinds(kinds.kinds), self.piece_reach(plan), self.kind(kinds.first));
        let (mut free, mut reach) = (quote! { turn.free(#pieces) }, quote! { #reach(view, from) });
        match &kinds.beside_lanes {
            Some(gait) if gait.terms.is_empty() => free = quote! { #free.when(!S::COUNTS_RIDES) },
            Some(gait) => {
                let name = plan.name.replace('_', " ");
                let docs = format!("Where the {name} on `from` can go, rides aside.");
                let rest = self.reach_function(&format!("{}_rest", plan.label), &docs, gait);
                reach = quote! { if S::COUNTS_RIDES { #rest(view, from) } else { #reach } };
            }
            None => {}
        }
        let mut one_by_one = quote! { turn.add(sink, #kind, from, #reach)?; };
        if let Some(exits) = kinds.exits.map(|id| self.table(id)) {
            one_by_one = quote! { if !turn.is_shut_in(#exits.at(from)) { #one_by_one } };
        }
        if kinds.set_moves.is_empty() {
            return quote! { for from in #free.squares() { #one_by_one } };
        }
        let (function, together) =
            (self.set_moves(kinds, plan), self.within(quote!(pieces), kinds.together));
        quote! {
            let pieces = #free;
            let together = #together.when(S::TAKES_SHIFTED);
            #function(&turn, sink, together)?;
            for from in (pieces ^ together).squares() { #one_by_one }
        }
    }

    /// The function that moves a whole set of pieces by shifts, none of which can promote.
    fn set_moves(&mut self, kinds: &KindLoop, plan: &PiecePlan) -> Ident {
        let mut adds = Vec::new();
        for (delta, routes) in &kinds.set_moves {
            let ends = routes
                .iter()
                .map(|it| (it.modes, self.route_ends(it, quote!(pieces), plan.moves.solid)));
            let (delta, reach) =
                (number(*delta), self.sparing(reach(&ends.collect::<Vec<_>>()), &plan.moves));
            adds.push(quote! { turn.add_shifted(sink, #delta, #reach)?; });
        }
        let docs = format!("Moves every {} in `pieces` at once.", plan.name.replace('_', " "));
        self.item(&format!("{}_moves", plan.label), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name<S: Sink<V>>(turn: &Turn<'_, V, impl Cpu>, sink: &mut S, pieces: B) -> Flow {
                    let view = turn.view;
                    #(#adds)*
                    Flow::Continue(())
                }
            }
        })
    }

    fn reach_dispatch(&mut self) -> TokenStream {
        let arms = self.piece_arms(|emitter, plan| {
            let reach = (!plan.moves.terms.is_empty()).then(|| emitter.piece_reach(plan))?;
            Some(quote! { #reach(view, from) })
        });
        quote! {
            #[inline(always)]
            fn reach_on(view: View<'_, V, impl Cpu>, piece: Piece, from: u8) -> Reach<B> {
                match piece { #(#arms)* _ => Reach::NONE }
            }

            fn reach(view: View<'_, V>, piece: Piece, from: u8) -> Reach<B> {
                find_reach(view, piece, from)
            }
        }
    }

    fn en_passant_dispatch(&mut self) -> Option<TokenStream> {
        let arms = self.piece_arms(|emitter, plan| {
            plan.en_passant.terms.first()?;
            let docs = "Where the piece on `from` can end a capture en passant.";
            let function = emitter.reach_function(
                &format!("{}_en_passant", plan.label),
                docs,
                &plan.en_passant,
            );
            Some(quote! { #function(view, from).captures })
        });
        arms.first()?;
        Some(quote! {
            fn en_passant_reach(view: View<'_, V>, piece: Piece, from: u8) -> B {
                match piece { #(#arms)* _ => B::EMPTY }
            }
        })
    }
}
