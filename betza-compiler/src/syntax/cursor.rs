//! Reads the tokens of one statement, and remembers the furthest point at which any form failed.

use std::ops::RangeInclusive;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use super::advice::{are_known, is_statement, is_word, nearest_examples, rewording, translation};
use crate::diagnostic::{Diagnostic, Place, alternatives, near_miss};
use crate::syntax::declaration::Text;

/// The tokens of `stream`, without the invisible groups that `macro_rules!` puts around its arguments.
pub(super) fn flatten(stream: TokenStream) -> Vec<TokenTree> {
    let unwrap = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => flatten(group.stream()),
        token => vec![token],
    };
    stream.into_iter().flat_map(unwrap).collect()
}

pub(super) fn is_punct(token: &TokenTree, punct: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == punct)
}

/// What would have let some form go on.
#[derive(Default)]
struct Failure {
    at: usize,
    expected: Vec<String>,
    /// Every spelling of the expected words.
    words: Vec<&'static str>,
    /// The forms that came this far.
    examples: Vec<&'static str>,
    /// Set if the token has the right shape and a wrong value.
    refusal: Option<Diagnostic>,
}

pub(super) struct Cursor<'a> {
    tokens: &'a [TokenTree],
    /// Stands for every place, if the tokens are inherited.
    inherited: Option<Place>,
    pub position: usize,
    /// An example of the form being tried.
    pub example: &'static str,
    /// Whether IDs may be written as Black's are in FEN.
    pub lower_case_ids: bool,
    failure: Failure,
}

impl<'a> Cursor<'a> {
    /// `tokens` must not be empty.
    pub fn new(tokens: &'a [TokenTree], inherited: Option<Place>) -> Cursor<'a> {
        let failure = Failure::default();
        Cursor { tokens, inherited, position: 0, example: "", lower_case_ids: false, failure }
    }

    pub fn inherited(&self) -> Option<&Place> {
        self.inherited.as_ref()
    }

    pub fn peek(&self) -> Option<&'a TokenTree> {
        self.tokens.get(self.position)
    }

    pub fn peek_ident(&self) -> Option<String> {
        match self.peek()? {
            TokenTree::Ident(ident) => Some(ident.to_string()),
            _ => None,
        }
    }

    pub fn starts_line(&self) -> bool {
        starts_line(self.tokens, self.position)
    }

    pub fn rest(&self) -> &'a [TokenTree] {
        &self.tokens[self.position..]
    }

    pub fn place_of(&self, span: proc_macro2::Span) -> Place {
        self.inherited.clone().unwrap_or_else(|| Place::at(span))
    }

    fn place_at(&self, index: usize) -> Place {
        self.place_of(self.tokens[index.min(self.tokens.len() - 1)].span())
    }

    /// The place of the tokens read since `start`.
    pub fn since(&self, start: usize) -> Place {
        self.place_at(start).through(&self.place_at(self.position.saturating_sub(1).max(start)))
    }

    /// Runs `read`, and goes back to where it began if it fails.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.position;
        read(self).or_else(|| {
            self.position = start;
            None
        })
    }

    fn failure_here(&mut self) -> Option<&mut Failure> {
        if self.position > self.failure.at {
            self.failure = Failure { at: self.position, ..Failure::default() };
        }
        (self.position == self.failure.at).then_some(&mut self.failure)
    }

    /// Fails, noting that `what` could have come next.
    pub fn expected<T>(&mut self, what: &str) -> Option<T> {
        let example = self.example;
        let failure = self.failure_here()?;
        if !failure.expected.iter().any(|it| it == what) {
            failure.expected.push(what.to_owned());
        }
        if !example.is_empty() && !failure.examples.contains(&example) {
            failure.examples.push(example);
        }
        None
    }

    /// Fails with a message of its own.
    pub fn refuse<T>(&mut self, diagnostic: Diagnostic) -> Option<T> {
        self.failure_here()?.refusal.get_or_insert(diagnostic);
        None
    }

    /// Reads a phrase such as `stay|stays in`, in which `|` separates the spellings of a word.
    pub fn words(&mut self, phrase: &'static str) -> Option<()> {
        self.attempt(|cursor| phrase.split(' ').try_for_each(|word| cursor.word(word)))
    }

    fn word(&mut self, spellings: &'static str) -> Option<()> {
        if self.peek_ident().is_some_and(|found| spellings.split('|').any(|it| it == found)) {
            self.position += 1;
            return Some(());
        }
        self.failure_here()?.words.extend(spellings.split('|'));
        self.expected(&format!("`{}`", spellings.split('|').next().unwrap_or(spellings)))
    }

    /// Reads `phrase` if it comes next.
    pub fn takes(&mut self, phrase: &'static str) -> bool {
        self.words(phrase).is_some()
    }

    /// Reads one of the phrases, and gives its meaning.
    pub fn one_of<T: Copy>(&mut self, choices: &[(&'static str, T)]) -> Option<T> {
        choices.iter().find(|(phrase, _)| self.takes(phrase)).map(|&(_, meaning)| meaning)
    }

    /// Reads `punct` if it comes next.
    pub fn takes_punct(&mut self, punct: char) -> bool {
        let found = self.peek().is_some_and(|token| is_punct(token, punct));
        self.position += usize::from(found);
        found
    }

    /// Reads `..` or `..=` if it comes next.
    pub fn takes_dots(&mut self) -> bool {
        let both = |cursor: &mut Self| cursor.takes_punct('.') && cursor.takes_punct('.');
        let found = self.attempt(|cursor| both(cursor).then_some(())).is_some();
        if found {
            self.takes_punct('=');
        }
        found
    }

    /// Reads one token, if `convert` accepts its text.
    pub fn token<T>(&mut self, what: &str, convert: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = match self.peek() {
            Some(token @ (TokenTree::Ident(_) | TokenTree::Literal(_))) => Some(token.to_string()),
            _ => None,
        };
        let Some(value) = text.as_deref().and_then(convert) else { return self.expected(what) };
        self.position += 1;
        Some(value)
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<u16>) -> Option<u16> {
        let start = self.position;
        self.skip_number()?;
        self.number_at(start, what, range)
    }

    pub fn skip_number(&mut self) -> Option<()> {
        self.token("a number", |text| text.starts_with(|c: char| c.is_ascii_digit()).then_some(()))
    }

    /// The value of a number that was skipped.
    pub fn number_at(&mut self, at: usize, what: &str, range: RangeInclusive<u16>) -> Option<u16> {
        let number = self.tokens[at].to_string().parse().ok();
        number.filter(|number| range.contains(number)).or_else(|| {
            let message = format!("{what} must be from {} to {}", range.start(), range.end());
            self.refuse_at(at, message)
        })
    }

    /// Fails with a message about the token with this index.
    pub fn refuse_at<T>(&mut self, at: usize, message: impl Into<String>) -> Option<T> {
        self.refuse(Diagnostic::error(&self.place_at(at), message))
    }

    pub fn string(&mut self, what: &str) -> Option<Text> {
        let start = self.position;
        let Some(text) = self.peek().and_then(string_value) else { return self.expected(what) };
        self.position += 1;
        Some(Text { text, place: self.since(start) })
    }

    pub fn group(&mut self, delimiter: Delimiter, what: &str) -> Option<&'a Group> {
        match self.peek() {
            Some(TokenTree::Group(group)) if group.delimiter() == delimiter => {
                self.position += 1;
                Some(group)
            }
            _ => self.expected(what),
        }
    }

    /// Succeeds at the end of the statement.
    pub fn end(&mut self) -> Option<()> {
        if self.peek().is_none() { Some(()) } else { self.expected("`;`") }
    }

    /// The furthest token at which a form failed.
    pub fn reached(&self) -> usize {
        self.failure.at
    }

    /// The error for a statement that no form could read. `start` is where the forms began.
    pub fn into_error(self, start: usize) -> Diagnostic {
        let place = self.place_at(self.failure.at);
        let before = self.place_at(self.failure.at.saturating_sub(1));
        let Failure { at, expected, words, examples, refusal } = self.failure;
        if let Some(refusal) = refusal {
            return refusal;
        }
        if expected.iter().any(|it| it == "`;`") && starts_line(self.tokens, at) {
            return Diagnostic::error(&before, "expected `;` after this");
        }
        let found = self.tokens.get(at).map(describe);
        let is_vague = expected.len() > MAX_LISTED;
        let message = match &found {
            Some(found) if is_vague && at == start => format!("no statement begins with {found}"),
            Some(found) if is_vague => format!("no statement goes on with {found} here"),
            Some(found) => format!("expected {}, found {found}", alternatives(&expected)),
            None if is_vague => "this statement is not finished".to_owned(),
            None => format!("expected {} after this", alternatives(&expected)),
        };
        let error = Diagnostic::error(&place, message);
        let written: Vec<String> = self.tokens.iter().map(ToString::to_string).collect();
        let rest = &written[at.min(written.len())..];
        let is_slip = |_: &&String| at > start || are_known(&rest[1..]) && !is_word(&rest[0]);
        if let Some(word) = rest.first().filter(is_slip).and_then(|it| near_miss(it, words)) {
            return error.help(format!("did you mean `{word}`?"));
        }
        // Where one statement lacks a value, it is the one that is meant, whatever stands there.
        let lacks_value = examples.len() == 1 && expected.iter().any(|it| !it.starts_with('`'));
        let is_alphabetic =
            rest.first().is_some_and(|it| it.bytes().all(|it| it.is_ascii_alphabetic()));
        let is_reworded = is_alphabetic && !lacks_value && is_statement(self.example);
        let help = match translation(rest).filter(|_| is_vague || is_reworded) {
            Some(help) => Some(help.to_owned()),
            None if is_reworded => Some(rewording(&written)),
            None => nearest_examples(&written, &examples),
        };
        help.into_iter().fold(error, Diagnostic::help)
    }
}

/// Whether the token at `index` is on a later line than the one before.
pub(super) fn starts_line(tokens: &[TokenTree], index: usize) -> bool {
    let pair = index.checked_sub(1).and_then(|before| tokens.get(before..=index));
    pair.is_some_and(|pair| pair[1].span().start().line > pair[0].span().end().line)
}

/// Past this many alternatives, a list is no help.
const MAX_LISTED: usize = 7;

/// The contents of a string literal.
pub(super) fn string_value(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    let text = literal.to_string();
    if !text.starts_with(['"', 'r']) || !text.ends_with(['"', '#']) {
        return None;
    }
    match syn::Lit::new(literal.clone()) {
        syn::Lit::Str(string) => Some(string.value()),
        _ => None,
    }
}

fn describe(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(group) => match group.delimiter() {
            Delimiter::Brace => "`{`".to_owned(),
            Delimiter::Bracket => "`[`".to_owned(),
            Delimiter::Parenthesis | Delimiter::None => "`(`".to_owned(),
        },
        _ if string_value(token).is_some() => "a string".to_owned(),
        _ => format!("`{}`", token.to_string().chars().take(40).collect::<String>()),
    }
}
