//! Tells a main program from a helper file, which has no `main`.

use std::collections::HashSet;

use crate::check::language::{Language, Syntax};
use crate::check::own_files::{folder_and_file, quoted_names};
use crate::check::tokens::{Token, is_word_character, tokens};

const MAIN_NAMES: [&str; 3] = ["main", "_tmain", "wmain"];
/// A line of Python that begins with one of these only defines or imports something.
const DEFINING_WORDS: [&str; 4] = ["def", "class", "import", "from"];
const MOST_INCLUDED: usize = 20;

#[derive(Clone, Default)]
pub struct Outline {
    pub has_main: bool,
    /// The names of the files that it includes, without their folders.
    pub included: Vec<String>,
}

impl Outline {
    /// A header has no `language`.
    pub fn of(text: &str, language: Option<&Language>) -> Self {
        let tokens = tokens(text, language.map_or("//", |language| language.line_comment));
        let has_main = match language.and_then(|language| language.syntax) {
            Some(Syntax::Python) => {
                let mut lines = tokens.chunk_by(|one, next| one.line == next.line);
                let definitions =
                    tokens.windows(2).filter(|it| ["def", "class"].contains(&it[0].text));
                let own_names = definitions.map(|pair| pair[1].text).collect();
                lines.any(|line| starts_work(line, text, &own_names))
            }
            _ => tokens.windows(2).any(|it| MAIN_NAMES.contains(&it[0].text) && it[1].text == "("),
        };
        let names = tokens.windows(2).filter(|pair| pair[0].text == "include");
        let names = names.flat_map(|pair| quoted_names(pair[1].text)).take(MOST_INCLUDED);
        Self { has_main, included: names.map(|it| folder_and_file(it).1.to_owned()).collect() }
    }
}

/// Whether `line` does the work of a `main` in Python. It must not be indented, nor be a definition
/// or an import. An assignment counts only if it uses one of the file's own functions or classes.
fn starts_work(line: &[Token], text: &str, own_names: &HashSet<&str>) -> bool {
    let before = &text[..line[0].offset];
    let first_sign = line.iter().find(|token| ["=", "(", ":"].contains(&token.text));
    let is_assignment =
        first_sign.is_some_and(|it| it.text == "=") && !["if", "while"].contains(&line[0].text);
    (before.is_empty() || before.ends_with('\n'))
        && line[0].text.starts_with(is_word_character)
        && !DEFINING_WORDS.contains(&line[0].text)
        && (!is_assignment || line.iter().any(|token| own_names.contains(token.text)))
}
