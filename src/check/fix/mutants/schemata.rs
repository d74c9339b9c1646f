//! Mutant schemata: many mutants of a C, C++ or Java source are compiled into one program, and a
//! number picks the one that runs.
//!
//! ```text
//! if (i < n) -> if ((AMONG(7, 8) ? AMONG(7, 7) ? i <= n : AMONG(8, 8) ? i < m : i < n : i < n))
//! ```

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, btree_map};
use std::iter::Peekable;
use std::ops::{Range, RangeInclusive};

use super::units::{Unit, UnitKind};
use crate::check::fix::edits::{Edit, spliced};
use crate::check::source::syntax::{Node, Role, Syntax, Tree, Variables};

const C_SWITCH: &str = include_str!("switch.h");
const JAVA_DRIVER: &str = include_str!("Edits.java");

pub struct Schema {
    pub text: String,
    pub owners: Vec<Owner>,
}

/// Lines of a schema, counted from 1, and the number of the edit to blame for an error there.
pub struct Owner {
    lines: RangeInclusive<usize>,
    pub number: usize,
}

impl Owner {
    pub fn has_any_of(&self, lines: &BTreeSet<usize>) -> bool {
        lines.range(self.lines.clone()).next().is_some()
    }
}

/// Where a unit stands. The order of the fields sorts each unit before those inside it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Site {
    start: usize,
    has_text: bool,
    end: Reverse<usize>,
    kind: UnitKind,
}

impl Site {
    fn of(unit: &Unit) -> Self {
        let Unit { range, kind } = unit;
        Self {
            start: range.start,
            has_text: !range.is_empty(),
            end: Reverse(range.end),
            kind: *kind,
        }
    }

    fn range(&self) -> Range<usize> {
        self.start..self.end.0
    }
}

/// The text that a unit has in the mutant with this number.
struct Version {
    number: usize,
    text: String,
}

type Sites = BTreeMap<Site, Vec<Version>>;

/// Whether `edit` can share a build with others.
pub fn fits(tree: &Tree, edit: &Edit) -> bool {
    edit.splices.iter().all(|splice| Unit::around(tree, splice).is_some())
}

/// Writes one source with all the numbered `edits`, each of which must pass `fits`.
pub fn combine<'e>(tree: &Tree, edits: impl Iterator<Item = (usize, &'e Edit)>) -> Schema {
    let is_java = tree.syntax == Syntax::Java;
    let mut sites = Sites::new();
    for (number, edit) in edits {
        add_versions(&mut sites, tree, number, edit);
    }
    if is_java {
        for (offset, text) in java_additions(tree) {
            let site = Site::of(&Unit { range: offset..offset, kind: UnitKind::Addition });
            sites.entry(site).or_default().push(Version { number: 0, text });
        }
    }

    let opening = if is_java { "" } else { C_SWITCH };
    let mut writer = Writer {
        source: &tree.text,
        is_java,
        sites: sites.into_iter().peekable(),
        text: opening.to_owned(),
        owned_parts: Vec::new(),
    };
    writer.put(0..tree.text.len());
    let owners = writer.owners();
    let mut text = writer.text;
    if is_java {
        text = text.replace("System.exit(", "GridjudgeEdits.exit(") + "\n" + JAVA_DRIVER;
    }
    Schema { text, owners }
}

/// Adds a version of each outermost unit that `edit` changes.
fn add_versions(sites: &mut Sites, tree: &Tree, number: usize, edit: &Edit) {
    let units: Vec<Unit> =
        edit.splices.iter().filter_map(|splice| Unit::around(tree, splice)).collect();
    for (index, unit) in units.iter().enumerate() {
        // Of units with the same range, the first stands for all.
        let is_covered = units.iter().enumerate().any(|(other_index, other)| {
            other.holds(unit) && (other.range != unit.range || other_index < index)
        });
        if is_covered {
            continue;
        }
        let inside = edit.splices.iter().zip(&units).filter(|(_, inner)| unit.holds(inner));
        let text = spliced(&tree.text, unit.range.clone(), inside.map(|(splice, _)| splice));
        sites.entry(Site::of(unit)).or_default().push(Version { number, text });
    }
}

/// Java's compiler checks that each variable is set before use and that each method returns. Our
/// added branches would fail those checks, so variables get initial values and methods end in a
/// `throw`. Another addition lets the driver take over from `main`. Each text has its offset.
fn java_additions(tree: &Tree) -> Vec<(usize, String)> {
    let mut additions = Vec::new();
    for method in tree.root().each(Role::Function) {
        if method.kind() != "method_declaration" {
            continue;
        }
        let Some(body) = method.field("body").map(Node::range) else { continue };
        if method.function_name() == Some("main") {
            additions.push((body.start + 1, "GridjudgeEdits.takeOver();".to_owned()));
        } else if method.field("type").is_some_and(|result| result.text() != "void") {
            additions.push((body.start, "{ if (true) ".to_owned()));
            additions.push((body.end, " throw new java.lang.Error(); }".to_owned()));
        }
    }
    for variable in Variables::of(tree).iter() {
        let is_local = variable.group.kind() == "local_variable_declaration";
        if !is_local || variable.value.is_some() || variable.is_constant() {
            continue;
        }
        let Some(declarator) = variable.name.parent() else { continue };
        let is_array = declarator != variable.name && declarator.text().contains('[');
        let zero = match variable.type_name() {
            _ if is_array => "null",
            "boolean" => "false",
            "int" | "long" | "short" | "byte" | "char" | "double" => "0",
            _ => "null",
        };
        additions.push((declarator.range().end, format!(" = {zero}")));
    }
    additions
}

struct Writer<'a> {
    source: &'a str,
    is_java: bool,
    /// The sites that are not written yet.
    sites: Peekable<btree_map::IntoIter<Site, Vec<Version>>>,
    text: String,
    /// Where in `text` each edit's own text went, with its number.
    owned_parts: Vec<(Range<usize>, usize)>,
}

impl Writer<'_> {
    /// Writes a `part` of the source, with all versions of the sites that lie within it.
    fn put(&mut self, part: Range<usize>) {
        let reaches_the_end = part.end == self.source.len();
        let mut done = part.start;
        while let Some((site, versions)) =
            self.sites.next_if(|(site, _)| site.start < part.end || reaches_the_end)
        {
            self.text += &self.source[done..site.start];
            match site.kind {
                UnitKind::Addition => {
                    self.text.extend(versions.iter().map(|version| version.text.as_str()))
                }
                UnitKind::Gap | UnitKind::Statement => self.put_statement(&site, &versions),
                UnitKind::Condition | UnitKind::MacroBody | UnitKind::Value => {
                    self.put_expression(&site, &versions)
                }
            }
            done = site.range().end;
        }
        self.text += &self.source[done..part.end];
    }

    /// Writes `{ if (ANY) { if (FIRST) {...} if (SECOND) {...} } else { ORIGINAL } }`.
    fn put_statement(&mut self, site: &Site, versions: &[Version]) {
        self.text += &format!("\n{{ if ({}) {{", self.picks_any(versions));
        if site.kind == UnitKind::Gap {
            // Unreachable code is an error in Java, so edits in a gap are blamed for this line too.
            let here = self.text.len();
            self.owned_parts.extend(versions.iter().map(|version| (here..here, version.number)));
        }
        for version in versions {
            self.put_version(&format!("if ({}) {{", self.picks(version)), version, "}", "\n");
        }
        self.text += "\n} else {";
        self.put_original(site);
        self.text += "\n} }";
    }

    /// Writes `(ANY ? (FIRST ? (...) : (...)) : (ORIGINAL))`.
    fn put_expression(&mut self, site: &Site, versions: &[Version]) {
        // Each version of a condition is converted to a truth value, so that an edit of the wrong
        // type gives a compile error on its own line.
        let as_truth = if self.is_java { "(boolean) (" } else { "!!(" };
        let open = if site.kind == UnitKind::Value { "(" } else { as_truth };
        let line_end = if site.kind == UnitKind::MacroBody { " \\\n" } else { "\n" };
        self.text += &format!("({} ? (", self.picks_any(versions));
        for (index, version) in versions.iter().enumerate() {
            if index + 1 < versions.len() {
                self.put_version(
                    &format!("{} ? {open}", self.picks(version)),
                    version,
                    ") :",
                    line_end,
                );
            } else {
                self.put_version(open, version, ")", line_end);
            }
        }
        self.text += &format!("{line_end}) : {open}");
        self.put_original(site);
        self.text += "))";
    }

    /// Writes a `version` on lines of its own, so that a compile error there can be blamed on it.
    fn put_version(&mut self, before: &str, version: &Version, after: &str, line_end: &str) {
        self.text += line_end;
        let start = self.text.len();
        self.text += &format!("{before}{}{line_end}{after}", version.text);
        self.owned_parts.push((start..self.text.len(), version.number));
    }

    fn put_original(&mut self, site: &Site) {
        if site.has_text {
            self.put(site.range());
        }
    }

    /// The condition that one of the `versions` is to run.
    fn picks_any(&self, versions: &[Version]) -> String {
        // Most runs want none of the edits at this place, so one comparison skips them all.
        let in_range = self.among(versions[0].number, versions[versions.len() - 1].number);
        let conditions: Vec<String> = versions.iter().map(|version| self.picks(version)).collect();
        format!("{in_range} && ({})", conditions.join(" || "))
    }

    fn picks(&self, version: &Version) -> String {
        self.among(version.number, version.number)
    }

    /// The condition that the running mutant has a number from `first` to `last`.
    fn among(&self, first: usize, last: usize) -> String {
        let name = if self.is_java { "GridjudgeEdits.among" } else { "GRIDJUDGE_AMONG" };
        format!("{name}({first}, {last})")
    }

    fn owners(&self) -> Vec<Owner> {
        let line_ends: Vec<usize> =
            self.text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| 1 + line_ends.partition_point(|&end| end < offset);
        let mut owners = Vec::new();
        for (part, number) in &self.owned_parts {
            owners.push(Owner { lines: line_at(part.start)..=line_at(part.end), number: *number });
        }
        owners
    }
}
