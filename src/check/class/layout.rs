//! A layout splits a path into its student and the name that the student gave the file.

use std::sync::LazyLock;

use regex::Regex;

use crate::support::text::listed;

/// The first that fits a download is taken.
const SITES: [LayoutRule; 5] = [
    LayoutRule {
        name: "moodle",
        pattern: r"^(?<student>[^/]+?_[0-9]+)_assignsubmission_[a-z0-9]+(_?/|_)(?<file>.*)",
        ..PLAIN
    },
    LayoutRule {
        name: "blackboard",
        pattern: r"^(?<student>[^/]+?)_attempt_[0-9]{4}(-[0-9]{2}){5}(\.txt$|_(?<file>.+))",
        ..PLAIN
    },
    LayoutRule {
        name: "brightspace",
        // The date holds a year, and no dash that stands alone.
        pattern: concat!(
            r"^index\.html$|^(?<id>[0-9]+)-[0-9]+ - (?<name>[^/]+?) - ",
            r"([^/ ]| [^-/])*? ?[0-9]{4}([^/ ]| [^-/])*?(/| - )(?<file>.*)"
        ),
        student: "$name - $id",
        ..PLAIN
    },
    LayoutRule {
        name: "sakai",
        pattern: concat!(
            r"^grades\.(csv|xlsx?)$|",
            r"^(?<student>[^/]+\([^/]+\))/(Submission attachment\(s\)/(?<file>.+))?"
        ),
        ..PLAIN
    },
    LayoutRule {
        name: "canvas",
        // A file that is sent again gets a number, as in `maze-1.h`. Only a zip holds other files.
        pattern: concat!(
            r"^(?<name>[^/]+?)_(LATE_)?(?<id>[0-9]+)_[0-9]+_",
            r"(?<file>(?<stem>[^/]+)-[0-9]+(?<extension>\.[^./]+)|[^/]+|[^/]+\.(?i:zip)/.*)$"
        ),
        student: "${name}_$id",
        file_names: &["$file", "$stem$extension"],
        may_fit_by_chance: true,
    },
];
const FOLDERS: LayoutRule = LayoutRule {
    name: "folders",
    pattern: r"^(?<alone>[^/]+)$|^(?<student>[^/]+)/(?<file>.*)",
    student: "$student$alone",
    file_names: &["$file$alone"],
    ..PLAIN
};
/// What the user's own pattern is read by.
const PLAIN: LayoutRule = LayoutRule {
    name: "",
    pattern: "",
    student: "$student",
    file_names: &["$file"],
    may_fit_by_chance: false,
};

static SITE_LAYOUTS: LazyLock<[Layout; 5]> = LazyLock::new(|| SITES.map(Layout::of_rule));

#[derive(Clone, Copy)]
pub struct LayoutRule {
    pub name: &'static str,
    pattern: &'static str,
    /// What the pattern's groups make up: the student, and each name that the file may have had.
    /// A path that fits and gives no such name is the site's own file.
    student: &'static str,
    file_names: &'static [&'static str],
    /// Whether a name such as `lab_3_2023001_ada.c` fits too.
    pub may_fit_by_chance: bool,
}

#[derive(Clone)]
pub struct Layout {
    pub rule: LayoutRule,
    pattern: Regex,
}

/// What a layout makes of a path that fits it.
pub struct Split {
    /// Empty for a file that the site adds for the whole class.
    pub student: String,
    /// The likeliest comes first. There is none for a folder, or for a file of the site's.
    pub file_names: Vec<String>,
}

impl Layout {
    /// The layout of this name, or else `text` as a pattern.
    pub fn parse(text: &str) -> Result<Self, String> {
        let rules = || SITES.into_iter().chain([FOLDERS]);
        if let Some(rule) = rules().find(|rule| rule.name.eq_ignore_ascii_case(text)) {
            return Ok(Self::of_rule(rule));
        }
        let pattern = Regex::new(text).map_err(|error| error.to_string())?;
        let has_group = |name: &str| pattern.capture_names().any(|each| each == Some(name));
        if !has_group("student") || !has_group("file") {
            return Err(format!(
                "expected {}, or a regular expression with the groups `student` and `file`, such \
                 as '^(?<student>[^_/]+)_(?<file>.+)'",
                listed(rules().map(|rule| rule.name), "or")
            ));
        }
        Ok(Self { rule: PLAIN, pattern })
    }

    fn of_rule(rule: LayoutRule) -> Self {
        Self {
            rule,
            pattern: Regex::new(rule.pattern).expect("the table's patterns are well-formed"),
        }
    }

    pub fn of_sites() -> &'static [Self] {
        &*SITE_LAYOUTS
    }

    /// Whether it fits every path, so that fitting says nothing of where a class begins.
    pub fn fits_anything(&self) -> bool {
        self.rule.name == FOLDERS.name
    }

    /// A site's download may lie in a folder for each section. That folder is then a part of the
    /// student's name, so that nobody is merged with a namesake in another.
    pub fn split(&self, path: &str) -> Option<Split> {
        let inner = path.match_indices('/').map(|(slash, _)| slash + 1);
        let mut starts = [0].into_iter().chain(inner.filter(|_| self.rule.name != PLAIN.name));
        starts.find_map(|start| {
            let mut split = self.split_at_top(&path[start..])?;
            split.student.insert_str(0, if split.student.is_empty() { "" } else { &path[..start] });
            Some(split)
        })
    }

    pub fn split_at_top(&self, path: &str) -> Option<Split> {
        let groups = self.pattern.captures(path)?;
        let filled = |template: &&str| {
            let mut text = String::new();
            groups.expand(template, &mut text);
            text
        };
        let file_names = self.rule.file_names.iter().map(filled).filter(|name| !name.is_empty());
        // A file for the whole class fills no group, and the rest of a template is no name.
        let has_a_group =
            groups.iter().zip(self.pattern.capture_names()).any(|it| it.0.and(it.1).is_some());
        let student = if has_a_group { filled(&self.rule.student) } else { String::new() };
        Some(Split { student, file_names: file_names.collect() })
    }
}

/// Whether a course site gives such a `name` to a student's file or folder.
pub fn is_from_a_site(name: &str) -> bool {
    let fits = |path: &str| Layout::of_sites().iter().any(|it| it.split_at_top(path).is_some());
    fits(name) || fits(&format!("{name}/"))
}
