//! Compiles the declarations of a Rust source file without rustc.

use std::fmt::{self, Write};
use std::ops::Range;
use std::rc::Rc;

use proc_macro2::{Group, Span, TokenStream, TokenTree};

use crate::check::Checked;
use crate::declaration::{Base, Declaration};
use crate::diagnostic::{Diagnostic, Place, Severity, has_errors, near_miss};
use crate::expand::variant_items;
use crate::family::{Compiled, Family, Heritage, Parent};
use crate::parse::parse_declarations;
use crate::rules::Rules;

/// The most characters of a source line that a report repeats.
const MAX_LINE: usize = 160;

/// The `variant!` invocations of one file, checked. It displays as its errors and warnings, each
/// with its file, line and a caret.
pub struct Source {
    path: String,
    text: String,
    variants: Vec<(Declaration, Rc<Compiled>)>,
    diagnostics: Vec<Diagnostic>,
}

impl Source {
    /// Checks `text`, which reports call `path`. Bases are looked for in it, and then in the source
    /// files of `catalogue`.
    #[must_use]
    pub fn check(path: &str, text: &str, catalogue: &[&str]) -> Source {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let (mut members, mut diagnostics) = declarations(text);
        let own = members.len();
        if members.iter().any(|member| member.base.is_some()) {
            members.extend(catalogue.iter().flat_map(|text| declarations(text).0));
        }
        let parents = (0..members.len()).map(|index| parent(&members, index, own)).collect();
        let mut family = Family::new(&members, parents);
        let variants: Vec<_> =
            (0..own).map(|it| (members[it].clone(), family.compile(it))).collect();
        diagnostics.extend(variants.iter().flat_map(|(_, it)| it.checked.diagnostics.clone()));
        diagnostics.sort_by_key(|diagnostic| diagnostic.place.first.start());
        Source { path: path.to_owned(), text: text.to_owned(), variants, diagnostics }
    }

    /// Whether rustc would refuse a declaration.
    #[must_use]
    pub fn has_errors(&self) -> bool {
        has_errors(&self.diagnostics)
    }

    /// The line of the first error, and the first line of its message.
    #[must_use]
    pub fn first_error(&self) -> Option<(usize, String)> {
        let error = self.diagnostics.iter().find(|it| it.severity == Severity::Error)?;
        Some((error.place.first.start().line, error.text().lines().next()?.to_owned()))
    }

    /// The type name and rules of each variant without errors.
    pub fn rules(&self) -> impl Iterator<Item = (String, &Rules)> {
        self.checked()
            .filter_map(|(it, checked)| Some((it.name.to_string(), checked.rules.as_ref()?)))
    }

    /// The generated code of the variants without errors, formatted.
    #[must_use]
    pub fn expand(&self) -> String {
        let betza = syn::parse_quote!(betza);
        let sound = self.checked().filter(|(_, checked)| checked.rules.is_some());
        let code: TokenStream =
            sound.map(|(it, checked)| variant_items(it, checked, &betza)).collect();
        // Only an attribute of the user's own could fail to parse.
        syn::parse2(code.clone()).map_or_else(|_| code.to_string(), |it| prettyplease::unparse(&it))
    }

    fn checked(&self) -> impl Iterator<Item = (&Declaration, &Checked)> {
        self.variants.iter().map(|(declaration, compiled)| (declaration, &compiled.checked))
    }

    fn render(&self, diagnostic: &Diagnostic, out: &mut impl Write) -> fmt::Result {
        let (start, end) = (diagnostic.place.first.start(), diagnostic.place.last.end());
        let line = self.text.lines().nth(start.line.saturating_sub(1)).unwrap_or("");
        let last = if end.line == start.line { end.column } else { line.chars().count() };
        let (shown, carets) = excerpt(line, start.column..last);
        let text = diagnostic.text();
        let mut lines = text.lines();
        let label = if diagnostic.severity == Severity::Error { "error" } else { "warning" };
        let margin = " ".repeat(start.line.to_string().len());
        writeln!(out, "{label}: {}", lines.next().unwrap_or(""))?;
        writeln!(out, "{margin}--> {}:{}:{}", self.path, start.line, start.column + 1)?;
        writeln!(out, "{margin} |\n{} | {shown}\n{margin} | {carets}", start.line)?;
        for line in lines {
            writeln!(out, "{margin} {} {line}", if line.starts_with(' ') { ' ' } else { '=' })?;
        }
        writeln!(out)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostics.iter().try_for_each(|diagnostic| self.render(diagnostic, f))
    }
}

/// The type name and rules of each variant in `text`, whose bases may be in `catalogue`.
///
/// # Errors
/// The rendered diagnostics, if any is an error.
pub fn read_rules(text: &str, catalogue: &[&str]) -> Result<Vec<(String, Rules)>, String> {
    let source = Source::check("<source>", text, catalogue);
    if source.has_errors() {
        return Err(source.to_string());
    }
    Ok(source.rules().map(|(name, rules)| (name, rules.clone())).collect())
}

/// The part of `line` around `columns`, and carets to go under it.
fn excerpt(line: &str, columns: Range<usize>) -> (String, String) {
    let skipped = if columns.start > MAX_LINE / 4 * 3 { columns.start - MAX_LINE / 2 } else { 0 };
    let shown = line.chars().skip(skipped).take(MAX_LINE);
    let indent = columns.start - skipped;
    (
        shown.map(|it| if it.is_control() { ' ' } else { it }).collect(),
        " ".repeat(indent) + &"^".repeat(columns.len().clamp(1, MAX_LINE - indent)),
    )
}

fn declarations(text: &str) -> (Vec<Declaration>, Vec<Diagnostic>) {
    let tokens: TokenStream = match text.parse() {
        Ok(tokens) => tokens,
        Err(error) => return (Vec::new(), vec![not_tokens(error.span())]),
    };
    let (mut declarations, mut errors) = (Vec::new(), Vec::new());
    for group in invocations(tokens) {
        let (found, faults) = parse_declarations(group.stream(), group.span());
        declarations.extend(found);
        errors.extend(faults);
    }
    (declarations, errors)
}

fn not_tokens(span: Span) -> Diagnostic {
    Diagnostic::error(&Place::at(span), "this is not valid Rust text")
        .help("close every bracket and string; a spec or ID that is not Rust tokens needs quotes")
}

/// The arguments of each `variant!`, at any depth but outside macro definitions.
fn invocations(tokens: TokenStream) -> Vec<Group> {
    let (mut found, mut open) = (Vec::new(), vec![tokens.into_iter()]);
    let mut recent = [String::new(), String::new(), String::new()];
    while let Some(innermost) = open.last_mut() {
        let token = innermost.next();
        let mut text = String::new();
        match (token, recent.each_ref().map(String::as_str)) {
            (Some(TokenTree::Group(group)), [_, "variant", "!"]) => found.push(group),
            (Some(TokenTree::Group(_)), ["macro_rules", "!", _]) => {}
            (Some(TokenTree::Group(group)), _) => open.push(group.stream().into_iter()),
            (Some(token), _) => text = token.to_string(),
            (None, _) => drop(open.pop()),
        }
        recent.rotate_left(1);
        recent[2] = text;
    }
    found
}

/// Finds a base by its name: the nearest before in the same file, one after, or the catalogue's.
/// The first `own` of `members` are the file's.
fn parent(members: &[Declaration], index: usize, own: usize) -> Parent {
    let Some(base) = &members[index].base else { return Parent::Given(Heritage::default()) };
    let in_catalogue = index >= own || base.path.to_string().contains("betza_variants");
    let in_file = (0..index).rev().chain(index + 1..own).filter(|_| !in_catalogue);
    let itself = Some(index).filter(|_| base.is_bare);
    let mut candidates = in_file.chain(own..members.len()).chain(itself);
    match candidates.find(|&other| members[other].name == base.name) {
        Some(other) => Parent::Member(other),
        None => Parent::Missing(unknown_base(members, base)),
    }
}

fn unknown_base(members: &[Declaration], base: &Base) -> Diagnostic {
    let names: Vec<String> = members.iter().map(|member| member.name.to_string()).collect();
    let message = format!("no variant `{}` is in this file or in the catalogue", base.name);
    let error = Diagnostic::error(&base.place, message);
    match near_miss(&base.name, names.iter().map(String::as_str)).filter(|&it| it != base.name) {
        Some(guess) => error.help(format!("did you mean `{guess}`?")),
        None => error.help("a base in another file can only be checked by building"),
    }
}
