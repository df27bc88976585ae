//! Paths with side effects: a loop for each leg, nested as the legs follow each other.

use betza_runtime::__private::generated::act;
use betza_runtime::{Region, Side};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::items::{Emitter, number, union};
use crate::plan::chain::find_or_add;
use crate::plan::piece::PiecePlan;
use crate::plan::walk::{LookUp, Motion, WalkNode};
use crate::rules::{Actions, Leg, Length};

/// The variable that holds a walk after `legs` legs.
fn walk(legs: usize) -> Ident {
    format_ident!("walk{legs}")
}

fn actions(bits: u16) -> TokenStream {
    let named = Actions::from_bits_truncate(bits).iter_names().map(|(name, _)| name);
    let names: Vec<_> = named
        .chain((bits & act::SPARE_ROYAL != 0).then_some("SPARE_ROYAL"))
        .map(|name| format_ident!("{name}"))
        .collect();
    if names.is_empty() {
        quote!(0)
    } else {
        quote! { #(act::#names)|* }
    }
}

fn stride(leg: &Leg, steps: &TokenStream, spares_royal: u16) -> TokenStream {
    let (right, forward, wraps) = (number(leg.step.right), number(leg.step.forward), leg.wraps);
    let between = actions(leg.between.bits() | spares_royal);
    quote! { Stride { step: (#right, #forward), steps: #steps, between: #between, wraps: #wraps } }
}

fn step_range(leg: &Leg) -> TokenStream {
    let (min, max) =
        if let Length::Steps { min, max } = leg.length { (min, max) } else { (1, u8::MAX) };
    let (min, max) = (number(min), number(max));
    quote! { (#min, #max) }
}

impl Emitter<'_> {
    /// The statements that add the walks of `mover`. Kinds whose walks begin alike share one.
    pub fn walk_loops(&mut self, mover: Side) -> Vec<TokenStream> {
        let mut alike: Vec<(TokenStream, Vec<_>)> = Vec::new();
        for plan in self.plan.pieces_of(mover).filter(|plan| !plan.walks.is_empty()) {
            let may_walk = self.may_walk(plan).unwrap_or(quote!(true));
            let is_it = |(known, _): &(TokenStream, _)| known.to_string() == may_walk.to_string();
            find_or_add(&mut alike, is_it, || (may_walk.clone(), Vec::new()))
                .1
                .push(plan.piece.kind);
        }
        let add = |(may_walk, kinds)| {
            let walkers = self.pieces_of_kinds(kinds);
            quote! { turn.add_walks(sink, #walkers, |from| #may_walk)?; }
        };
        alike.into_iter().map(add).collect()
    }

    /// If each walk's first leg is looked up and must end on a piece: whether one does, from `from`.
    fn may_walk(&mut self, plan: &PiecePlan) -> Option<TokenStream> {
        let mut met = Vec::new();
        for node in plan.walks.iter().flat_map(|walks| &walks.legs) {
            let Motion::LookUp(look_up) = &node.motion else { return None };
            let pieces = match node.actions {
                actions if actions & act::EMPTY != 0 => return None,
                actions if actions & (act::TAKE_FRIEND | act::OVER_FRIEND) != 0 => {
                    quote!(view.occupied)
                }
                _ => quote!(view.enemies),
            };
            let squares = self.look_up(look_up, &quote!(from), &quote!(view.occupied));
            met.push(quote! { (#squares & #pieces) });
        }
        let met = union(met);
        Some(quote! { #met.any() })
    }

    fn look_up(
        &mut self,
        look_up: &LookUp,
        from: &TokenStream,
        occupied: &TokenStream,
    ) -> TokenStream {
        match look_up {
            LookUp::Leaps(id) => {
                let table = self.table(*id);
                quote! { #table.at(#from) }
            }
            LookUp::Rides(rides) => self.rides(rides, from, occupied),
        }
    }

    /// The function that follows the piece's walks.
    pub fn walk_function(&mut self, plan: &PiecePlan) -> Ident {
        let mut groups = Vec::new();
        for walks in &plan.walks {
            let (legs, origins) = (self.legs(&walks.legs, 0, false), self.typed_bits(walks.from));
            let is_confined = walks.from != self.plan.board.all();
            let conditions = [
                walks.initial.then(|| quote!(walk0.is_unmoved())),
                is_confined.then(|| quote!(#origins.has(walk0.square()))),
            ];
            let conditions: Vec<_> = conditions.into_iter().flatten().collect();
            groups.push(if conditions.is_empty() {
                legs
            } else {
                quote! { if #(#conditions)&&* { #legs } }
            });
        }
        let docs = format!(
            "Follows the paths of the {} that have side effects.",
            plan.name.replace('_', " ")
        );
        self.item(&format!("{}_walks", plan.label), &docs, |name| {
            quote! { fn #name(walk0: Walk<'_, V>, found: &mut Found<'_, V>) { #(#groups)* } }
        })
    }

    /// The loops for `nodes`, which follow `before` legs.
    fn legs(&mut self, nodes: &[WalkNode], before: usize, in_burst: bool) -> TokenStream {
        let here = walk(before + 1);
        let mut loops = TokenStream::new();
        for node in nodes {
            let ways = self.ways(node, before);
            let ends: Vec<_> = (node.ends.iter())
                .map(|(region, burst)| {
                    if in_burst {
                        quote! { victims |= #here.taken(); }
                    } else {
                        self.finish(*region, burst, before + 1)
                    }
                })
                .collect();
            let then = self.legs(&node.then, before + 1, in_burst);
            loops.extend(quote! { for #here in #ways { #(#ends)* #then } });
        }
        loops
    }

    fn finish(&mut self, region: Region, burst: &[WalkNode], legs: usize) -> TokenStream {
        let (here, destinations) = (walk(legs), self.typed_bits(region));
        let finish = if burst.is_empty() {
            quote! { found.finish(#here); }
        } else {
            let burst = self.legs(burst, legs, true);
            quote! {
                let mut victims = B::EMPTY;
                #burst
                found.finish(#here.bursting(victims));
            }
        };
        if region == self.plan.board.all() {
            finish
        } else {
            quote! { if #destinations.has(#here.square()) { #finish } }
        }
    }

    /// The iterator over the ways to make one leg.
    fn ways(&mut self, node: &WalkNode, before: usize) -> TokenStream {
        let (start, end) = (walk(before), actions(node.actions));
        let squares = match &node.motion {
            Motion::LookUp(look_up) => {
                self.look_up(look_up, &quote!(#start.square()), &quote!(#start.occupied()))
            }
            Motion::Back => {
                let earlier = walk(before - 1);
                quote! { B::bit(#earlier.square()) }
            }
            Motion::Stride(leg, counted) => {
                let steps = match (leg.length, counted) {
                    (Length::SameAs(index), Some(counted)) => {
                        let (from, to, stride) = (
                            walk(index),
                            walk(index + 1),
                            stride(counted, &step_range(counted), 0),
                        );
                        quote! {{ let steps = #to.steps_from(&#from, #stride); (steps, steps) }}
                    }
                    _ => step_range(leg),
                };
                let stride = stride(leg, &steps, node.actions & act::SPARE_ROYAL);
                let changes_squares = leg.between.intersects(Actions::TAKE | Actions::UNLOAD);
                return if changes_squares {
                    quote! { #start.repeats(#stride, #end) }
                } else {
                    quote! { #start.stride(#stride, #end) }
                };
            }
        };
        quote! { #start.onto(#squares, #end) }
    }
}
