//! Promotion rules, as constants.

use betza_runtime::Piece;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::items::{Emitter, number, optional, side_name};
use crate::plan::piece::PiecePlan;

impl Emitter<'_> {
    /// The constant that says how the piece promotes.
    pub fn promotion(&mut self, plan: &PiecePlan) -> Option<Ident> {
        let (rules, Piece { side, kind }) = (self.plan.rules, plan.piece);
        let promotion = rules.piece(side, kind).promotion.as_ref()?;
        let region = |region| {
            if region == self.plan.board.all() { quote!(B::FULL) } else { self.bits(region) }
        };
        let triggers: Vec<_> = (promotion.triggers.iter())
            .map(|trigger| {
                let (from, to, captures_only) =
                    (region(trigger.from), region(trigger.to), trigger.captures_only);
                quote! { Trigger { from: #from, to: #to, captures_only: #captures_only } }
            })
            .collect();
        let choices: Vec<_> = (promotion.choices.iter())
            .map(|&choice| {
                let (kind, limit) = (
                    self.kind(choice),
                    optional(rules.piece(side, choice).promotion_limit.map(number)),
                );
                quote! { Choice { kind: #kind, limit: #limit } }
            })
            .collect();
        let (compulsory, name) =
            (region(promotion.compulsory), format!("{}_{}_promotion", side_name(side), plan.name));
        Some(self.item(&name.to_uppercase(), "When the piece promotes, and to what.", |name| {
            quote! {
                const #name: Promotion<B> = Promotion { triggers: &[#(#triggers),*], compulsory: #compulsory, choices: &[#(#choices),*] };
            }
        }))
    }

    pub fn promotion_dispatch(&mut self) -> Option<TokenStream> {
        let arms = self.piece_arms(|emitter, plan| {
            emitter.promotion(plan).map(|promotion| quote! { Some(&#promotion) })
        });
        (!arms.is_empty()).then(|| {
            quote! {
                            #[inline]
            fn promotion(piece: Piece) -> Option<&'static Promotion<B>> {
                                match piece { #(#arms)* _ => None }
                            }
                        }
        })
    }
}
