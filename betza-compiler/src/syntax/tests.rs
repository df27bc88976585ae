use proc_macro2::Span;

use super::*;

fn parse(text: &str) -> Statement {
    let mut parsed = parse_bodies(&[text.parse().unwrap()], &Place::at(Span::call_site()));
    assert!(parsed.errors.is_empty(), "{text}: {}", parsed.errors[0].text());
    assert_eq!(parsed.statements.len(), 1, "{text}");
    parsed.statements.remove(0)
}

#[test]
fn each_example_is_read_by_its_own_form() {
    for &(example, read) in forms::FORMS {
        let tokens = flatten(example.trim_end_matches(';').parse().unwrap());
        let mut cursor = Cursor::new(&tokens, None);
        phrase::side(&mut cursor);
        let clause = read(&mut cursor).filter(|_| cursor.end().is_some()).expect(example);
        assert_eq!(clause.topic, parse(example).topic, "{example}");
    }
}

#[test]
fn each_topic_can_be_removed_by_its_noun() {
    for &topic in Topic::ALL {
        let subject = match topic {
            Topic::Board | Topic::Start => continue,
            Topic::Piece => "B",
            Topic::Region => "palace",
            _ => "",
        };
        assert_eq!(parse(&format!("no {} {subject};", topic.noun())).topic, topic);
    }
}

#[test]
fn the_manual_has_an_example_of_each_topic() {
    let mut missing = Topic::ALL.to_vec();
    for row in include_str!("../../../docs/declarations.md").lines() {
        let ["", example, noun, _, ""] = row.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            continue;
        };
        if example.starts_with('`') {
            let topic = parse(example.trim_matches('`')).topic;
            assert_eq!(
                noun,
                format!("{}{}", topic.noun(), if topic.is_sided() { "" } else { " *" })
            );
            missing.retain(|&other| other != topic);
        }
    }
    assert_eq!(missing, []);
}
