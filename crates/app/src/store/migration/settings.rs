use crate::store::entry::Entry;

/// In version 2, `opponent` and `exact` stood in for `level` and `rule`.
pub fn migrate_settings(mut settings: Vec<Entry>) -> Vec<Entry> {
    let mut take =
        |name: &str| settings.iter().position(|it| it.0 == name).map(|at| settings.remove(at).1);
    let level = take("opponent").filter(|word| word != "level").or(take("level"));
    let exact = take("exact").filter(|word| word == "on").map(|_| "standard".to_owned());
    let rule = exact.or(take("rule"));
    // They come first, because which starts can be chosen depends on the rule.
    let merged = [("level", level), ("rule", rule)].into_iter();
    merged.filter_map(|(name, word)| Some((name.to_owned(), word?))).chain(settings).collect()
}
