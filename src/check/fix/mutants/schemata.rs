//! Mutant schemata: many mutants of a C, C++ or Java source are compiled into one program, and a
//! number picks the one that runs.
//!
//! ```text
//! if (i < n) -> if ((AMONG(7, 8) ? AMONG(7, 7) ? i <= n : AMONG(8, 8) ? i < m : i < n : i < n))
//! ```

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use crate::check::fix::edits::{Edit, EditKind, Reach, Splice, spliced};
use crate::check::source::syntax::{MACRO_LOOP, Node, Role, Syntax, Tree, Variables};

/// A kind of source fragment that can be written in several versions, with a test that picks one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unit {
    /// The empty place between two statements, where an edit inserts one.
    Gap,
    Statement,
    Condition,
    Value,
    /// A place where text is inserted for all mutants alike.
    Addition,
}

/// A unit's start, whether it holds any text, its end, and its kind. Sorting puts each unit before
/// those inside it.
type Site = (usize, bool, std::cmp::Reverse<usize>, Unit);

pub struct Schema {
    pub text: String,
    /// Line ranges, counted from 1, each with the number of the edit to blame for an error there.
    pub owners: Vec<(RangeInclusive<usize>, usize)>,
}

/// Whether `edit` can share a build with others.
pub fn fits(tree: &Tree, edit: &Edit) -> bool {
    let is_in_a_declaration = |splice: &Splice| {
        tree.covering(&splice.range).is_none_or(|node| node.enclosing(Role::Declaration).is_some())
    };
    let is_fixed_size = edit.kind == EditKind::Size
        && tree.syntax != Syntax::Java
        && edit.splices.iter().any(is_in_a_declaration);
    !is_fixed_size && edit.splices.iter().all(|splice| unit_of(tree, splice).is_some())
}

/// Writes one source with all the numbered `edits`, each of which must pass `fits`.
pub fn combine<'e>(tree: &Tree, edits: impl Iterator<Item = (usize, &'e Edit)>) -> Schema {
    let mut sites = BTreeMap::<Site, Vec<(usize, String)>>::new();
    let mut add = |range: Range<usize>, unit: Unit, number: usize, text: String| {
        let site = (range.start, !range.is_empty(), std::cmp::Reverse(range.end), unit);
        sites.entry(site).or_default().push((number, text));
    };
    for (number, edit) in edits {
        let units: Vec<_> = edit.splices.iter().filter_map(|it| unit_of(tree, it)).collect();
        let holds = |outer: &Range<usize>, inner: &Range<usize>| match inner.is_empty() {
            true => outer == inner || outer.start < inner.start && inner.end < outer.end,
            false => outer.start <= inner.start && inner.end <= outer.end,
        };
        for (index, (range, unit)) in units.iter().enumerate() {
            let is_covered = units.iter().enumerate().any(|(other, (outer, _))| {
                holds(outer, range) && (outer != range || other < index)
            });
            let inside = edit.splices.iter().zip(&units).filter(|(_, it)| holds(range, &it.0));
            if !is_covered {
                let text = spliced(&tree.text, range.clone(), inside.map(|(splice, _)| splice));
                add(range.clone(), *unit, number, text);
            }
        }
    }
    let is_java = tree.syntax == Syntax::Java;
    if is_java {
        for (at, text) in java_additions(tree) {
            add(at..at, Unit::Addition, 0, text);
        }
    }

    let opening = if is_java { "" } else { include_str!("switch.h") };
    let mut writer = Writer { tree, text: opening.to_owned(), variants: Vec::new() };
    writer.put(0..tree.text.len(), &mut sites.into_iter().peekable());
    let line_ends: Vec<usize> = writer.text.match_indices('\n').map(|(at, _)| at).collect();
    let line = |offset: usize| 1 + line_ends.partition_point(|&end| end < offset);
    let lines = |(range, number): (Range<usize>, _)| (line(range.start)..=line(range.end), number);
    let owners = writer.variants.into_iter().map(lines).collect();
    let text = match is_java {
        true => writer.text.replace("System.exit(", "GridjudgeEdits.exit(") + "\n" + JAVA_DRIVER,
        false => writer.text,
    };
    Schema { text, owners }
}

const JAVA_DRIVER: &str = include_str!("Edits.java");

/// The smallest unit that holds a splice.
fn unit_of(tree: &Tree, splice: &Splice) -> Option<(Range<usize>, Unit)> {
    let start = tree.covering(&splice.range)?;
    let mut around = std::iter::once(start).chain(start.ancestors());
    if splice.reach == Reach::Gap {
        return Some((splice.range.clone(), Unit::Gap));
    }
    let is_block = |node: &Node| node.role() == Role::Block && node.kind() != "constructor_body";
    if splice.reach == Reach::Block {
        let is_scope = |node: &Node| {
            is_block(node)
                || node.role() == Role::Loop
                    && node.range().start < splice.range.start
                    && node.field("body").is_some_and(|body| !body.holds(start))
        };
        return around.find(is_scope).map(|node| (node.range(), Unit::Statement));
    }
    // In C, a value that is set before the program starts must be a constant.
    let may_vary = |node: Node| {
        let declaration = node.enclosing(Role::Declaration).map_or("", Node::text);
        let is_early =
            node.enclosing(Role::Function).is_none() || declaration.starts_with("static");
        let is_size = declaration.contains("const") && !node.is_in(Role::List);
        tree.syntax == Syntax::Java || !is_size && (tree.syntax == Syntax::Cpp || !is_early)
    };
    around.find_map(|node| {
        let parent = node.parent()?;
        let is_value = parent.kind().ends_with("declarator") && node.field_name() == "value"
            || parent.role() == Role::List;
        let is_number = node.number().is_some()
            || tree.syntax == Syntax::Java
            || matches!(node.role(), Role::Binary | Role::Name);
        let is_a_test = !matches!(parent.kind(), MACRO_LOOP | "switch_statement");
        let unit = match node.role() {
            Role::Token | Role::List | Role::Declaration => return None,
            _ if node.field_name() == "condition" && is_a_test => Unit::Condition,
            _ if is_value && is_number && may_vary(node) => Unit::Value,
            Role::Block if !is_block(&node) => return None,
            _ if node.is_statement() && parent.kind() != "labeled_statement" => Unit::Statement,
            _ => return None,
        };
        Some((node.range(), unit))
    })
}

/// Java's compiler checks that each variable is set before use and that each method returns. Our
/// added branches would fail those checks, so variables get initial values and methods end in a
/// `throw`. Another addition lets the driver take over from `main`.
fn java_additions(tree: &Tree) -> Vec<(usize, String)> {
    let mut additions = Vec::new();
    for method in tree.root().each(Role::Function).filter(|it| it.kind() == "method_declaration") {
        let Some(body) = method.field("body").map(Node::range) else { continue };
        if method.function_name() == Some("main") {
            additions.push((body.start + 1, "GridjudgeEdits.takeOver();".to_owned()));
        } else if method.field("type").is_some_and(|result| result.text() != "void") {
            additions.push((body.start, "{ if (true) ".to_owned()));
            additions.push((body.end, " throw new java.lang.Error(); }".to_owned()));
        }
    }
    for variable in Variables::of(tree).iter().filter(|it| it.value.is_none() && !it.is_constant())
    {
        let Some(declarator) = variable.name.parent() else { continue };
        let zero = match variable.type_name() {
            _ if variable.group.kind() != "local_variable_declaration" => continue,
            _ if declarator != variable.name && declarator.text().contains('[') => "null",
            "boolean" => "false",
            "int" | "long" | "short" | "byte" | "char" | "double" => "0",
            _ => "null",
        };
        additions.push((declarator.range().end, format!(" = {zero}")));
    }
    additions
}

struct Writer<'a> {
    tree: &'a Tree,
    text: String,
    /// Where each edit's own text went, with its number.
    variants: Vec<(Range<usize>, usize)>,
}

type Sites = std::iter::Peekable<std::collections::btree_map::IntoIter<Site, Vec<(usize, String)>>>;

impl Writer<'_> {
    /// Writes a `part` of the source, with all versions of those `sites` that lie within it.
    fn put(&mut self, part: Range<usize>, sites: &mut Sites) {
        let (source, mut done) = (&self.tree.text, part.start);
        let is_inside =
            |((start, ..), _): &(Site, _)| *start < part.end || part.end == source.len();
        while let Some(((start, _, end, unit), variants)) = sites.next_if(is_inside) {
            self.text += &source[done..start];
            self.put_unit(start..end.0, unit, &variants, sites);
            done = end.0;
        }
        self.text += &source[done..part.end];
    }

    fn put_unit(
        &mut self,
        range: Range<usize>,
        unit: Unit,
        variants: &[(usize, String)],
        sites: &mut Sites,
    ) {
        if unit == Unit::Addition {
            return self.text.extend(variants.iter().map(|(_, text)| &text[..]));
        }
        let is_java = self.tree.syntax == Syntax::Java;
        let among = |first: usize, last: usize| match is_java {
            true => format!("GridjudgeEdits.among({first}, {last})"),
            false => format!("GRIDJUDGE_AMONG({first}, {last})"),
        };
        let is_expression = matches!(unit, Unit::Condition | Unit::Value);
        // Each version of a condition is converted to a truth value, so that an edit of the wrong
        // type gives a compile error on its own line.
        let as_truth = if is_java { "(boolean) (" } else { "!!(" };
        let open = if unit == Unit::Condition { as_truth } else { "(" };
        // Most runs want none of the edits at this place, so one range test skips them all.
        let any = among(variants[0].0, variants[variants.len() - 1].0);
        let chosen: Vec<String> =
            variants.iter().map(|&(number, _)| among(number, number)).collect();
        let is_chosen = format!("{any} && ({})", chosen.join(" || "));
        self.text += &match is_expression {
            true => format!("({is_chosen} ? ("),
            false => format!("\n{{ if ({is_chosen}) {{"),
        };
        // Java refuses unreachable code, so edits in a gap are also blamed for an error here.
        let opening = self.text.len()..self.text.len();
        let in_a_gap = variants.iter().filter(|_| unit == Unit::Gap);
        self.variants.extend(in_a_gap.map(|&(number, _)| (opening.clone(), number)));
        for (index, (number, text)) in variants.iter().enumerate() {
            let test = &chosen[index];
            let (before, after) = match (is_expression, index + 1 == variants.len()) {
                (true, true) => (open.to_owned(), ")"),
                (true, false) => (format!("{test} ? {open}"), ") :"),
                (false, _) => (format!("if ({test}) {{"), "}"),
            };
            let start = self.text.len() + 1;
            self.text += &format!("\n{before}{text}\n{after}");
            self.variants.push((start..self.text.len(), *number));
        }
        self.text += &if is_expression { format!("\n) : {open}") } else { "\n} else {".to_owned() };
        if !range.is_empty() {
            self.put(range, sites);
        }
        self.text += if is_expression { "))" } else { "\n} }" };
    }
}
