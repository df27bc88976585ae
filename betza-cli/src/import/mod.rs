//! From a Fairy-Stockfish `variants.ini` to `variant!` declarations.
//!
//! [`ini`] splits the file, [`lineage`] gives each section its [`settings`], [`translate`] turns those
//! into statements, and the compiler checks the result. Nothing that is printed is copied from the
//! file: names are reduced to plain letters and digits, and the rest is written from parsed values.

mod declaration;
mod game;
mod ini;
mod lineage;
mod moves;
mod options;
mod piece_type;
mod refusal;
mod script;
mod settings;
mod spelling;
mod start;
mod translate;
mod value;

use std::collections::BTreeSet;

use crate::input::{quoted, suggestion};
use declaration::Names;
use lineage::Lineage;

/// The most sections that a file may have.
const MAX_SECTIONS: usize = 10_000;

/// A line of the file, and something to say about it.
pub(crate) type Remark = (usize, String);

#[derive(Debug, Default)]
pub(crate) struct Import {
    /// A `variant!` invocation for each variant that is imported.
    pub declarations: Vec<String>,
    /// Why each of the others is not.
    pub refusals: Vec<Remark>,
    pub warnings: Vec<Remark>,
}

/// Imports the sections of `text` that are called `names`, or all of them.
///
/// # Errors
/// If the file has no sections or too many, or lacks one of `names`.
pub(crate) fn import(text: &str, names: &[String]) -> Result<Import, String> {
    let (sections, stray) = ini::parse(text);
    if sections.is_empty() || sections.len() > MAX_SECTIONS {
        return Err(format!(
            "expected from 1 to {MAX_SECTIONS} sections such as `[orchard:chess]`"
        ));
    }
    let known = || sections.iter().map(|section| section.name);
    if let Some(name) = names.iter().find(|&name| known().all(|known| known != name)) {
        return Err(format!("no section is called {}{}", quoted(name), suggestion(name, known())));
    }
    let (mut import, mut lineage, mut taken) = (Import::default(), Lineage::new(), BTreeSet::new());
    let ignored = |it: ini::Entry<'_>| {
        (it.line, format!("{} is in no section, and is ignored", quoted(it.key)))
    };
    import.warnings.extend(stray.map(ignored));
    for section in &sections {
        let settings = lineage.add(section);
        if !names.is_empty() && names.iter().all(|name| name != section.name) {
            continue;
        }
        let own_names = Names::new(section.name, &mut taken);
        let shown = quoted(section.name);
        match settings.and_then(|settings| declaration::write(&own_names, &settings)) {
            Ok((declaration, omissions)) => {
                import.declarations.push(declaration);
                let warn = |(line, omission)| (line, format!("{shown} goes without {omission}"));
                import.warnings.extend(omissions.into_iter().map(warn));
            }
            Err(it) => {
                import.refusals.push((it.line, format!("{shown} is not imported: {}", it.cause)))
            }
        }
    }
    Ok(import)
}

#[cfg(test)]
mod tests;
