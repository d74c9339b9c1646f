//! How each course site, such as Moodle or Canvas, names the files in a download.
//!
//! To add a site, write a rule for it into `SITES`. If it names Ada's `maze.c` as
//! `ada_upload/maze.c`, this is enough:
//!
//! ```text
//! LayoutRule {
//!     name: "example",
//!     pattern: r"^(?<student>[^/]+)_upload/(?<file>.*)",
//!     ..DEFAULTS
//! },
//! ```
//!
//! `--layout example` then works, and `--per-student` finds the site by itself. Also name it in the
//! help of `--layout` (`cli/check/options.rs`) and in the manual. To test it, put the paths of a
//! download into `tests/check/class/download-entries.tsv`, and the rows that they should give into
//! `download-rows.tsv` beside it.

#[derive(Clone, Copy)]
pub struct LayoutRule {
    /// What the user writes after `--layout`.
    pub name: &'static str,
    /// A regular expression for a path, from the folder in which the class begins. The path of a
    /// folder ends in `/`, and a zip counts as a folder. A file that the site adds for the whole
    /// class should match too, but with no named group.
    pub pattern: &'static str,
    /// A template for the student's name, which the pattern's groups fill in.
    pub student: &'static str,
    /// A template for each name that the student may have given the file, the likeliest first. A
    /// path that matches but gives no file name was added by the site itself.
    pub file_names: &'static [&'static str],
    /// Whether a download may have a folder for each section of a course. If so, the pattern is
    /// also tried after each `/` of a path.
    pub may_have_sections: bool,
    /// Whether an ordinary name, such as `lab_3_2023001_ada.c`, can match the pattern by chance.
    /// Such a layout merges a student's programs only if the user names it.
    pub may_fit_by_chance: bool,
}

/// These serve for a pattern with the groups `student` and `file`.
pub const DEFAULTS: LayoutRule = LayoutRule {
    name: "",
    pattern: "",
    student: "$student",
    file_names: &["$file"],
    may_have_sections: true,
    may_fit_by_chance: false,
};

/// Of two sites that fit a download equally well, the first is used.
pub const SITES: &[LayoutRule] = &[
    LayoutRule {
        name: "moodle",
        pattern: r"^(?<student>[^/]+?)_assignsubmission_[a-z0-9]+(_?/|_)(?<file>.*)",
        ..DEFAULTS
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
        ..DEFAULTS
    },
    LayoutRule {
        name: "brightspace",
        // The date holds a year, and no dash that stands alone.
        pattern: concat!(
            r"^index\.html$|^(?<id>[0-9]+)-[0-9]+ - (?<name>[^/]+?) - ",
            r"([^/ ]| [^-/])*? ?[0-9]{4}([^/ ]| [^-/])*?(/| - )(?<file>.*)"
        ),
        student: "$name - $id",
        ..DEFAULTS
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
        ..DEFAULTS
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
        ..DEFAULTS
    },
];
