//! What a source says of its place in a program: whether it has a `main`, and which files it uses.

use crate::check::source::Language;
use crate::check::source::own_files::{folder_and_file, quoted_names};
use crate::check::source::tokens::{Spelling, Token, tokens};

const MAIN_NAMES: [&str; 3] = ["main", "_tmain", "wmain"];
const MOST_USED: usize = 100;

#[derive(Clone, Default)]
pub struct Outline {
    /// In Python, whether it has a part for when it is run as `__main__`.
    pub has_main: bool,
    /// The names of the files that it includes or may import, without their folders.
    pub used_files: Vec<String>,
}

impl Outline {
    /// A header has no `language`.
    pub fn of(text: &str, language: Option<Language>) -> Self {
        let spelling = language.map_or(Spelling::LikeC, Language::spelling);
        let tokens = tokens(text, spelling);
        if spelling == Spelling::Python {
            let has_main = tokens.iter().any(|token| token.unquoted() == Some("__main__"));
            return Self { has_main, used_files: imported(&tokens) };
        }
        let is_main = |pair: &[Token]| MAIN_NAMES.contains(&pair[0].text) && pair[1].text == "(";
        Self { has_main: tokens.windows(2).any(is_main), used_files: included(&tokens) }
    }
}

/// The name of each file in `#include "FILE"`.
fn included(tokens: &[Token]) -> Vec<String> {
    let includes = tokens.windows(2).filter(|pair| pair[0].text == "include");
    let paths = includes.flat_map(|pair| quoted_names(pair[1].text)).take(MOST_USED);
    paths.map(|path| folder_and_file(path).1.to_owned()).collect()
}

/// A file name for each module in `import MODULE as name, ...` and in `from MODULE import names`.
fn imported(tokens: &[Token]) -> Vec<String> {
    let mut modules = Vec::new();
    for statement in tokens.chunk_by(|one, next| one.line == next.line && one.text != ";") {
        let position = |word: &str| statement.iter().position(|token| token.text == word);
        let words = match (position("from"), position("import")) {
            (Some(from), Some(import)) if from < import => &statement[from..import],
            (_, Some(import)) => &statement[import..],
            _ => continue,
        };
        let names = words.windows(2).filter(|pair| pair[0].text != "as");
        modules.extend(names.map(|pair| format!("{}.py", pair[1].text)));
    }
    modules.truncate(MOST_USED);
    modules
}
