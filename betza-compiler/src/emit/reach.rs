//! Expressions for the targets of plain moves, where `view` and `from` are in scope.

use betza_runtime::__private::KindSet;
use betza_runtime::{Kind, Piece, Side};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::items::{Emitter, number, side, union};
use crate::plan::chain::{Motion, Node, Shift};
use crate::plan::route::{Modes, Scope};
use crate::plan::shape::{Ride, Rides, Shape, Term};
use crate::rules::Actions;

/// A route's end in a chain: the variable that holds its squares, and its node.
pub type ChainEnd<'n> = (Ident, &'n Node);

/// The statements that compute a chain.
#[derive(Default)]
pub struct ChainCode<'n> {
    pub statements: Vec<TokenStream>,
    pub ends: Vec<ChainEnd<'n>>,
}

impl Emitter<'_> {
    /// The squares that `rides` reach from the square `from` with `occupied`.
    pub fn rides(
        &mut self,
        rides: &Rides,
        from: &TokenStream,
        occupied: &TokenStream,
    ) -> TokenStream {
        let mut parts = Vec::new();
        for part in &rides.parts {
            parts.push(match *part {
                Ride::Shared { diagonal: true } => quote! { diagonal_8x8(#from, #occupied) },
                Ride::Shared { diagonal: false } => quote! { orthogonal_8x8(#from, #occupied) },
                Ride::Lines(id) => {
                    let table = self.table(id);
                    quote! { #table.rides(#from, #occupied) }
                }
                Ride::Up(id) => {
                    let table = self.table(id);
                    quote! { #table.at(#from).ride_up(#occupied) }
                }
            });
        }
        let squares = union(parts);
        match rides.mask.map(|id| self.table(id)) {
            Some(mask) => quote! { (#squares & #mask.at(#from)) },
            None => squares,
        }
    }

    /// The squares that a piece which cannot hop `solid` may pass by `actions`.
    fn passable(&self, actions: Actions, solid: KindSet) -> TokenStream {
        let mut over =
            match (actions.contains(Actions::OVER_FRIEND), actions.contains(Actions::OVER_ENEMY)) {
                (true, true) => Some(quote!(view.occupied)),
                (true, false) => Some(quote!(view.friends)),
                (false, true) => Some(quote!(view.enemies)),
                (false, false) => None,
            };
        if !solid.is_empty() {
            let solid = self.pieces_of_kinds(solid.iter());
            over = over.map(|over| quote! { (#over & !#solid) });
        }
        union(
            actions
                .contains(Actions::EMPTY)
                .then(|| quote!(!view.occupied))
                .into_iter()
                .chain(over),
        )
    }

    fn shifted(&self, set: &TokenStream, shift: Shift) -> TokenStream {
        let board = self.plan.board;
        // Squares that leave the word need no mask.
        let falls_off = |square| {
            !(0..64 * board.words() as i32).contains(&(i32::from(board.bit(square)) + shift.delta))
        };
        let needs_mask = !(board.all() - shift.sources).iter().all(falls_off);
        let sources =
            if needs_mask { self.within(set.clone(), shift.sources) } else { set.clone() };
        let distance = number(shift.delta.unsigned_abs());
        if shift.delta >= 0 {
            quote! { (#sources << #distance) }
        } else {
            quote! { (#sources >> #distance) }
        }
    }

    /// Adds to `code` the chain `nodes` from the squares `start`.
    pub fn chain<'n>(
        &mut self,
        code: &mut ChainCode<'n>,
        nodes: &'n [Node],
        start: &TokenStream,
        solid: KindSet,
    ) {
        self.chain_from(code, nodes, (start, None), solid);
    }

    /// The same. If `start` can hold only one square, `above` tells how many bits above `from` that is.
    fn chain_from<'n>(
        &mut self,
        code: &mut ChainCode<'n>,
        nodes: &'n [Node],
        (start, above): (&TokenStream, Option<i32>),
        solid: KindSet,
    ) {
        for node in nodes {
            let (squares, above) = match &node.motion {
                Motion::Shifts(shifts) => (
                    union(shifts.iter().map(|&shift| self.shifted(start, shift))),
                    above.filter(|_| shifts.len() == 1).map(|above| above + shifts[0].delta),
                ),
                Motion::Ride(rides) => (self.rides_from_each(rides, start, above), None),
            };
            let name = format_ident!("leg{}", code.statements.len() + 1);
            code.statements.push(quote! { let #name = #squares; });
            if node.ends != Modes::default() {
                code.ends.push((name.clone(), node));
            }
            for (pass, then) in &node.then {
                let passable = self.passable(*pass, solid);
                self.chain_from(code, then, (&quote! { (#name & #passable) }, above), solid);
            }
        }
    }

    fn rides_from_each(
        &mut self,
        rides: &Rides,
        start: &TokenStream,
        above: Option<i32>,
    ) -> TokenStream {
        let rides = self.rides(rides, &quote!(via), &quote!(view.occupied));
        match above.map(|above| number(above.rem_euclid(256))) {
            Some(above) => quote! {
                if #start.any() { let via = from.wrapping_add(#above); #rides } else { B::EMPTY }
            },
            None => quote! { #start.squares().fold(B::EMPTY, |squares, via| squares | #rides) },
        }
    }

    /// The squares of `term` for a piece that cannot hop `solid`. Whether it is unmoved is left out.
    pub fn term_squares(&mut self, term: &Term, solid: KindSet) -> TokenStream {
        let (from, occupied) = (quote!(from), quote!(view.occupied));
        let squares = match &term.shape {
            Shape::Leaps(id) => {
                let table = self.table(*id);
                return quote! { #table.at(from) };
            }
            Shape::Rides(rides) => self.rides(rides, &from, &occupied),
            Shape::Hops { rides, over, rides_on } => {
                // The second look-up sees through the screens; for one step, all beyond them is blocked.
                let (screens, first) =
                    (self.passable(*over, solid), self.rides(rides, &from, &occupied));
                let blockers = if *rides_on {
                    quote!(view.occupied)
                } else {
                    quote!((view.occupied | !to_screens))
                };
                let second = self.rides(rides, &from, &quote!(beyond));
                quote! {({
                    let to_screens = #first;
                    let beyond = #blockers & !(to_screens & #screens);
                    #second & !to_screens
                })}
            }
            Shape::Gated(ids) => union(
                ids.iter()
                    .map(|&id| self.table(id))
                    .map(|table| quote! { #table.leaps(from, view.occupied) }),
            ),
            Shape::Chain(nodes) => {
                let mut code = ChainCode::default();
                self.chain_from(&mut code, nodes, (&quote!(B::bit(from)), Some(0)), solid);
                let (statements, ends) =
                    (code.statements, union(code.ends.iter().map(|(name, _)| quote!(#name))));
                quote! { ({ #(#statements)* #ends }) }
            }
        };
        self.scoped(squares, term.scope)
    }

    fn scoped(&self, squares: TokenStream, scope: Scope) -> TokenStream {
        let (squares, origins) = (self.within(squares, scope.to), self.typed_bits(scope.from));
        if scope.from == self.plan.board.all() {
            squares
        } else {
            quote! { (if #origins.has(from) { #squares } else { B::EMPTY }) }
        }
    }

    /// The squares on which pieces of `side` and these kinds count as unmoved.
    pub fn unmoved(&self, side: Side, kinds: &[Kind]) -> TokenStream {
        let squares = |&kind: &Kind| {
            let info = self.plan.rules.description.sided(side, kind)?;
            let region = self.typed_bits(info.initial);
            let region = if info.tracked {
                quote! { (#region & position.unmoved_bits()) }
            } else {
                region
            };
            let pieces = self.pieces_of_kinds([kind]);
            Some(if kinds.len() == 1 {
                region
            } else {
                quote! { (#pieces & #region) }
            })
        };
        union(kinds.iter().filter_map(squares))
    }

    /// The enemy pieces that a piece of `by` which cannot capture `kinds` spares.
    pub fn spared(&self, by: Side, kinds: KindSet) -> TokenStream {
        let (pieces, other) = (self.pieces_of_kinds(kinds.iter()), side(!by));
        quote! { (#pieces & position.side_bits(#other)) }
    }

    /// The function that gives the `Reach` of `piece` by `terms`.
    pub fn reach_function(
        &mut self,
        piece: Piece,
        name: &str,
        docs: &str,
        terms: &[Term],
    ) -> Ident {
        let own = self.plan.rules.piece(piece.side, piece.kind);
        let mut parts: Vec<(Modes, TokenStream)> = Vec::new();
        for term in terms {
            let (squares, unmoved) =
                (self.term_squares(term, own.cannot_hop), self.unmoved(piece.side, &[piece.kind]));
            parts.push((
                term.modes,
                if term.scope.initial {
                    quote! { #squares.when(#unmoved.has(from)) }
                } else {
                    squares
                },
            ));
        }
        let mut reach = reach(&parts);
        if !own.cannot_capture.is_empty() {
            let spared = self.spared(piece.side, own.cannot_capture);
            reach = quote! { (#reach).sparing(#spared) };
        }
        let position = position_if_used(&reach);
        self.item(name, docs, |name| {
            quote! {
                #[inline(always)]
                fn #name(view: View<'_, V>, from: u8) -> Reach<B> {
                    #position
                    #reach
                }
            }
        })
    }
}

/// Brings `position` into scope from `view`, if `code` names it.
pub fn position_if_used(code: &TokenStream) -> Option<TokenStream> {
    code.to_string().contains("position").then(|| quote! { let position = view.position; })
}

/// The `Reach` of sets of squares, each with what a move may do there.
pub fn reach(parts: &[(Modes, TokenStream)]) -> TokenStream {
    let constructors = [("both", true, true), ("quiet", true, false), ("captures", false, true)];
    let reaches: Vec<_> = (constructors.iter())
        .filter_map(|&(constructor, quiet, captures)| {
            let sets: Vec<_> = parts
                .iter()
                .filter(|(modes, _)| *modes == Modes { quiet, captures })
                .map(|(_, set)| set)
                .collect();
            let constructor = format_ident!("{constructor}");
            (!sets.is_empty()).then(|| quote! { Reach::#constructor(#(#sets)|*) })
        })
        .collect();
    if reaches.is_empty() {
        quote!(Reach::NONE)
    } else {
        quote! { #(#reaches)|* }
    }
}
