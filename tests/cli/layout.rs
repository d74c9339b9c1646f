//! The shape of `src/`: which file may use which.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;

use walkdir::WalkDir;

use crate::support::in_project;

const CORE: [&str; 7] =
    ["input", "robots", "bone", "support", "problem", "cli::solve", "cli::cases"];

/// The code of each file without its comments, by the path of its module, such as `crate::bone`.
fn modules() -> BTreeMap<String, String> {
    let files = WalkDir::new(in_project("src")).into_iter().map(|entry| entry.unwrap().into_path());
    let module = |file: std::path::PathBuf| {
        let stem = file.strip_prefix(in_project("src")).unwrap().with_extension("");
        let names = stem.iter().map(|name| name.to_str().unwrap());
        let names: Vec<_> = names.filter(|name| !["mod", "lib"].contains(name)).collect();
        let text = fs::read_to_string(&file).unwrap();
        let code: Vec<_> = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        ([&["crate"], &names[..]].concat().join("::"), code.join("\n"))
    };
    files.filter(|file| file.extension() == Some("rs".as_ref())).map(module).collect()
}

fn is_within(module: &str, outer: &str) -> bool {
    format!("{module}::").starts_with(&format!("{outer}::"))
}

/// Every path in `code`, with the braces of a `use` multiplied out.
fn paths(code: &str) -> Vec<String> {
    let (mut found, mut prefixes, mut path) = (Vec::new(), vec![String::new()], String::new());
    for symbol in code.chars() {
        if symbol.is_alphanumeric() || "_:".contains(symbol) {
            path.push(symbol);
            continue;
        }
        let whole = format!("{}{path}", prefixes[prefixes.len() - 1]);
        if symbol == '{' && path.ends_with("::") {
            prefixes.push(whole);
        } else if !path.is_empty() && whole.contains("::") {
            found.push(whole);
        }
        if symbol == '}' && prefixes.len() > 1 {
            prefixes.pop();
        }
        path.clear();
    }
    found
}

/// The paths that a module's code names, each from `crate` on. Its unit tests are left out.
fn named_by(module: &str, code: &str) -> Vec<String> {
    let absolute = |path: String| {
        let mut names: Vec<&str> = module.split("::").collect();
        for name in path.split("::") {
            match name {
                "crate" => names.truncate(1),
                "super" => names.truncate(names.len() - 1),
                "self" => {}
                _ => names.push(name),
            }
        }
        names.join("::")
    };
    paths(code.split("mod tests {").next().unwrap()).into_iter().map(absolute).collect()
}

/// The module that defines what `path` names, even if another hands it on.
fn home<'a>(path: &str, named: &'a BTreeMap<String, Vec<String>>) -> &'a str {
    let (module, imports) = named.iter().rfind(|(module, _)| is_within(path, module)).unwrap();
    let name = path[module.len()..].split("::").nth(1);
    let is_elsewhere =
        |import: &str| named.keys().rfind(|each| is_within(import, each)) != Some(module);
    let source =
        imports.iter().find(|import| import.rsplit("::").next() == name && is_elsewhere(import));
    source.map_or(module, |source| home(source, named))
}

/// The shortest circle through `first` and modules after it in the alphabet.
fn circle(first: &str, uses: &BTreeSet<(&str, &str)>) -> Option<String> {
    let (mut queue, mut seen) = (VecDeque::from([(first, first.to_owned())]), BTreeSet::new());
    while let Some((last, way)) = queue.pop_front() {
        for &(_, next) in uses.iter().filter(|(user, _)| *user == last) {
            let way = format!("{way} -> {next}");
            if next == first {
                return Some(way.replace("crate::", ""));
            } else if next > first && seen.insert(next) {
                queue.push_back((next, way));
            }
        }
    }
    None
}

/// That it uses nothing from `check` is shown by the build without that feature.
#[test]
fn the_core_uses_nothing_from_the_tools() {
    let mut modules = modules();
    modules
        .retain(|module, _| CORE.iter().any(|core| is_within(module, &format!("crate::{core}"))));
    assert!(modules.len() > 30);
    modules.retain(|_, code| paths(code).iter().any(|path| path.contains("tools::")));
    assert!(modules.is_empty(), "these use tools: {:?}", modules.keys());
}

/// A file may use the `mod.rs` above it, which holds what its folder shares.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = modules().into_iter();
    let named: BTreeMap<_, _> =
        modules.map(|(module, code)| (module.clone(), named_by(&module, &code))).collect();
    let mut uses = BTreeSet::new();
    for (module, paths) in &named {
        let homes = paths.iter().map(|path| home(path, &named));
        uses.extend(homes.filter(|home| !is_within(module, home)).map(|home| (&module[..], home)));
    }
    assert!(uses.contains(&("crate::robots::solver", "crate::robots::map")));

    let circles: BTreeSet<_> = named.keys().filter_map(|first| circle(first, &uses)).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

/// `benches/` is not in the package, and a wrong pair in `samples/` is for the samples' own tests to
/// name. Only the help quotes a sample.
#[test]
fn no_unit_test_reads_the_benchmark_or_the_samples() {
    let mut modules = modules();
    modules.retain(|_, code| {
        let names_a_folder = code.contains("benches/") || code.contains("samples/");
        names_a_folder && (code.contains("CARGO_MANIFEST_DIR") || code.contains("include_"))
    });
    assert_eq!(Vec::from_iter(modules.keys()), ["crate::cli::help"]);
}
