//! The structure of `src/`: which part may use which.

use std::collections::BTreeMap;
use std::fs;

use walkdir::WalkDir;

use crate::support::in_project;

/// Each part of `src/`, and the others that it may use. A part is a folder or a file, and a name
/// stands for all parts below it too. [`GROUPS`] has names for several parts at once.
const MAY_USE: &[(&str, &str)] = &[
    ("support", ""),
    ("input", "support"),
    ("problem", "support input"),
    ("robots", "support input problem"),
    ("bone", "support input problem"),
    ("tools", "core"),
    ("check/parallel", ""),
    ("check/finding", ""),
    ("check/spec", "core tools check/finding check/source"),
    ("check/problems", "core tools check/finding check/spec check/source"),
    ("check/sandbox", "support"),
    ("check/source", "support tools"),
    ("check/compile", "support check/finding check/sandbox check/source"),
    ("check/judge", "shared check/compile"),
    ("check/settings", "shared check/judge"),
    ("check/shrink", "shared check/judge"),
    ("check/diagnose", "shared check/problems check/compile check/judge"),
    ("check/fix", "shared check/compile check/judge check/settings check/shrink check/diagnose"),
    ("check/report", "shared check/compile check/judge check/settings check/diagnose check/fix"),
    ("check/pipeline", "shared stages"),
    ("check/class", "shared stages check/pipeline"),
    ("cli/cases", "core cli"),
    ("cli/solve", "core cli"),
    ("cli/check", "core tools check cli"),
    ("cli", "core tools cli"),
];

const GROUPS: &[(&str, &str)] = &[
    ("shared", "core tools check/parallel check/finding check/spec check/sandbox check/source"),
    (
        "stages",
        "check/compile check/judge check/settings check/shrink check/diagnose check/fix check/report",
    ),
    ("core", "support input problem robots bone"),
];

/// The code of each file without its comments, by the path of its module, such as `bone/search`.
fn files() -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(in_project("src")) {
        let file = entry.unwrap().into_path();
        if file.extension() == Some("rs".as_ref()) {
            let stem = file.strip_prefix(in_project("src")).unwrap().with_extension("");
            let module = stem.to_str().unwrap().replace('\\', "/");
            let text = fs::read_to_string(&file).unwrap();
            let code: Vec<_> = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
            files.insert(module.trim_end_matches("/mod").to_owned(), code.join("\n"));
        }
    }
    files
}

fn is_within(module: &str, outer: &str) -> bool {
    format!("{module}/").starts_with(&format!("{outer}/"))
}

/// The paths from `crate` on that a module names, without those of its unit tests.
fn paths_in(module: &str, code: &str) -> Vec<String> {
    let parent = module.rsplit_once('/').map_or("", |(parent, _)| parent);
    let code = code.split("mod tests {").next().unwrap().replace("::", "/");
    let code = code.replace("super/", &format!("crate/{parent}/")).replace("crate//", "crate/");
    let is_in_a_path = |symbol: char| symbol.is_alphanumeric() || "_/".contains(symbol);
    let words = code.split(|symbol| !is_in_a_path(symbol));
    words.filter_map(|word| word.strip_prefix("crate/")).map(str::to_owned).collect()
}

#[test]
fn each_part_uses_only_what_the_table_allows() {
    let mut faults = Vec::new();
    let mut uses = 0;
    for (module, code) in files() {
        if ["main", "lib", "check"].contains(&module.as_str()) || module.ends_with("/tests") {
            continue;
        }
        let row = MAY_USE.iter().find(|(part, _)| is_within(&module, part));
        let (part, others) = row.unwrap_or_else(|| panic!("the table has no row for {module}"));
        let mut allowed = format!("{part} {others}");
        for (group, members) in GROUPS {
            allowed = allowed.replace(group, members);
        }
        for path in paths_in(&module, &code) {
            uses += 1;
            if !allowed.split_whitespace().any(|other| is_within(&path, other)) {
                faults.push(format!("{module} uses {path}"));
            }
        }
    }
    assert!(uses > 500, "only {uses} uses were found");
    assert!(faults.is_empty(), "write each part in a `use` of its own, or else: {faults:#?}");
}

/// `benches/` is not in the package, and a wrong pair in `samples/` is for the samples' own tests to
/// name. Only the help quotes a sample.
#[test]
fn no_unit_test_reads_the_benchmark_or_the_samples() {
    let mut files = files();
    files.retain(|_, code| {
        let names_a_folder = code.contains("benches/") || code.contains("samples/");
        names_a_folder && (code.contains("CARGO_MANIFEST_DIR") || code.contains("include_"))
    });
    assert_eq!(Vec::from_iter(files.keys()), ["cli/help"]);
}
