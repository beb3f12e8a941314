//! Shortens the names by which a module and its bindings call each other. They hold hashes, which
//! do not compress, and each stands in both files.

use std::collections::HashMap;

use walrus::Module;

/// The bindings for `module` after its names have been shortened.
pub fn names(module: &mut Module, bindings: &str) -> String {
    let imported = module.imports.iter_mut().map(|import| &mut import.name);
    let exported = module.exports.iter_mut().map(|export| &mut export.name);
    let mut short = HashMap::new();
    for name in imported.chain(exported).filter(|name| is_generated(name)) {
        let next = format!("${}", short.len());
        *name = short.entry(name.clone()).or_insert(next).clone();
    }
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let shortened = bindings.split_inclusive(is_break).flat_map(|piece| {
        let (word, end) = piece.split_at(piece.find(is_break).unwrap_or(piece.len()));
        [short.get(word).map_or(word, String::as_str), end]
    });
    shortened.collect()
}

fn is_generated(name: &str) -> bool {
    name.starts_with("__") || name.starts_with("wasm_bindgen")
}
