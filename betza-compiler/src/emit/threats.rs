//! Attacks: what bears on a royal piece, where it may not go, and who attacks a square.

use betza_runtime::Side;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::items::{Emitter, by_side, side, side_name, union};
use super::reach::{ChainCode, position_if_used};
use crate::plan::shape::Shape;
use crate::plan::threat::{Form, Threat, Victims};
use crate::rules::Facing;

/// The method of `Turn` that makes exact masks of threats in this form.
fn exact_method(form: &Form) -> Option<&'static str> {
    match form {
        Form::Leap { .. } => Some("leapers"),
        Form::Ride { .. } => Some("riders"),
        Form::Cannon => Some("cannons"),
        Form::Grasshopper => Some("grasshoppers"),
        Form::Indirect { .. } | Form::Walk { .. } => None,
    }
}

impl Emitter<'_> {
    pub fn threats(&mut self) -> TokenStream {
        let attackers = Side::BOTH
            .map(|by| self.attackers(by))
            .map(|function| quote! { #function(view, square) });
        let (attackers, royal, ray) =
            (by_side("by", attackers), self.royal_safety(), self.ray_function());
        let unusual = self.unusual();
        quote! {
            fn attackers(view: View<'_, V>, by: Side, square: u8) -> B {
                #attackers
            }

            #royal
            #ray
            #unusual
        }
    }

    fn royal_safety(&mut self) -> Option<TokenStream> {
        let plan = self.plan;
        Side::BOTH.into_iter().find_map(|by| plan.royal_threats(by).next())?;
        let threats = Side::BOTH
            .map(|side| self.threats_against(side))
            .map(|function| quote! { #function(turn) });
        let danger =
            Side::BOTH.map(|by| self.danger(by)).map(|function| quote! { #function(view, king) });
        let (threats, danger) = (by_side("side", threats), by_side("by", danger));
        Some(quote! {
            #[inline(always)]
            fn threats(turn: &mut Turn<'_, V>, side: Side) {
                #threats
            }

            #[inline(always)]
            fn danger(view: View<'_, V>, by: Side, king: u8) -> B {
                #danger
            }
        })
    }

    /// The pieces that make `threat`, of both sides.
    fn threatening(&self, by: Side, threat: &Threat) -> TokenStream {
        let (pieces, unmoved) =
            (self.pieces_of_kinds(threat.kinds.iter().copied()), self.unmoved(by, &threat.kinds));
        if threat.initial {
            quote! { (#pieces & #unmoved) }
        } else {
            pieces
        }
    }

    /// Those of them that might attack `square`.
    fn sources(&mut self, by: Side, threat: &Threat, square: &TokenStream) -> TokenStream {
        let (table, pieces) = (self.table(threat.sources), self.threatening(by, threat));
        quote! { (#table.at(#square) & #pieces) }
    }

    /// The squares that `threat` attacks from the square `from`.
    fn attacks(&mut self, threat: &Threat) -> TokenStream {
        let Some(term) = &threat.term else { return quote! { walk_captures(view, from) } };
        let squares = self.term_squares(term, threat.limits.1);
        if matches!(term.shape, Shape::Leaps(_) | Shape::Rides(_)) {
            return squares;
        }
        let position = position_if_used(&squares);
        let docs = format!(
            "The squares that the {} on `from` attacks past others.",
            threat.name.replace('_', " ")
        );
        let function = self.item(&format!("{}_attacks", threat.name), &docs, |name| {
            quote! {
                #[inline]
                fn #name(view: View<'_, V>, from: u8) -> B {
                    #position
                    #squares
                }
            }
        });
        quote! { #function(view, from) }
    }

    fn threats_against(&mut self, defender: Side) -> Ident {
        let (plan, by) = (self.plan, !defender);
        let mut steps = Vec::new();
        for method in ["leapers", "riders", "cannons", "grasshoppers"] {
            let threats =
                plan.royal_threats(by).filter(|threat| exact_method(&threat.form) == Some(method));
            let sources: Vec<_> =
                threats.map(|threat| self.sources(by, threat, &quote!(king))).collect();
            if !sources.is_empty() {
                let (method, sources) = (format_ident!("{method}"), union(sources));
                steps.push(quote! { turn.#method(view.friends & #sources); });
            }
        }
        steps.extend(plan.royal_threats(by).filter_map(|threat| self.indirect_threat(by, threat)));
        let docs =
            format!("Finds the pieces that check {defender}'s royal piece or pin a piece to it.");
        self.item(&format!("threats_to_{}", side_name(defender)), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name(turn: &mut Turn<'_, V>) {
                    let (view, position, king) = (turn.view.reversed(), turn.view.position, turn.king());
                    #(#steps)*
                }
            }
        })
    }

    fn indirect_threat(&mut self, by: Side, threat: &Threat) -> Option<TokenStream> {
        let (method, depends, lurking) = match threat.form {
            Form::Indirect { outward, inward, blockable } => {
                let (outward, inward) = (self.table(outward), self.table(inward));
                let method = if blockable { quote!(blockable) } else { quote!(conditional) };
                (method, quote! { #outward.at(from) & #inward.at(king) }, None)
            }
            Form::Walk { visited } => {
                let (visited, near, pieces) =
                    (self.table(visited), self.table(threat.near?), self.threatening(by, threat));
                (
                    quote!(conditional),
                    quote! { #visited.at(from) },
                    Some(quote! { turn.lurking(view.friends & #near.at(king) & #pieces); }),
                )
            }
            _ => return None,
        };
        let (sources, attacks) = (self.sources(by, threat, &quote!(king)), self.attacks(threat));
        Some(quote! {
            for from in (view.friends & #sources).squares() {
                turn.#method(from, #depends, #attacks.has(king));
            }
            #lurking
        })
    }

    fn danger(&mut self, by: Side) -> Ident {
        let plan = self.plan;
        let steps: Vec<_> =
            plan.royal_threats(by).filter_map(|threat| self.danger_from(by, threat)).collect();
        let docs = format!(
            "The squares that {by} attacks, of those that a royal piece on `king` can go to."
        );
        self.item(&format!("danger_from_{}", side_name(by)), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name(view: View<'_, V>, king: u8) -> B {
                    let (position, mut danger) = (view.position, B::EMPTY);
                    #(#steps)*
                    danger
                }
            }
        })
    }

    fn danger_from(&mut self, by: Side, threat: &Threat) -> Option<TokenStream> {
        let (pieces, scope) = (self.threatening(by, threat), threat.term.as_ref()?.scope);
        if let Form::Leap { shifts } = &threat.form
            && !shifts.is_empty()
        {
            let (mut code, start) = (
                ChainCode::default(),
                self.within(quote! { (view.friends & #pieces) }, scope.from),
            );
            self.chain(&mut code, shifts, &start, threat.limits.1);
            let ends =
                self.within(union(code.ends.iter().map(|(name, _)| quote!(#name))), scope.to);
            let statements = code.statements;
            return Some(quote! { #(#statements)* danger |= #ends; });
        }
        let (near, attacks) = (self.table(threat.near?), self.attacks(threat));
        Some(quote! {
            for from in (view.friends & #near.at(king) & #pieces).squares() {
                danger |= #attacks;
            }
        })
    }

    fn attackers(&mut self, by: Side) -> Ident {
        let (plan, other) = (self.plan, side(!by));
        let is_royal = quote! { position.royal_bits(#other).has(square) };
        let mut steps = Vec::new();
        for threat in &plan.threats.by_side[by.index()] {
            let (step, spared) = (self.attackers_by(by, threat), self.spared(by, threat.limits.0));
            let mut conditions = Vec::from_iter(
                (!threat.limits.0.is_empty()).then(|| quote! { !#spared.has(square) }),
            );
            match threat.victims {
                Victims::All => {}
                Victims::Royal => conditions.push(is_royal.clone()),
                Victims::NotRoyal => conditions.push(quote! { !#is_royal }),
            }
            steps.push(if conditions.is_empty() {
                step
            } else {
                quote! { if #(#conditions)&&* { #step } }
            });
        }
        if plan.rules.description.blast.is_some() {
            let by = side(by);
            steps.push(quote! {
                let blown_up = <V as Variant>::blast(position, #by, square) & position.royal_bits(#by);
                if blown_up.any() && #is_royal {
                    attackers &= blown_up.when(!blown_up.many());
                }
            });
        }
        self.item(
            &format!("{}_attackers", side_name(by)),
            &format!("{by}'s pieces that attack `square`."),
            |name| {
                quote! {
                    #[inline(always)]
                    fn #name(view: View<'_, V>, square: u8) -> B {
                        let (position, mut attackers) = (view.position, B::EMPTY);
                        #(#steps)*
                        attackers & view.friends
                    }
                }
            },
        )
    }

    fn attackers_by(&mut self, by: Side, threat: &Threat) -> TokenStream {
        let square = quote!(square);
        match &threat.form {
            Form::Leap { .. } => {
                let sources = self.sources(by, threat, &square);
                quote! { attackers |= #sources; }
            }
            Form::Ride { back } => {
                let (rides, sources) = (
                    self.rides(back, &square, &quote!(view.occupied)),
                    self.sources(by, threat, &square),
                );
                if self.plan.board.words() == 1 && !threat.is_confined {
                    let pieces = self.threatening(by, threat);
                    return quote! { attackers |= #rides & #pieces; };
                }
                quote! {
                    let riders = view.friends & #sources;
                    if riders.any() {
                        attackers |= #rides & riders;
                    }
                }
            }
            _ => {
                let (sources, attacks) = (self.sources(by, threat, &square), self.attacks(threat));
                quote! {
                    for from in (view.friends & #sources).squares() {
                        attackers |= B::bit(from).when(#attacks.has(square));
                    }
                }
            }
        }
    }

    /// `Variant::is_unusual`, if some position is.
    fn unusual(&self) -> Option<TokenStream> {
        let plan = self.plan;
        let mut conditions = Vec::new();
        if plan.is_always_unusual() {
            conditions.push(quote!(true));
        }
        if plan.rules.description.facing == Facing::MustBeAnswered {
            conditions.push(quote! { position.royals_face() });
        }
        if plan.rules.description.blast.is_some() {
            // Blowing up one of several royal pieces can end the shelter that it gave.
            conditions.push(quote! { position.royal_bits(!side).many() });
        }
        let promoters = Side::BOTH.map(|side| plan.decisive_promoters(side));
        if promoters.iter().any(|kinds| !kinds.is_empty()) {
            let ready = |(kind, origins)| self.within(self.pieces_of_kinds([kind]), origins);
            let ready = by_side("side", promoters.map(|kinds| union(kinds.into_iter().map(ready))));
            conditions.push(quote! { (position.side_bits(side) & #ready).any() });
        }
        (!conditions.is_empty()).then(|| {
            quote! {
                #[inline(always)]
                fn is_unusual(position: &Position<V>) -> bool {
                    let side = position.side_to_move();
                    #(#conditions)||*
                }
            }
        })
    }
}
