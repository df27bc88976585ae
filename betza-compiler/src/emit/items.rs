//! The emitter's state: the names given so far, the items written so far, and small common expressions.

use std::collections::{BTreeMap, BTreeSet};

use betza_runtime::__private::KindSet;
use betza_runtime::{Kind, Piece, Region, Side};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::plan::Plan;
use crate::plan::tables::TableId;

pub struct Emitter<'a> {
    pub plan: &'a Plan<'a>,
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
    pub fn new(plan: &'a Plan<'a>) -> Emitter<'a> {
        let taken = ["DESCRIPTION", "TABLES"].map(String::from).into();
        let mut emitter = Emitter {
            plan,
            items: Vec::new(),
            table_names: BTreeMap::new(),
            kind_names: Vec::new(),
            taken,
            known: BTreeMap::new(),
        };
        for kind in plan.rules.description.kinds() {
            let name = plan
                .pieces
                .iter()
                .find(|plan| plan.piece.kind == kind)
                .map_or("piece", |plan| &plan.name);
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
            let name = self.unused_name(&self.plan.tables.list[id.0].0);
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

    /// A slice of kinds.
    pub fn kind_list(&self, kinds: impl IntoIterator<Item = Kind>) -> TokenStream {
        let names = kinds.into_iter().map(|kind| self.kind(kind));
        quote! { &[#(#names),*] }
    }

    /// Both sides' pieces of these kinds, where `position` is in scope.
    pub fn pieces_of_kinds(&self, kinds: impl IntoIterator<Item = Kind>) -> TokenStream {
        union(
            kinds
                .into_iter()
                .map(|kind| self.kind(kind))
                .map(|kind| quote! { position.kind_bits(#kind) }),
        )
    }

    /// A pattern that matches `piece`.
    pub fn piece_pattern(&self, piece: Piece) -> TokenStream {
        let (side, kind) = (side(piece.side), self.kind(piece.kind));
        quote! { Piece { side: #side, kind: #kind } }
    }

    pub fn bits_type(&self) -> TokenStream {
        match self.plan.board.words() {
            1 => quote!(u64),
            2 => quote!(u128),
            _ => quote!(Wide),
        }
    }

    /// The region as the source text of a bitboard.
    pub fn bits_text(&self, region: Region) -> String {
        let [a, b, c, d] = self.plan.board.bits(region);
        let [low, high] =
            [(a, b), (c, d)].map(|(low, high)| u128::from(high) << 64 | u128::from(low));
        if self.plan.board.words() < 4 {
            format!("{low:#x}")
        } else {
            format!("Wide::new({low:#x},{high:#x})")
        }
    }

    pub fn bits(&self, region: Region) -> TokenStream {
        if region.is_empty() { quote!(B::EMPTY) } else { parsed(&self.bits_text(region)) }
    }

    /// The same where its type cannot be inferred.
    pub fn typed_bits(&self, region: Region) -> TokenStream {
        let suffix = ["_u64", "_u128", ""][self.plan.board.words().ilog2() as usize];
        parsed(&(self.bits_text(region) + suffix))
    }

    /// `set`, limited to `region` unless that is the whole board.
    pub fn within(&self, set: TokenStream, region: Region) -> TokenStream {
        let bits = self.bits(region);
        if region == self.plan.board.all() {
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

pub fn optional(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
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

pub fn kind_set(kinds: KindSet) -> TokenStream {
    parsed(&format!("KindSet({:#b})", kinds.0))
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
