//! Finds the functions of a source, and its recursive search, by its tokens.

use std::ops::Range;

use crate::check::source::Language;
use crate::check::source::tokens::{Token, is_word_character};

/// Words that may stand before a call. After any other word, a name is being declared.
const BEFORE_A_CALL: [&str; 7] = ["return", "if", "else", "do", "while", "match", "not"];

/// The line at which the search is first called from outside it. The search is taken to be the
/// longest function that calls itself.
pub fn first_call_of_the_search(
    source: &str,
    tokens: &[Token],
    language: Language,
) -> Option<usize> {
    let is_call = |index: usize, name: &str| {
        tokens[index].text == name
            && text_at(tokens, index + 1) == "("
            && !is_declared(tokens, index, language)
    };
    let mut recursive = functions(source, tokens, language);
    recursive.retain(|function| {
        function.clone().any(|index| is_call(index, tokens[function.start].text))
    });
    let search = recursive.into_iter().max_by_key(Range::len)?;
    let mut outside = (0..search.start).chain(search.end..tokens.len());
    let call = outside.find(|&index| is_call(index, tokens[search.start].text))?;
    Some(tokens[call].line)
}

/// The `tokens` without the functions that nothing names, such as those of a contest template.
pub fn without_unused_functions<'a>(
    source: &str,
    tokens: &[Token<'a>],
    language: Language,
) -> Vec<Token<'a>> {
    let mut unused = functions(source, tokens, language);
    unused.retain(|function| {
        let name = tokens[function.start].text;
        let mut outside = tokens[..function.start].iter().chain(&tokens[function.end..]);
        !matches!(name, "main" | "run" | "__init__") && outside.all(|token| token.text != name)
    });
    let is_used = |index: &usize| !unused.iter().any(|function| function.contains(index));
    (0..tokens.len()).filter(is_used).map(|index| tokens[index]).collect()
}

/// The indexes of each function's tokens, from its name on.
fn functions(source: &str, tokens: &[Token], language: Language) -> Vec<Range<usize>> {
    let starts = (0..tokens.len()).filter(|&index| is_declared(tokens, index, language));
    let range = |start| match language {
        Language::Python => start..end_by_indentation(source, tokens, start),
        _ => start..end_by_braces(tokens, start),
    };
    starts.map(range).collect()
}

/// Whether the token at `index` is the name of a function, where that is declared or defined.
fn is_declared(tokens: &[Token], index: usize, language: Language) -> bool {
    let before = |back: usize| index.checked_sub(back).map_or("", |index| tokens[index].text);
    let after = |ahead: usize| text_at(tokens, index + ahead);
    if language == Language::Python {
        return before(1) == "def";
    }
    let is_lambda = language == Language::Cpp && after(1) == "=" && after(2) == "[";
    // In `bool Maze::walk(`, the type stands before the name of the class.
    let type_name = if before(1) == ":" && before(2) == ":" { before(4) } else { before(1) };
    let follows_a_type =
        type_name.starts_with(is_word_character) && !BEFORE_A_CALL.contains(&type_name);
    let is_name = after(0).starts_with(is_word_character) && !BEFORE_A_CALL.contains(&after(0));
    is_name && (is_lambda || follows_a_type && after(1) == "(" && after(0) != "for")
}

/// The index after the function whose name is at `start`. A mere declaration ends at its `;`.
fn end_by_braces(tokens: &[Token], start: usize) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 && matches!(token.text, "}" | ";") {
            return index + 1;
        }
    }
    tokens.len()
}

/// The same for Python, where a function ends before the next code that is indented no further.
fn end_by_indentation(source: &str, tokens: &[Token], start: usize) -> usize {
    let column = |token: &Token| source[..token.offset].rsplit('\n').next().map_or(0, str::len);
    let def_column = column(&tokens[start - 1]);
    let is_outside = |token: &Token| column(token) <= def_column && token.text != ")";
    (start..tokens.len()).find(|&index| is_outside(&tokens[index])).unwrap_or(tokens.len())
}

fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}
