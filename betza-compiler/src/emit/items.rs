//! The emitter's state: the names given so far, the items written so far, and small common expressions.

use std::collections::{BTreeMap, BTreeSet};

use betza_runtime::__private::plan::{PiecePlan, Plan, TableId};
use betza_runtime::__private::{KindSet, Mask};
use betza_runtime::{Kind, Side};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::constant::Constant;

/// The names in generated code, or imported by it, that one made from a piece's name could equal.
const RESERVED: &str = "B C S V BASELINE CONSTANTS DESCRIPTION SWITCHES TABLES \
    add_rule_moves count_moves list_moves find_reach walked_attacks";

pub struct Emitter<'a> {
    pub plan: &'a Plan,
    /// Functions and constants, in the order in which they were asked for.
    pub items: Vec<TokenStream>,
    /// The name of each table that is in use.
    pub table_names: BTreeMap<TableId, Ident>,
    kind_names: Vec<Ident>,
    taken: BTreeSet<String>,
    /// The name of each item, by its text without the name.
    known: BTreeMap<String, Ident>,
}

impl<'a> Emitter<'a> {
    pub fn new(plan: &'a Plan) -> Emitter<'a> {
        let taken = RESERVED.split(' ').map(String::from).collect();
        let mut emitter = Emitter {
            plan,
            items: Vec::new(),
            table_names: BTreeMap::new(),
            kind_names: Vec::new(),
            taken,
            known: BTreeMap::new(),
        };
        for kind in plan.description.kinds() {
            let piece = plan.sides.iter().find_map(|side| side.piece(kind));
            let name = piece.map_or("piece", |piece| &piece.name);
            let name = emitter.unused_name(&name.to_uppercase());
            emitter.kind_names.push(name);
        }
        emitter
    }

    fn unused_name(&mut self, wanted: &str) -> Ident {
        let mut names = std::iter::once(wanted.to_owned())
            .chain((2..).map(|number| format!("{wanted}_{number}")));
        format_ident!("{}", names.find(|name| self.taken.insert(name.clone())).unwrap_or_default())
    }

    /// Writes `item`, unless an equal one is there, and returns its name. `item` is given the name and
    /// `docs` go before it.
    pub fn item(
        &mut self,
        wanted: &str,
        docs: &str,
        item: impl Fn(&Ident) -> TokenStream,
    ) -> Ident {
        let text = item(&format_ident!("name")).to_string();
        if let Some(name) = self.known.get(&text) {
            return name.clone();
        }
        let (name, docs) = (self.unused_name(wanted), format!(" {docs}"));
        let item = item(&name);
        self.items.push(quote! { #[doc = #docs] #item });
        self.known.insert(text, name.clone());
        name
    }

    /// The expression for a table. All are fields of one static, so that one register addresses them.
    pub fn table(&mut self, id: TableId) -> TokenStream {
        if !self.table_names.contains_key(&id) {
            let name = self.unused_name(&self.plan.tables[id.0].0);
            self.table_names.insert(id, name);
        }
        let name = &self.table_names[&id];
        quote!(TABLES.#name)
    }

    pub fn kind(&self, kind: Kind) -> Ident {
        self.kind_names[kind.index()].clone()
    }

    pub fn kind_constants(&self) -> TokenStream {
        let (names, numbers) = (&self.kind_names, (0..self.kind_names.len()).map(number));
        quote! { #(const #names: Kind = Kind(#numbers);)* }
    }

    /// Both sides' pieces of these kinds, where `view` is in scope.
    pub fn pieces_of_kinds(&self, kinds: KindSet) -> TokenStream {
        union(kinds.iter().map(|kind| self.kind(kind)).map(|kind| quote! { view.kind(#kind) }))
    }

    /// The arms of a `match` on a piece, for the pieces that `value` has a value for.
    pub fn piece_arms(
        &mut self,
        mut value: impl FnMut(&mut Self, &PiecePlan) -> Option<TokenStream>,
    ) -> Vec<TokenStream> {
        let pieces = self.plan.sides.iter().flat_map(|side| side.pieces.iter().flatten());
        let arm = |plan: &PiecePlan| {
            let (value, side, kind) =
                (value(self, plan)?, side(plan.piece.side), self.kind(plan.piece.kind));
            Some(quote! { Piece { side: #side, kind: #kind } => #value, })
        };
        pieces.filter_map(arm).collect()
    }

    /// The number of 64-bit words in a bitboard.
    pub fn words(&self) -> usize {
        self.plan.description.grid().words()
    }

    pub fn constant(&self, value: &impl Constant) -> TokenStream {
        parsed(&value.text(self.words()))
    }

    /// A bitboard where its type cannot be inferred.
    pub fn typed_bits(&self, mask: Mask) -> TokenStream {
        let suffix = ["_u64", "_u128", ""][self.words().ilog2() as usize];
        parsed(&(mask.text(self.words()) + if mask == Mask::FULL { "" } else { suffix }))
    }

    /// `set`, limited to `mask`.
    pub fn within(&self, set: TokenStream, mask: Mask) -> TokenStream {
        let bits = self.constant(&mask);
        if mask == Mask::FULL {
            set
        } else {
            quote! { (#set & #bits) }
        }
    }
}

/// The tokens of source text that this crate wrote. One call is far cheaper than a token at a time.
pub fn parsed(text: &str) -> TokenStream {
    text.parse()
        .unwrap_or_else(|_| quote! { ::core::compile_error!("betza wrote a malformed table") })
}

pub fn number(value: impl TryInto<i64>) -> Literal {
    Literal::i64_unsuffixed(value.try_into().unwrap_or(i64::MAX))
}

pub fn side(side: Side) -> TokenStream {
    match side {
        Side::White => quote!(Side::White),
        Side::Black => quote!(Side::Black),
    }
}

pub fn side_name(side: Side) -> &'static str {
    ["white", "black"][side.index()]
}

/// The union of bitboards, as one operand.
pub fn union(sets: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    match &sets.into_iter().collect::<Vec<_>>()[..] {
        [] => quote!(B::EMPTY),
        [only] => only.clone(),
        sets => quote! { (#(#sets)|*) },
    }
}

/// The one of two expressions that the variable `side` picks.
pub fn by_side(side: &str, [white, black]: [TokenStream; 2]) -> TokenStream {
    let side = format_ident!("{side}");
    if white.to_string() == black.to_string() {
        white
    } else {
        quote! { match #side { Side::White => #white, Side::Black => #black } }
    }
}
