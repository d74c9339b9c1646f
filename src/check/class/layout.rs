//! A layout splits a path into its student and the name that the student gave the file.

use std::sync::LazyLock;

use regex::Regex;

use crate::support::text::listed;

/// How course sites name the files in a download. Of two that fit equally well, the first is used.
const SITES: [LayoutRule; 5] = [
    LayoutRule {
        name: "moodle",
        pattern: r"^(?<student>[^/]+?)_assignsubmission_[a-z0-9]+(_?/|_)(?<file>.*)",
        ..PLAIN
    },
    LayoutRule {
        name: "blackboard",
        // A translation of the word `attempt` stays in the student's name. In a download from
        // somewhere else, the word before the date might be all that tells the students apart.
        pattern: concat!(
            r"^((?<student>[^/]+?)_attempt|(?<translated>[^/]+?_[^/_]+_\pL[^/_]*))",
            r"_[0-9]{4}(-[0-9]{2}){5}(\.txt$|_(?<file>.+))"
        ),
        student: "$student$translated",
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
        // The site adds some text files for each student. The `(s)` of `Attachment(s)` is too short
        // for the name of a user.
        pattern: concat!(
            r"^grades\.(csv|xlsx?)$|",
            r"^(?<student>[^/]+?\([^/()]{2,}\))[/_]",
            r"(Submission attachment\(s\)[/_](?<file>.*)|Feedback Attachment\(s\)|([^/]+\.(txt|html))?$)"
        ),
        ..PLAIN
    },
    LayoutRule {
        name: "canvas",
        // A file that is sent again gets a number, as in `maze-1.h`. Only a zip holds other files.
        pattern: concat!(
            r"^((LATE_)?(?<anonymous>anon_[^/_]+)|(?<name>[^/]+?_)(LATE_)?(?<id>[0-9]+))_",
            r"((?<typed>(text|link)\.html)|[0-9]+_",
            r"(?<file>(?<stem>[^/]+)-[0-9]+(?<extension>\.[^./]+)|[^/]+|[^/]+\.(?i:zip)/.*))$"
        ),
        student: "$anonymous$name$id",
        file_names: &["$file$typed", "$stem$extension"],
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
/// The rule for a pattern that the user gives, and the defaults for the other rules.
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
    /// Templates that the pattern's groups fill in: the student, and each name that the file may
    /// have had. A path that matches but gives no file name was added by the site itself.
    student: &'static str,
    file_names: &'static [&'static str],
    /// Whether an ordinary name, such as `lab_3_2023001_ada.c`, can match the pattern by chance.
    /// Such a layout merges a student's programs only if the user names it.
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
    /// The names that the student may have given the file, the likeliest first. There are none for
    /// a folder, or for a file that the site added.
    pub file_names: Vec<String>,
}

impl Layout {
    /// The layout named `text`, or else one that uses `text` as its regular expression.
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

    /// Each entry at the top is one student.
    pub fn of_folders() -> Self {
        Self::of_rule(FOLDERS)
    }

    /// Splits `path` into student and file. A download may have a folder for each section of a
    /// course. That folder becomes part of the student's name, so that namesakes in two sections
    /// stay apart.
    pub fn split(&self, path: &str) -> Option<Split> {
        if [PLAIN.name, FOLDERS.name].contains(&self.rule.name) {
            return self.split_at_top(path);
        }
        let mut innermost = None;
        for start in [0].into_iter().chain(path.match_indices('/').map(|(slash, _)| slash + 1)) {
            let Some(mut split) = self.split_at_top(&path[start..]) else { continue };
            if !split.student.is_empty() {
                split.student.insert_str(0, &path[..start]);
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
