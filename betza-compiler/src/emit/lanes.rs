//! The count of all of one side's rides at once.

use betza_runtime::{Kind, Region, Side};
use proc_macro2::TokenStream;
use quote::quote;

use super::items::{Emitter, number, parsed, side_name};
use crate::plan::board::Step;
use crate::plan::chain::find_or_add;
use crate::plan::lanes::LANES;

impl Emitter<'_> {
    /// The statement that counts the rides in these directions, which are at most `LANES`.
    pub fn lane_count(&mut self, side: Side, directions: &[(Step, Vec<Kind>)]) -> TokenStream {
        let board = self.plan.board;
        let (mut deltas, mut ends) = ([0; LANES], [Region::EMPTY; LANES]);
        let mut groups: Vec<(u8, &Vec<Kind>)> = Vec::new();
        for (lane, (step, kinds)) in directions.iter().enumerate() {
            deltas[lane] = i32::from(step.vector.forward) * i32::from(board.files)
                + i32::from(step.vector.right);
            ends[lane] = board.squares().filter_map(|from| board.after(from, *step)).collect();
            find_or_add(&mut groups, |group| group.1 == kinds, || (0, kinds)).0 |= 1 << lane;
        }
        let longest = directions.iter().map(|&(step, _)| board.longest_ride(step)).max();
        let (deltas, ends, longest) =
            (deltas.map(number), ends.map(|ends| self.bits(ends)), number(longest.unwrap_or(0)));
        let wanted = format!("{}_lanes", side_name(side)).to_uppercase();
        let lanes = self.item(&wanted, "Directions that are counted together.", |name| {
            quote! {
                const #name: Lanes<B> =
                    Lanes { deltas: [#(#deltas),*], ends: [#(#ends),*], longest: #longest };
            }
        });
        let riders = groups.into_iter().map(|(mask, kinds)| {
            let (mask, kinds) =
                (parsed(&format!("{mask:#010b}")), kinds.iter().map(|&kind| self.kind(kind)));
            quote! { (#mask, turn.free(#(view.kind(#kinds))|*)) }
        });
        quote! { turn.count_rides(sink, &#lanes, &[#(#riders),*]); }
    }
}
