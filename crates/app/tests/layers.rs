//! Imports go one way, in the page's model and in its views.

use std::{fs, path::Path};

/// A module may use only those before it.
const APP: &str = "envelope input settings matches store navigation runtime attempt \
                   dialogs game records study review practice progress sets printing picture screens";
const WEB: &str = "text ui browser layout attempt dialogs study game records review practice \
     progress sets printing picture shell";

fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| source_of(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

/// The names that follow `crate::`, also inside its braces.
fn modules_used(source: &str) -> Vec<&str> {
    let code = source.split("crate::").skip(1);
    let paths = code.flat_map(|rest| {
        let Some(group) = rest.strip_prefix('{') else { return vec![rest] };
        let mut depth = 0;
        let at_top = |c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == ',' && depth == 0
        };
        group[..group.find(';').unwrap()].split(at_top).collect()
    });
    paths.filter_map(|path| path.trim().split(|c: char| !c.is_alphanumeric()).next()).collect()
}

#[test]
fn a_module_uses_only_those_below_it() {
    for (folder, layers) in [("src", APP), ("../web/src", WEB)] {
        let layers: Vec<_> = layers.split(' ').collect();
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), layers.len() + 1, "one is not listed");
        for (index, module) in layers.iter().enumerate() {
            let source = source_of(&folder.join(module));
            for used in modules_used(&source) {
                assert!(!layers[index + 1..].contains(&used), "{module} uses {used}");
            }
        }
    }
}
