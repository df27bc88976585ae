//! From a Fairy-Stockfish `variants.ini` to `variant!` declarations.
//!
//! [`ini`] splits the file, [`lineage`] gives each section its [`settings`], [`translate`] turns
//! those into statements, and the compiler checks the result. Nothing that is printed is copied
//! from the file: names are reduced to plain letters and digits, and the rest is written from
//! parsed values.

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
use ini::{Entry, Section};
use lineage::Lineage;
use refusal::Refusal;
use settings::Settings;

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

impl Import {
    fn add(&mut self, section: &Section<'_>, names: &Names, settings: Result<Settings, Refusal>) {
        let shown = quoted(section.name);
        for Entry { key, line, .. } in &section.blanks {
            let text = format!("{} has no value, and is ignored; `-` stands for none", quoted(key));
            self.warnings.push((*line, text));
        }
        match settings.and_then(|settings| declaration::write(names, &settings)) {
            Ok((declaration, omissions)) => {
                self.declarations.push(declaration);
                let warn = |(line, omission)| (line, format!("{shown} goes without {omission}"));
                self.warnings.extend(omissions.into_iter().map(warn));
            }
            Err(Refusal { line, cause }) => {
                self.refusals.push((line, format!("{shown} is not imported: {cause}")));
            }
        }
    }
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
    let ignored =
        |it: Entry<'_>| (it.line, format!("{} is in no section, and is ignored", quoted(it.key)));
    import.warnings.extend(stray.map(ignored));
    for section in &sections {
        let settings = lineage.add(section);
        if !names.is_empty() && names.iter().all(|name| name != section.name) {
            continue;
        }
        import.add(section, &Names::new(section.name, &mut taken), settings);
    }
    Ok(import)
}

#[cfg(test)]
mod tests;
