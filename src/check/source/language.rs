//! The languages that `check` builds, and how a file's name tells which one it is in.

use std::path::Path;

use super::tokens::Spelling;
use crate::support::text::listed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::C, Self::Cpp, Self::Rust, Self::Java, Self::Python];

    /// An extension matches in upper or lower case, but an exact match wins: `.C` is C++.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++", "C"],
            Self::Rust => &["rs"],
            Self::Java => &["java"],
            Self::Python => &["py"],
        }
    }

    /// Tells a file's language by its extension. A final `.txt`, which an editor or a course site
    /// may have added, is ignored.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        if extension.eq_ignore_ascii_case("txt") {
            return Self::of(path.file_stem()?.as_ref());
        }
        Self::with_extension(extension).or_else(|| Self::with_extension(&extension.to_lowercase()))
    }

    fn with_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension))
    }

    /// All extensions, for a message.
    pub fn all_extensions() -> String {
        let extensions = Self::ALL.into_iter().flat_map(Self::extensions);
        listed(extensions.map(|extension| format!(".{extension}")), "or")
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn spelling(self) -> Spelling {
        if self == Self::Python { Spelling::Python } else { Spelling::LikeC }
    }
}
