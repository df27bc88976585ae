//! The statements that could not be parsed. What they may have declared is not reported as missing.

use proc_macro2::TokenTree;

use super::cursor::is_punct;
use crate::diagnostic::near_miss;

/// Their tokens as text, without those of promotion lists, which declare nothing.
#[derive(Default)]
pub(crate) struct Unread(Vec<String>);

impl Unread {
    pub(super) fn add(&mut self, statement: &[TokenTree]) {
        let (mut is_promotion, mut follows_separator) = (false, false);
        for token in statement {
            if !(is_promotion && follows_separator) {
                self.0.push(token.to_string());
            }
            is_promotion |= is_punct(token, '=');
            follows_separator = is_punct(token, '=') || is_punct(token, ',');
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether they have `keyword`, however misspelt.
    pub fn mentions(&self, keyword: &str) -> bool {
        self.0.iter().any(|word| near_miss(word, [keyword]).is_some())
    }

    /// Whether they have the letter of `id` alone, or a name that begins with it.
    pub fn has_initial(&self, id: &str) -> bool {
        let initial = |word: &str| {
            let word = word.trim_matches(['"', '\'', '+']);
            word.chars().next().filter(|letter| letter.is_uppercase() || word.len() == 1)
        };
        self.0
            .iter()
            .filter_map(|word| initial(word))
            .any(|it| id.contains(it.to_ascii_uppercase()))
    }
}
