//! Writes a variant's statements as Rust source, and has the compiler check it.

use std::collections::BTreeSet;

use betza_compiler::Source;

use super::Remark;
use super::game::Roster;
use super::piece_type::PieceType;
use super::refusal::Refusal;
use super::script::Statement;
use super::settings::Settings;
use super::translate::{omissions, translate};

/// The longest name that is kept.
const MAX_NAME: usize = 64;

/// What a section is called in Rust and on the command line.
pub(super) struct Names {
    type_name: String,
    command: String,
}

impl Names {
    /// The names for `section`. A number is added if the type's name is among `taken`.
    pub fn new(section: &str, taken: &mut BTreeSet<String>) -> Names {
        let is_kept = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        let short: String = section.chars().take(MAX_NAME).collect();
        let words: Vec<&str> = short.split(|c| !is_kept(c)).filter(|it| !it.is_empty()).collect();
        let mut command = words.join("-");
        let parts = command.split(['-', '_']).filter(|part| !part.is_empty());
        let mut stem: String = parts.map(|part| part[..1].to_uppercase() + &part[1..]).collect();
        if stem.is_empty() {
            command = "variant".to_owned();
        }
        if stem == "Self" || !stem.starts_with(char::is_alphabetic) {
            stem.insert_str(0, "Variant");
        }
        let suffixes =
            std::iter::once(String::new()).chain((2..).map(|number: u32| number.to_string()));
        let mut free = suffixes.filter(|suffix| taken.insert(format!("{stem}{suffix}")));
        let suffix = free.next().unwrap_or_default();
        Names { type_name: stem + &suffix, command: command + &suffix }
    }
}

/// The invocation that declares the variant, and what it goes without.
pub(super) fn write(names: &Names, settings: &Settings) -> Result<(String, Vec<Remark>), Refusal> {
    let inherited = omissions(settings).into_iter();
    let mut omitted: Vec<Remark> =
        inherited.map(|(origin, rule)| (origin.line, format!("{rule}, {origin}"))).collect();
    let refusal = match checked(names, settings, Roster::Full, &omitted) {
        Ok(source) => return Ok((source, omitted)),
        Err(refusal) => refusal,
    };
    // A piece that no game can bring about need not stand in the way.
    omitted.push((
        refusal.line,
        "the pieces that never come into play, since one cannot be expressed".to_owned(),
    ));
    checked(names, settings, Roster::InPlay, &omitted).map(|source| (source, omitted))
}

fn checked(
    names: &Names,
    settings: &Settings,
    roster: Roster,
    omitted: &[Remark],
) -> Result<String, Refusal> {
    let Names { type_name, command } = names;
    let mut statements = translate(settings, roster)?;
    if *command != type_name.to_lowercase() {
        statements
            .insert(0, Statement { text: format!("name \"{command}\""), option: String::new() });
    }
    let mut lines = vec!["betza::variant! {".to_owned()];
    lines.push(format!("    /// The variant `{command}`, imported from Fairy-Stockfish."));
    for (_, omission) in omitted {
        lines.extend(["    ///".to_owned(), format!("    /// It goes without {omission}.")]);
    }
    lines.push(format!("    pub {type_name} {{"));
    let first_line = lines.len() + 1;
    lines.extend(statements.iter().map(|Statement { text, .. }| match text.chars().last() {
        None => String::new(),
        Some('}') => format!("        {text}"),
        Some(_) => format!("        {text};"),
    }));
    let source = lines.join("\n") + "\n    }\n}\n";
    let Some((line, message)) = Source::check("", &source, &[]).first_error() else {
        return Ok(source);
    };
    let statement = line.checked_sub(first_line).and_then(|index| statements.get(index));
    let option = statement.map_or("startFen", |statement| &statement.option);
    let piece = PieceType::all().find(|piece| piece.option() == option);
    let piece = piece.and_then(|piece| settings.pieces.get(&piece));
    Err(piece.map_or_else(|| settings.origin(option), |piece| piece.origin.clone()).refuse(message))
}
