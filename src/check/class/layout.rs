//! A layout splits a path into its student and the name that the student gave the file.

use std::sync::LazyLock;

use regex::Regex;

use super::course_sites::{DEFAULTS, LayoutRule, SITES};
use super::paths::folders_of;
use crate::support::text::listed;

/// Each entry at the top is one student.
const FOLDERS: LayoutRule = LayoutRule {
    name: "folders",
    pattern: r"^(?<alone>[^/]+)$|^(?<student>[^/]+)/(?<file>.*)",
    student: "$student$alone",
    file_names: &["$file$alone"],
    may_have_sections: false,
    ..DEFAULTS
};
/// The rule for a pattern that the user gives.
const USERS_PATTERN: LayoutRule = LayoutRule { may_have_sections: false, ..DEFAULTS };

static SITE_LAYOUTS: LazyLock<Vec<Layout>> =
    LazyLock::new(|| SITES.iter().map(Layout::of_rule).collect());
static FOLDERS_LAYOUT: LazyLock<Layout> = LazyLock::new(|| Layout::of_rule(&FOLDERS));

#[derive(Clone)]
pub struct Layout {
    pub rule: LayoutRule,
    pattern: Regex,
}

/// What a layout makes of a path that fits it.
#[derive(Clone)]
pub struct Split {
    /// Empty for a file that the site adds for the whole class.
    pub student: String,
    /// The names that the student may have given the file, the likeliest first. There are none for
    /// a folder, or for a file that the site added.
    pub file_names: Vec<String>,
}

impl Layout {
    /// The layout named `text`, or else one that uses `text` as its regular expression.
    pub fn parse(text: &str) -> Result<Self, String> {
        let rules = || SITES.iter().chain([&FOLDERS]);
        if let Some(rule) = rules().find(|rule| rule.name.eq_ignore_ascii_case(text)) {
            return Ok(Self::of_rule(rule));
        }
        let pattern = Regex::new(text).map_err(|error| error.to_string())?;
        let has_group = |name: &str| pattern.capture_names().flatten().any(|group| group == name);
        if !has_group("student") || !has_group("file") {
            return Err(format!(
                "expected {}, or a regular expression with the groups `student` and `file`, such \
                 as '^(?<student>[^_/]+)_(?<file>.+)'",
                listed(rules().map(|rule| rule.name), "or")
            ));
        }
        Ok(Self { rule: USERS_PATTERN, pattern })
    }

    fn of_rule(rule: &LayoutRule) -> Self {
        let pattern = Regex::new(rule.pattern).expect("the table's patterns are well-formed");
        Self { rule: *rule, pattern }
    }

    pub fn of_sites() -> &'static [Self] {
        &SITE_LAYOUTS
    }

    pub fn of_folders() -> &'static Self {
        &FOLDERS_LAYOUT
    }

    /// Splits `path` into student and file. A download may have a folder for each section of a
    /// course. That folder becomes part of the student's name, so that namesakes in two sections
    /// stay apart.
    pub fn split(&self, path: &str) -> Option<Split> {
        if !self.rule.may_have_sections {
            return self.split_at_top(path);
        }
        let mut innermost = None;
        for section in std::iter::once("").chain(folders_of(path)) {
            let Some(mut split) = self.split_at_top(&path[section.len()..]) else { continue };
            if !split.student.is_empty() {
                split.student.insert_str(0, section);
            }
            if !split.file_names.is_empty() {
                return Some(split);
            }
            // A section's name may look like a student's, so a deeper match is the better one.
            innermost = Some(split);
        }
        innermost
    }

    fn split_at_top(&self, path: &str) -> Option<Split> {
        let groups = self.pattern.captures(path)?;
        let filled = |template: &&str| {
            let mut text = String::new();
            groups.expand(template, &mut text);
            text
        };
        let file_names = self.rule.file_names.iter().map(filled).filter(|name| !name.is_empty());
        // A file for the whole class matches no named group. Its student must be empty, and not the
        // template's fixed text, such as ` - `.
        let mut group_names = self.pattern.capture_names().flatten();
        let has_a_group = group_names.any(|name| groups.name(name).is_some());
        let student = if has_a_group { filled(&self.rule.student) } else { String::new() };
        Some(Split { student, file_names: file_names.collect() })
    }
}

/// Whether a course site gives such a `name` to a student's file or folder.
pub fn is_from_a_site(name: &str) -> bool {
    let fits = |path: &str| Layout::of_sites().iter().any(|site| site.split_at_top(path).is_some());
    fits(name) || fits(&format!("{name}/"))
}
