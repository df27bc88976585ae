//! Writes a variant's statements as Rust source, and has the compiler check it.

use betza_compiler::Source;

use crate::error::Warning;
use crate::game::Roster;
use crate::ini::Section;
use crate::names::Names;
use crate::origin::Fault;
use crate::piece_type::PieceType;
use crate::script::{Omission, Script, Statement};
use crate::settings::Settings;
use crate::translate::translate;
use betza_compiler::phrases::quoted;

/// One imported variant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// The section's name, as the file has it.
    pub section: String,
    /// The variant's name in commands and protocols.
    pub name: String,
    /// The name of the type that it declares.
    pub type_name: String,
    /// A `betza::variant!` invocation that extends no other variant, and has passed the compiler's
    /// check.
    pub text: String,
    /// The section's doubtful lines, and the rules that the declaration goes without.
    pub warnings: Vec<Warning>,
}

pub(crate) fn write(
    section: &Section<'_>,
    names: Names,
    settings: &Settings,
) -> Result<Declaration, Fault> {
    let full = translate(settings, Roster::Full).and_then(|it| checked(&names, settings, it));
    // A piece that no game can bring about need not stand in the way.
    let (text, omissions) = full.or_else(|fault| {
        let mut script = translate(settings, Roster::InPlay)?;
        let rule = "the pieces that never come into play, since one cannot be expressed".into();
        script.omissions.push(Omission { line: fault.line, rule });
        checked(&names, settings, script)
    })?;
    let omitted = omissions.into_iter().map(|Omission { line, rule }| Warning {
        line,
        message: format!("{} goes without {rule}", quoted(section.name)),
    });
    Ok(Declaration {
        section: section.name.to_owned(),
        name: names.command,
        type_name: names.type_name,
        text,
        warnings: section.warnings().chain(omitted).collect(),
    })
}

/// The invocation that `script` makes, and what it goes without.
fn checked(
    names: &Names,
    settings: &Settings,
    script: Script,
) -> Result<(String, Vec<Omission>), Fault> {
    let (Names { type_name, command }, Script { mut statements, omissions, .. }) = (names, script);
    if *command != type_name.to_lowercase() {
        statements
            .insert(0, Statement { text: format!("name \"{command}\""), option: String::new() });
    }
    let mut lines = vec!["betza::variant! {".to_owned()];
    lines.push(format!("    /// The variant `{command}`, imported from Fairy-Stockfish."));
    for Omission { rule, .. } in &omissions {
        lines.extend(["    ///".to_owned(), format!("    /// It goes without {rule}.")]);
    }
    lines.push(format!("    pub {type_name} {{"));
    let first_line = lines.len() + 1;
    lines.extend(statements.iter().map(|Statement { text, .. }| match text.chars().last() {
        None => String::new(),
        Some('}') => format!("        {text}"),
        Some(_) => format!("        {text};"),
    }));
    let closed = |lines: &[String]| lines.join("\n") + "\n    }\n}\n";
    let checked = Source::check("", &closed(&lines), &[]);
    let Some((line, message)) = checked.first_error() else {
        // An option may be inherited by a game in which it never applies, which is no fault of the file.
        lines.extend(checked.has_reports().then(|| "        no warnings;".to_owned()));
        return Ok((closed(&lines), omissions));
    };
    let statement = line.checked_sub(first_line).and_then(|index| statements.get(index));
    let option = statement.map_or("startFen", |statement| &statement.option);
    let piece = PieceType::all().find(|piece| piece.option() == option);
    let piece = piece.and_then(|piece| settings.pieces.get(&piece));
    Err(piece.map_or_else(|| settings.origin(option), |piece| piece.origin.clone()).refuse(message))
}
