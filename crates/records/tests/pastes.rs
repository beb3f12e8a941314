//! Collections of awkward text, each with the games that it holds.

use serde_json::Value;

/// The games' moves, joined by ` | `, or the first refusal.
fn games(text: &str) -> Result<String, records::Refusal> {
    let moves = records::read(text)?.into_iter().map(|game| Ok(game?.moves.to_string()));
    moves.collect::<Result<Vec<_>, _>>().map(|games| games.join(" | "))
}

#[test]
fn typed_text_is_read_or_refused_as_it_must_be() {
    let mut wrong = Vec::new();
    for row in include_str!("typed.jsonl").lines() {
        let row: Value = serde_json::from_str(row).unwrap();
        let held: Vec<_> =
            row["games"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let (must, found) = (row["must"].as_str().unwrap(), games(row["text"].as_str().unwrap()));
        if !found.as_ref().map_or(must != "read", |it| must != "refuse" && *it == held.join(" | "))
        {
            wrong.push(format!("{}: {found:?}", row["case"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn pastes_are_read_or_refused_as_listed() {
    let rows = include_str!("pastes.txt").lines();
    let (mut count, mut wrong) = (0, Vec::new());
    for row in rows.filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let (expected, text) = row.split_once(" <= ").unwrap();
        let found = games(&text.replace('⏎', "\n").replace('⇥', "\t"));
        if found.as_deref().unwrap_or("refused") != expected {
            wrong.push(format!("{row}: {found:?}"));
        }
        count += 1;
    }
    assert!(count > 150 && wrong.is_empty(), "{}", wrong.join("\n"));
}
