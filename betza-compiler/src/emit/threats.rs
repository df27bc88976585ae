//! Attacks: what bears on a royal piece, where it may not go, and who attacks a square.

use betza_runtime::__private::plan::{Form, Plan, Shape, Threat, Victims};
use betza_runtime::Side;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::items::{Emitter, by_side, side, side_name, union};

/// The threats of `by` that apply to a royal piece.
fn royal_threats(plan: &Plan, by: Side) -> impl Iterator<Item = &Threat> {
    plan.sides[by.index()].threats.iter().filter(|threat| threat.near.is_some())
}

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
        let checks = self.checks();
        quote! {
            #[inline(always)]
            fn attackers_on(view: View<'_, V, impl Cpu>, by: Side, square: u8) -> B {
                #attackers
            }

            fn attackers(view: View<'_, V>, by: Side, square: u8) -> B {
                find_attackers(view, by, square)
            }

            #royal
            #checks
            #ray
        }
    }

    fn royal_safety(&mut self) -> Option<TokenStream> {
        let plan = self.plan;
        Side::BOTH.into_iter().find_map(|by| royal_threats(plan, by).next())?;
        let threats = Side::BOTH
            .map(|side| self.threats_against(side))
            .map(|function| quote! { #function(turn) });
        let danger =
            Side::BOTH.map(|by| self.danger(by)).map(|function| quote! { #function(view, king) });
        let (threats, danger) = (by_side("side", threats), by_side("by", danger));
        Some(quote! {
            #[inline(always)]
            fn threats(turn: &mut Turn<'_, V, impl Cpu>, side: Side) {
                #threats
            }

            #[inline(always)]
            fn danger(view: View<'_, V, impl Cpu>, by: Side, king: u8) -> B {
                #danger
            }
        })
    }

    /// The pieces that make `threat`, of both sides.
    fn threatening(&self, threat: &Threat) -> TokenStream {
        if threat.unmoved.is_empty() {
            return self.pieces_of_kinds(threat.kinds);
        }
        union(threat.unmoved.iter().map(|&(kind, unmoved)| {
            let (kind, unmoved) = (self.kind(kind), self.unmoved(unmoved));
            quote! { (view.kind(#kind) & #unmoved) }
        }))
    }

    /// Those of them that might attack `square`.
    fn sources(&mut self, threat: &Threat, square: &TokenStream) -> TokenStream {
        let (table, pieces) = (self.table(threat.sources), self.threatening(threat));
        quote! { (#table.at(#square) & #pieces) }
    }

    /// The squares that `threat` attacks from the square `from`.
    fn attacks(&mut self, threat: &Threat) -> TokenStream {
        let Some(term) = &threat.term else {
            return quote! { walked_attacks(view.on_baseline(), from) };
        };
        let squares = self.term_squares(term, threat.solid);
        if matches!(term.shape, Shape::Leaps(_) | Shape::Rides(_)) {
            return squares;
        }
        let docs = format!(
            "The squares that the {} on `from` attacks past others.",
            threat.name.replace('_', " ")
        );
        // A chain is long, and gains little from any processor's look-ups.
        let (inline, view, parameter) = if matches!(term.shape, Shape::Chain(_)) {
            (quote!(), quote!(view.on_baseline()), quote!(View<'_, V>))
        } else {
            (quote!(#[inline(always)]), quote!(view), quote!(View<'_, V, impl Cpu>))
        };
        let function = self.item(&format!("{}_attacks", threat.name), &docs, |name| {
            quote! {
                #inline
                fn #name(view: #parameter, from: u8) -> B {
                    #squares
                }
            }
        });
        quote! { #function(#view, from) }
    }

    fn threats_against(&mut self, defender: Side) -> Ident {
        let (plan, by) = (self.plan, !defender);
        let mut steps = Vec::new();
        for method in ["leapers", "riders", "cannons", "grasshoppers"] {
            let threats =
                royal_threats(plan, by).filter(|threat| exact_method(&threat.form) == Some(method));
            let sources: Vec<_> =
                threats.map(|threat| self.sources(threat, &quote!(king))).collect();
            if !sources.is_empty() {
                let (method, sources) = (format_ident!("{method}"), union(sources));
                steps.push(quote! { turn.#method(view.friends & #sources); });
            }
        }
        steps.extend(royal_threats(plan, by).filter_map(|threat| self.indirect_threat(threat)));
        let docs =
            format!("Finds the pieces that check {defender}'s royal piece or pin a piece to it.");
        self.item(&format!("threats_to_{}", side_name(defender)), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name(turn: &mut Turn<'_, V, impl Cpu>) {
                    let (view, king) = (turn.view.reversed(), turn.king());
                    #(#steps)*
                }
            }
        })
    }

    fn indirect_threat(&mut self, threat: &Threat) -> Option<TokenStream> {
        let (blockable, depends, lurking) = match threat.form {
            Form::Indirect { outward, inward, blockable } => {
                let (outward, inward) = (self.table(outward), self.table(inward));
                (blockable, quote! { #outward.at(from) & #inward.at(king) }, None)
            }
            Form::Walk { visited } => {
                let (visited, near, pieces) =
                    (self.table(visited), self.table(threat.near?), self.threatening(threat));
                let lurking = quote! { turn.lurking(view.friends & #near.at(king) & #pieces); };
                (false, quote! { #visited.at(from) }, Some(lurking))
            }
            _ => return None,
        };
        let (sources, attacks) = (self.sources(threat, &quote!(king)), self.attacks(threat));
        let report = if blockable {
            quote! { turn.blockable(from, #depends, |view| #attacks); }
        } else {
            quote! { turn.conditional(from, #depends, #attacks.has(king)); }
        };
        Some(quote! {
            for from in (view.friends & #sources).squares() { #report }
            #lurking
        })
    }

    /// `Generator::checks_by`, if checks are forbidden.
    fn checks(&mut self) -> Option<TokenStream> {
        let plan = Some(self.plan).filter(|plan| plan.description.checks_forbidden)?;
        let arms = self.piece_arms(|emitter, own| {
            let (mut certain, mut possible) = (Vec::new(), Vec::new());
            for threat in
                royal_threats(plan, own.piece.side).filter(|it| it.kinds.contains(own.piece.kind))
            {
                let table = emitter.table(threat.sources);
                let sources = quote! { #table.at(king) };
                match &threat.form {
                    _ if !threat.unmoved.is_empty() => possible.push(sources),
                    Form::Leap { .. } => certain.push(sources),
                    Form::Ride { back, .. } => {
                        let rides = emitter.rides(back, &quote!(king), &quote!(view.occupied));
                        certain.push(quote! { (#sources & #rides) });
                    }
                    _ => possible.push(sources),
                }
            }
            let (certain, possible) = (union(certain), union(possible));
            Some(quote! { Checks { certain: #certain, possible: #possible } })
        });
        Some(quote! {
            #[inline(always)]
            fn checks_by(view: View<'_, V, impl Cpu>, piece: Piece, king: u8) -> Checks<B> {
                match piece { #(#arms)* _ => Checks::NONE }
            }
        })
    }

    fn danger(&mut self, by: Side) -> Ident {
        let plan = self.plan;
        let steps: Vec<_> =
            royal_threats(plan, by).filter_map(|threat| self.danger_from(threat)).collect();
        let docs = format!(
            "The squares that {by} attacks, of those that a royal piece on `king` can go to."
        );
        self.item(&format!("danger_from_{}", side_name(by)), &docs, |name| {
            quote! {
                #[inline(always)]
                fn #name(view: View<'_, V, impl Cpu>, king: u8) -> B {
                    let mut danger = B::EMPTY;
                    #(#steps)*
                    danger
                }
            }
        })
    }

    fn danger_from(&mut self, threat: &Threat) -> Option<TokenStream> {
        let pieces = self.threatening(threat);
        match &threat.form {
            Form::Walk { .. } => return None,
            Form::Leap { routes } if !routes.is_empty() => {
                let pieces = quote! { (view.friends & #pieces) };
                let ends = union(
                    routes.iter().map(|it| self.route_ends(it, pieces.clone(), threat.solid)),
                );
                return Some(quote! { danger |= #ends; });
            }
            _ => {}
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
        let is_royal = quote! { view.royals(#other).has(square) };
        let mut steps = Vec::new();
        for threat in &plan.sides[by.index()].threats {
            let (step, spared) = (self.attackers_by(threat), self.pieces_of(!by, threat.spared));
            let mut conditions = Vec::from_iter(
                (!threat.spared.is_empty()).then(|| quote! { !#spared.has(square) }),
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
        self.item(
            &format!("{}_attackers", side_name(by)),
            &format!("{by}'s pieces that attack `square`."),
            |name| {
                quote! {
                    #[inline(always)]
                    fn #name(view: View<'_, V, impl Cpu>, square: u8) -> B {
                        let mut attackers = B::EMPTY;
                        #(#steps)*
                        attackers & view.friends
                    }
                }
            },
        )
    }

    fn attackers_by(&mut self, threat: &Threat) -> TokenStream {
        let square = quote!(square);
        match &threat.form {
            Form::Leap { .. } => {
                let sources = self.sources(threat, &square);
                quote! { attackers |= #sources; }
            }
            Form::Ride { back, asks_sources } => {
                let (rides, sources) = (
                    self.rides(back, &square, &quote!(view.occupied)),
                    self.sources(threat, &square),
                );
                if !asks_sources {
                    let pieces = self.threatening(threat);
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
                let (sources, attacks) = (self.sources(threat, &square), self.attacks(threat));
                quote! {
                    for from in (view.friends & #sources).squares() {
                        attackers |= B::bit(from).when(#attacks.has(square));
                    }
                }
            }
        }
    }
}
