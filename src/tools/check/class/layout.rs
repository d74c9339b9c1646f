//! A layout splits a path into its student and the name that the student gave the file.

use std::sync::LazyLock;

use regex::Regex;

use crate::support::text::listed;

/// A layout's name and its pattern, and then what the pattern's groups make up: the student, and
/// each name that the file may have had. A path that fits and gives no name is the site's own file.
type Row = (&'static str, &'static str, &'static str, &'static [&'static str]);

/// The first that fits a download is taken, so the loosest pattern comes last.
const SITES: [Row; 5] = [
    (
        "moodle",
        r"^(?<student>[^/]+?_[0-9]+)_assignsubmission_[a-z0-9]+(_?/|_)(?<file>.*)",
        "$student",
        &["$file"],
    ),
    (
        "blackboard",
        r"^(?<student>[^/]+?)_attempt_[0-9]{4}(-[0-9]{2}){5}(\.txt$|_(?<file>.+))",
        "$student",
        &["$file"],
    ),
    (
        "brightspace",
        // The date holds a year, and no dash that stands alone.
        r"(?x) ^index\.html$ | ^(?<id>[0-9]+)-[0-9]+ \x20-\x20 (?<name>[^/]+?) (?<dash>\x20-\x20)
            ([^/\x20] | \x20[^-/])*? \x20?[0-9]{4} ([^/\x20] | \x20[^-/])*?
            (/ | \x20-\x20) (?<file>.*)",
        "$name$dash$id",
        &["$file"],
    ),
    (
        "sakai",
        r"^grades\.(csv|xlsx?)$|^(?<student>[^/]+\([^/]+\))/(Submission attachment\(s\)/(?<file>.+))?",
        "$student",
        &["$file"],
    ),
    (
        "canvas",
        // A file that is sent again gets a number, as in `maze-1.h`.
        r"(?x) ^(?<name>[^/]+?)_ (LATE_)? (?<id>[0-9]+)_ [0-9]+_
            (?<file> (?<stem>[^/]+)-[0-9]+(?<extension>\.[^./]+)$ | .+)",
        "${name}_$id",
        &["$file", "$stem$extension"],
    ),
];
const FOLDERS: Row = (
    "folders",
    r"^(?<alone>[^/]+)$|^(?<student>[^/]+)/(?<file>.*)",
    "$student$alone",
    &["$file$alone"],
);

static SITE_LAYOUTS: LazyLock<[Layout; 5]> = LazyLock::new(|| SITES.map(Layout::of_row));

#[derive(Clone)]
pub struct Layout {
    /// `None` for the user's own pattern.
    pub name: Option<&'static str>,
    pattern: Regex,
    student: &'static str,
    file_names: &'static [&'static str],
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
        let rows = || SITES.into_iter().chain([FOLDERS]);
        if let Some(row) = rows().find(|row| row.0.eq_ignore_ascii_case(text)) {
            return Ok(Self::of_row(row));
        }
        let pattern = Regex::new(text).map_err(|error| error.to_string())?;
        let has_group = |name: &str| pattern.capture_names().any(|each| each == Some(name));
        if !has_group("student") || !has_group("file") {
            return Err(format!(
                "expected {}, or a regular expression with the groups `student` and `file`, such \
                 as '^(?<student>[^_]+)_(?<file>.+)'",
                listed(rows().map(|row| row.0), "or")
            ));
        }
        Ok(Self { name: None, pattern, student: "$student", file_names: &["$file"] })
    }

    fn of_row((name, pattern, student, file_names): Row) -> Self {
        let pattern = Regex::new(pattern).expect("the patterns of the table are well-formed");
        Self { name: Some(name), pattern, student, file_names }
    }

    pub fn of_sites() -> &'static [Self] {
        &*SITE_LAYOUTS
    }

    /// Whether it fits every path, so that fitting says nothing of where a class begins.
    pub fn fits_anything(&self) -> bool {
        self.name == Some(FOLDERS.0)
    }

    pub fn split(&self, path: &str) -> Option<Split> {
        let groups = self.pattern.captures(path)?;
        let filled = |template: &&str| {
            let mut text = String::new();
            groups.expand(template, &mut text);
            text
        };
        let file_names = self.file_names.iter().map(filled).filter(|name| !name.is_empty());
        Some(Split { student: filled(&self.student), file_names: file_names.collect() })
    }

    /// Whether it finds a student's own file at `path`.
    pub fn finds_a_file(&self, path: &str) -> bool {
        self.split(path).is_some_and(|split| !split.file_names.is_empty())
    }
}

/// Whether a course site gives such a `name` to a student's file or folder.
pub fn is_from_a_site(name: &str) -> bool {
    Layout::of_sites()
        .iter()
        .any(|layout| layout.split(&format!("{name}/")).is_some() || layout.split(name).is_some())
}
