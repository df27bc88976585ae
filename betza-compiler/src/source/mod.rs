//! Compiles the declarations of a Rust source file without rustc.

mod bases;
mod invocations;
mod modules;
mod report;

use std::fmt;
use std::rc::Rc;

use betza_runtime::__private::{is_same_name, without_mark};
use proc_macro2::TokenStream;

pub use self::report::Remark;
use self::report::Report;
use crate::check::Checked;
use crate::expand::variant_items;
use crate::family::{Compiled, Family};
use crate::rules::Rules;
use crate::syntax::declaration::Declaration;
use crate::syntax::parse_declarations;
use crate::work::Work;

/// The most variants that a file may declare.
const MAX_VARIANTS: usize = 1000;

/// Checking stops at this many errors and warnings.
const MAX_REPORTS: usize = 1000;

/// The `variant!` invocations of one file, checked. It displays as its errors and warnings, each
/// with its file, line and a caret.
pub struct Source {
    path: String,
    variants: Vec<(Declaration, Rc<Compiled>)>,
    /// In the order of the text.
    reports: Vec<Report>,
}

impl Source {
    /// The most bytes that a file may have.
    pub const MAX_BYTES: usize = invocations::MAX_FILE_BYTES;

    /// Checks `text`, which reports call `path`. Bases are looked for in it, and then in the source
    /// files of `catalogue`.
    ///
    /// A file may have 16 MiB and a million lines. Its invocations may have 1 MiB and 1,000 variants
    /// together. Past these limits it has an error.
    #[must_use]
    pub fn check(path: &str, text: &str, catalogue: &[&str]) -> Source {
        let text = without_mark(text);
        let (found, mut reports) = declarations(text);
        let (offsets, mut members): (Vec<usize>, Vec<Declaration>) = found.into_iter().unzip();
        let own = members.len();
        if members.iter().any(|member| member.base.is_some()) {
            members.extend(catalogue.iter().flat_map(|text| declarations(text).0).map(|it| it.1));
        }
        let parents = bases::parents(&members, &offsets, text);
        let (mut family, mut variants) = (Family::new(&members, parents), Vec::new());
        for (index, member) in members[..own].iter().enumerate().take_while(|_| !Work::is_spent()) {
            if reports.len() >= MAX_REPORTS {
                let message = format!("checking stops here, after {MAX_REPORTS} reports");
                reports.push(Report::error(member.name.span().start(), message));
                break;
            }
            let compiled = family.compile(index);
            reports.extend(compiled.checked.diagnostics.iter().map(Report::from));
            variants.push((member.clone(), compiled));
        }
        report::quote_lines(&mut reports, text);
        Source { path: path.to_owned(), variants, reports }
    }

    /// Whether rustc would refuse a declaration.
    #[must_use]
    pub fn has_errors(&self) -> bool {
        self.reports.iter().any(Report::is_error)
    }

    /// Whether there is an error or a warning.
    #[must_use]
    pub fn has_reports(&self) -> bool {
        !self.reports.is_empty()
    }

    /// The errors and warnings, in the order of the text.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.reports.iter().map(Report::remark)
    }

    /// Frees the texts that this thread has read. Every `Source` of the thread must have been dropped.
    pub fn forget_texts() {
        proc_macro2::extra::invalidate_current_thread_spans();
    }

    /// The line of the first error, and the first line of its message.
    #[must_use]
    pub fn first_error(&self) -> Option<(usize, String)> {
        let error = self.reports.iter().find(|report| report.is_error())?;
        Some((error.line(), error.headline().to_owned()))
    }

    /// The type name and rules of each variant without errors.
    pub fn rules(&self) -> impl Iterator<Item = (String, &Rules)> {
        self.checked()
            .filter_map(|(it, checked)| Some((it.name.to_string(), checked.rules.as_ref()?)))
    }

    /// The generated code of the variants without errors, formatted.
    #[must_use]
    pub fn expand(&self) -> String {
        self.expansions().collect()
    }

    /// The same, one variant at a time.
    pub fn expansions(&self) -> impl Iterator<Item = String> {
        let sound = self.checked().filter(|(_, checked)| checked.rules.is_some());
        sound.map(|(declaration, checked)| {
            let code: TokenStream = variant_items(declaration, checked, &syn::parse_quote!(betza));
            // Only an attribute of the user's own could fail to parse.
            let file = syn::parse2(code.clone());
            file.map_or_else(|_| code.to_string(), |file| prettyplease::unparse(&file))
        })
    }

    fn checked(&self) -> impl Iterator<Item = (&Declaration, &Checked)> {
        self.variants.iter().map(|(declaration, compiled)| (declaration, &compiled.checked))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reports.iter().try_for_each(|report| report.write(&self.path, f))
    }
}

/// Which of `variants`, each a type name and its rules, a user means by `name`. A variant's own name
/// comes first, then that name spelled otherwise, then type names and aliases.
pub fn position_named<'a>(
    variants: impl Iterator<Item = (impl AsRef<str>, &'a Rules)>,
    name: &str,
) -> Option<usize> {
    let distance = |(type_name, rules): (&str, &Rules)| {
        let own = rules.description.name();
        let is_other = is_same_name(type_name, name) || rules.description.is_called(name);
        [own == name, is_same_name(own, name), is_other].iter().position(|&fits| fits)
    };
    let fitting = variants.enumerate().filter_map(|(index, (type_name, rules))| {
        Some((distance((type_name.as_ref(), rules))?, index))
    });
    fitting.min().map(|(_, index)| index)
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

/// The declarations in `text` that can be read, each with the offset of its invocation, and an error for
/// each of the others.
fn declarations(text: &str) -> (Vec<(usize, Declaration)>, Vec<Report>) {
    let (offsets, groups): (Vec<usize>, Vec<_>) = match invocations::find(text) {
        Ok(found) => found.into_iter().unzip(),
        Err(report) => return (Vec::new(), vec![report]),
    };
    if let Some(surplus) = groups.iter().flat_map(invocations::bodies).nth(MAX_VARIANTS) {
        let message = format!("a file may declare at most {MAX_VARIANTS} variants");
        return (Vec::new(), vec![Report::error(surplus.start(), message)]);
    }
    let (mut declarations, mut reports) = (Vec::new(), Vec::new());
    for (offset, group) in offsets.into_iter().zip(groups) {
        let (found, faults) = parse_declarations(group.stream(), group.span());
        declarations.extend(found.into_iter().map(|declaration| (offset, declaration)));
        let room = MAX_REPORTS.saturating_sub(reports.len());
        reports.extend(faults.iter().take(room).map(Report::from));
    }
    (declarations, reports)
}
