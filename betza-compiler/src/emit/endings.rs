//! The endings that leave a position without moves.

use betza_runtime::__private::{Ending, KindSet};
use proc_macro2::TokenStream;
use quote::quote;

use super::description::Constant;
use super::items::Emitter;

impl Emitter<'_> {
    pub fn endings(&self) -> TokenStream {
        let description = &self.plan.rules.description;
        let royal = description.royal_can_be_lost.then(|| quote! { verdict::royal_lost(position) });
        let tests: Vec<_> = royal
            .into_iter()
            .chain(description.endings.decisive.iter().map(|ending| self.ending(ending)))
            .collect();
        let Some((last, earlier)) = tests.split_last() else { return TokenStream::new() };
        quote! {
            #[inline(always)]
            fn verdict(position: &Position<V>) -> Option<Outcome> {
                #(if let Some(outcome) = #earlier { return Some(outcome); })*
                #last
            }
        }
    }

    fn ending(&self, ending: &Ending) -> TokenStream {
        let lists = |kinds: [KindSet; 2]| {
            let lists = kinds.map(|kinds| self.kind_list(kinds.iter()));
            quote! { [#(#lists),*] }
        };
        let (function, arguments, payoff) = match *ending {
            Ending::Extinction { kinds, payoff } => {
                (quote!(extinction), vec![lists(kinds)], payoff)
            }
            Ending::BareKing { payoff } => (quote!(bare_king), vec![], payoff),
            Ending::Goal { kinds, region, reply, payoff } => {
                let region = region.map(|region| self.bits(region));
                (quote!(goal), vec![lists(kinds), quote!([#(#region),*]), quote!(#reply)], payoff)
            }
            Ending::Checks { payoff, .. } => (quote!(checks), vec![], payoff),
            Ending::Passes { payoff } => (quote!(passes), vec![], payoff),
        };
        let payoff = payoff.tokens();
        quote! { verdict::#function(position, #(#arguments,)* #payoff) }
    }
}
