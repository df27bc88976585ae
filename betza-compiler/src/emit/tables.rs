//! The tables that the emitted code has named.

use betza_runtime::Region;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::items::{Emitter, number, parsed};
use crate::plan::board::Step;
use crate::plan::tables::Table;

impl Emitter<'_> {
    /// The entries of a table. One of words is padded, so that a look-up needs no bounds check.
    fn table_len(&self) -> usize {
        let board = self.plan.board;
        if board.words() < 4 { 64 * board.words() } else { board.size() }
    }

    /// A `Table` whose entry for each square is `entry` of its bit, and of `None` past the board.
    fn table_text(&self, entry: impl Fn(Option<usize>) -> String) -> String {
        let entries: Vec<String> = (0..self.table_len())
            .map(|bit| entry((bit < self.plan.board.size()).then_some(bit)))
            .collect();
        format!("Table([{}])", entries.join(","))
    }

    fn entry_text(&self, sets: &[Region], bit: Option<usize>) -> String {
        self.bits_text(bit.map_or(Region::EMPTY, |bit| sets[bit]))
    }

    fn sets_text(&self, sets: &[Region]) -> String {
        self.table_text(|bit| self.entry_text(sets, bit))
    }

    /// The one static that holds every table in use.
    pub fn tables(&self) -> TokenStream {
        let named = self
            .table_names
            .iter()
            .map(|(id, name)| (name.clone(), self.table_item(&self.plan.tables.list[id.0].1)));
        let (names, (types, values)): (Vec<_>, (Vec<_>, Vec<_>)) =
            named.chain(self.ray_tables()).unzip();
        quote! {
            #[repr(C, align(64))]
            struct Tables { #(#names: #types,)* }

            static TABLES: Tables = Tables { #(#names: #values,)* };
        }
    }

    /// The type and the value of a table.
    fn table_item(&self, table: &Table) -> (TokenStream, TokenStream) {
        let len = number(self.table_len());
        let (table_type, text) = match table {
            Table::Sets(sets) => (quote!(Table<B, #len>), self.sets_text(sets)),
            Table::Lines(down, up) => {
                let lines: Vec<Region> =
                    down.iter().zip(up).map(|(&down, &up)| down | up).collect();
                let longest = number(lines.iter().map(Region::len).max().unwrap_or(0));
                let below = self.table_text(|bit| bit.map_or(0, |bit| down[bit].len()).to_string());
                (
                    quote!(Lines<B, #len, #longest>),
                    format!("Lines{{squares:{},below:{below}}}", self.sets_text(&lines)),
                )
            }
            Table::Gated(gates, targets) => {
                let ways = targets[0].len();
                let row = |bit: usize| {
                    targets[bit]
                        .iter()
                        .map(|&set| self.bits_text(set))
                        .collect::<Vec<_>>()
                        .join(",")
                };
                let targets = self
                    .table_text(|bit| format!("[{}]", bit.map_or(format!("B::EMPTY;{ways}"), row)));
                let (gates, ways) = (self.sets_text(gates), number(ways));
                (quote!(Gated<B, #len, #ways>), format!("Gated{{gates:{gates},targets:{targets}}}"))
            }
        };
        (table_type, parsed(&text))
    }

    /// `Variant::ray`, if some threat runs along a line.
    pub fn ray_function(&self) -> Option<TokenStream> {
        let (len, count) = (number(self.table_len()), number(self.ray_count()));
        (!self.plan.threats.straight.is_empty()).then(|| {
            quote! {
                #[inline(always)]
                fn ray(from: u8, through: u8) -> (B, B) {
                    let direction = TABLES.directions[usize::from(from) * #len + usize::from(through)];
                    let rays = &TABLES.rays[usize::from(direction) % #count];
                    (rays.at(from), rays.at(through))
                }
            }
        })
    }

    fn ray_count(&self) -> usize {
        self.plan.threats.straight.len().next_power_of_two()
    }

    fn ray_tables(&self) -> Vec<(Ident, (TokenStream, TokenStream))> {
        let (board, len) = (self.plan.board, self.table_len());
        let steps: Vec<Step> = self
            .plan
            .threats
            .straight
            .iter()
            .map(|&vector| Step { vector, wraps: false })
            .collect();
        let mut directions = vec![0; len * len];
        for (direction, &step) in steps.iter().enumerate() {
            for from in board.squares() {
                for to in board.ray(from, step) {
                    directions[usize::from(board.bit(from)) * len + usize::from(board.bit(to))] =
                        direction as u8;
                }
            }
        }
        let rays = steps
            .iter()
            .map(|&step| self.sets_text(&board.table(|from| board.ray(from, step).collect())));
        let unused =
            std::iter::repeat_n(format!("Table([B::EMPTY;{len}])"), self.ray_count() - steps.len());
        let rays = parsed(&rays.chain(unused).collect::<Vec<_>>().join(","));
        // A byte string costs the compiler next to nothing. Digits read better than escapes, and keep the low bits.
        let text = directions
            .iter()
            .map(|&direction| if self.ray_count() <= 16 { b'0' + direction } else { direction });
        let (directions, pairs) =
            (Literal::byte_string(&text.collect::<Vec<u8>>()), number(len * len));
        let (len, count) = (number(len), number(self.ray_count()));
        let tables = vec![
            (format_ident!("rays"), (quote!([Table<B, #len>; #count]), quote!([#rays]))),
            (format_ident!("directions"), (quote!([u8; #pairs]), quote!(*#directions))),
        ];
        if steps.is_empty() { Vec::new() } else { tables }
    }
}
