//! What an editor shows of a text as it is typed.

use betza::load::Definitions;
use betza_compiler::Remark;
use betza_import::Config;

use crate::library::{definitions, is_ini};
use crate::loadable::type_called;
use crate::{Library, Variant};

/// What messages call the text.
const PATH: &str = "the text";

/// A text, reviewed.
#[derive(Debug, Default)]
pub struct Draft {
    /// The names of its variants.
    pub names: Vec<String>,
    /// The one that was asked for if the text has it, or else its last. `None` if that has an error.
    pub variant: Option<Variant>,
    /// Its errors and warnings. Of a `variants.ini`, only those of that variant.
    pub remarks: Vec<Remark>,
}

/// Reviews `text`, which holds declarations or is a `variants.ini`.
pub fn review(text: &str, wanted: Option<&str>) -> Draft {
    let mut draft = Draft::default();
    let loaded = definitions(PATH, text).and_then(|definitions| {
        draft.names = definitions.names().map(String::from).collect();
        let index = draft.names.iter().position(|name| Some(name.as_str()) == wanted);
        let index = index.unwrap_or(draft.names.len() - 1);
        if is_ini(text) {
            draft.remarks = section_remarks(text, index);
        }
        Library::shared().from_text(PATH, text, Some(&draft.names[index]))
    });
    if !is_ini(text) && !loaded.as_ref().is_ok_and(|it| it.warnings().is_empty()) {
        draft.remarks =
            Definitions::remarks(PATH, text, betza_variants::SOURCES).unwrap_or_default();
    }
    match loaded {
        Ok(variant) => draft.variant = Some(variant),
        Err(_) if draft.remarks.iter().any(|remark| remark.is_error) => {}
        Err(error) => draft.remarks.push(on_line(text, 1, true, &error)),
    }
    draft
}

/// A text to begin from, whose variant extends the one that comes with betza as `name`.
pub fn heir_of(name: &str) -> String {
    match type_called(name) {
        Some(base) => format!("variant! {{\n    Mine: {base} {{\n        \n    }}\n}}\n"),
        None => format!("[mine:{name}]\n"),
    }
}

fn section_remarks(text: &str, index: usize) -> Vec<Remark> {
    match Config::parse(text).ok().and_then(|config| config.import_at(index)) {
        Some(Ok(declaration)) => declaration
            .warnings
            .iter()
            .map(|it| on_line(text, it.line, false, &it.message))
            .collect(),
        Some(Err(refusal)) => vec![on_line(text, refusal.line, true, &refusal.cause)],
        None => Vec::new(),
    }
}

fn on_line(text: &str, line: usize, is_error: bool, cause: &dyn ToString) -> Remark {
    let length = text.lines().nth(line.saturating_sub(1)).map_or(0, |it| it.chars().count());
    Remark { is_error, start: (line, 0), end: (line, length), text: cause.to_string() }
}
