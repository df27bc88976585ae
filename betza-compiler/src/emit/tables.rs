//! The tables that the emitted code has named.

use betza_runtime::__private::Mask;
use betza_runtime::__private::plan::{Rays, Table};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::constant::{Constant, list};
use super::items::{Emitter, number, parsed};

/// The number of the squares of `mask` that are below the bit `end`.
fn count_below(mask: Mask, end: usize) -> usize {
    (0..end).filter(|bit| mask.0[bit / 64] >> (bit % 64) & 1 != 0).count()
}

/// Whether no two squares of `line` are in one byte, and none in that of `bit`.
fn is_sparse(line: Mask, bit: usize) -> bool {
    let mut bytes = line.0.iter().flat_map(|word| word.to_le_bytes()).enumerate();
    bytes.all(|(index, byte)| byte.count_ones() <= u32::from(index != bit / 8))
}

impl Emitter<'_> {
    /// The entries of a table. One of words is padded, so that a look-up needs no bounds check.
    fn table_len(&self) -> usize {
        if self.words() < 4 { 64 * self.words() } else { self.plan.description.grid().size() }
    }

    /// A `Table` of `entries`, and of `padding` past the board.
    fn table_text(&self, entries: impl Iterator<Item = String>, padding: String) -> String {
        let padded = entries.chain(std::iter::repeat(padding)).take(self.table_len());
        format!("Table([{}])", padded.collect::<Vec<_>>().join(","))
    }

    fn sets_text(&self, sets: &[Mask]) -> String {
        self.table_text(
            sets.iter().map(|set| set.text(self.words())),
            Mask::EMPTY.text(self.words()),
        )
    }

    /// The one static that holds every table in use.
    pub fn tables(&self) -> TokenStream {
        let named = (self.table_names.iter())
            .map(|(id, name)| (name.clone(), self.table_item(&self.plan.tables[id.0].1)));
        let rays = self.plan.rays.iter().flat_map(|rays| self.ray_tables(rays));
        let (names, (types, values)): (Vec<_>, (Vec<_>, Vec<_>)) = named.chain(rays).unzip();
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
            Table::Lines(lines) => {
                let length = |line: &Mask| line.0.iter().map(|word| word.count_ones()).sum::<u32>();
                let longest = number(lines.iter().map(length).max().unwrap_or(0));
                let is_sparse = lines.iter().enumerate().all(|(bit, &line)| is_sparse(line, bit));
                let below =
                    lines.iter().enumerate().map(|(bit, &line)| count_below(line, bit).to_string());
                let (squares, below) = (self.sets_text(lines), self.table_text(below, "0".into()));
                (
                    quote!(Lines<B, #len, #longest, #is_sparse>),
                    format!("Lines{{squares:{squares},below:{below}}}"),
                )
            }
            Table::Gated(gates, targets) => {
                let (rows, ways) =
                    (targets.iter().map(|row| list(row, self.words())), targets[0].len());
                let targets = self.table_text(rows, format!("[B::EMPTY;{ways}]"));
                let (gates, ways) = (self.sets_text(gates), number(ways));
                (quote!(Gated<B, #len, #ways>), format!("Gated{{gates:{gates},targets:{targets}}}"))
            }
        };
        (table_type, parsed(&text))
    }

    /// `Generator::ray`, if some threat runs along a line.
    pub fn ray_function(&self) -> Option<TokenStream> {
        let count = number(self.plan.rays.as_ref()?.rays.len().next_power_of_two());
        let len = number(self.table_len());
        Some(quote! {
            #[inline(always)]
            fn ray(_: &Position<V>, from: u8, through: u8) -> (B, B) {
                let direction = TABLES.directions[usize::from(from) * #len + usize::from(through)];
                let rays = &TABLES.rays[usize::from(direction) % #count];
                (rays.at(from), rays.at(through))
            }
        })
    }

    fn ray_tables(
        &self,
        Rays { rays, directions }: &Rays,
    ) -> [(Ident, (TokenStream, TokenStream)); 2] {
        let (len, count) = (self.table_len(), rays.len().next_power_of_two());
        let unused = std::iter::repeat(format!("Table([B::EMPTY;{len}])"));
        let rays = rays.iter().map(|ray| self.sets_text(ray)).chain(unused).take(count);
        let rays = parsed(&rays.collect::<Vec<_>>().join(","));
        // A byte string costs the compiler next to nothing. Digits read better than escapes, and keep the low bits.
        let zero = if count <= 16 { b'0' } else { 0 };
        let mut text = vec![zero; len * len];
        for (row, directions) in text.chunks_mut(len).zip(directions) {
            row.iter_mut().zip(directions).for_each(|(entry, direction)| *entry += direction);
        }
        let (directions, [pairs, len, count]) =
            (Literal::byte_string(&text), [len * len, len, count].map(number));
        [
            (format_ident!("rays"), (quote!([Table<B, #len>; #count]), quote!([#rays]))),
            (format_ident!("directions"), (quote!([u8; #pairs]), quote!(*#directions))),
        ]
    }
}
