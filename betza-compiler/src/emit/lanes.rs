//! The count of all of one side's rides at once.

use betza_runtime::__private::plan::LaneCount;
use betza_runtime::Side;
use proc_macro2::TokenStream;
use quote::quote;

use super::items::{Emitter, parsed, side_name};

impl Emitter<'_> {
    pub fn lane_count(&mut self, side: Side, count: &LaneCount) -> TokenStream {
        let (wanted, value) = (format!("{}_lanes", side_name(side)), self.constant(&count.lanes));
        let lanes =
            self.item(&wanted.to_uppercase(), "Directions that are counted together.", |name| {
                quote! { const #name: Lanes<B> = #value; }
            });
        let riders = count.riders.iter().map(|&(mask, kinds)| {
            let (mask, pieces) = (parsed(&format!("{mask:#010b}")), self.pieces_of_kinds(kinds));
            quote! { (#mask, turn.free(#pieces)) }
        });
        quote! { turn.count_rides(sink, &#lanes, &[#(#riders),*]); }
    }
}
