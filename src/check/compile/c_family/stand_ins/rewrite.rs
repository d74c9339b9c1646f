//! Edits of a source that keep its line numbers and do not touch its comments.

use std::ops::Range;

use crate::check::source::spliced;
use crate::check::source::tokens::{Spelling, Token, tokens};

const INTEGER_TYPES: [&str; 6] = ["int", "long", "short", "unsigned", "size_t", "register"];

/// A new `main` that calls the old `void main`, which is renamed to `void_main`. The cast lets it
/// pass arguments whether or not that function takes any.
const NEW_MAIN: &str = "
int main(int count, char **words)
{
    void (*volatile call)(int, char **) = (void (*)(int, char **))void_main;
    call(count, words);
    return 0;
}
";

/// How Windows begins the format of a `long long`.
const WINDOWS_FORMAT: &str = "%I64";

/// A rewrite says what to look for and not where, so it can be applied to an edited source too.
#[derive(Clone, PartialEq, Eq)]
pub enum Rewrite {
    IntMain,
    LongLongFormat,
    /// Replaces the `old` header with the `new` one, or removes its `#include` if that is `None`.
    Header {
        old: String,
        new: Option<String>,
    },
    Rename(String),
    OldLoopScope(String),
    /// Puts `int` before the first mention of a name.
    ImplicitInt(String),
    /// Clears an array by a call and not by `= {0}`, which Clang forbids if its size is variable.
    Zeroed(String),
}

impl Rewrite {
    pub fn apply(&self, source: &str) -> String {
        let tokens = code(source);
        let replacements = match self {
            Self::IntMain => return with_int_main(source, &tokens),
            Self::LongLongFormat => long_long_formats(&tokens),
            Self::Header { old, new } => other_header(source, old, new.as_deref()),
            Self::Rename(name) => renaming(&tokens, name),
            Self::OldLoopScope(name) => old_loop_scope(&tokens, name),
            Self::Zeroed(name) => {
                (0..tokens.len()).filter_map(|start| zeroing(&tokens[start..], name)).collect()
            }
            Self::ImplicitInt(name) => match tokens.iter().find(|token| token.text == name) {
                Some(first) => vec![Replacement::of(first, format!("int {name}"))],
                None => Vec::new(),
            },
        };
        replaced(source, replacements)
    }
}

/// A part of the source, and what takes its place.
struct Replacement {
    range: Range<usize>,
    text: String,
}

impl Replacement {
    fn of(token: &Token, text: String) -> Self {
        Self { range: token.range(), text }
    }
}

pub struct Include<'a> {
    pub header: &'a str,
    pub line: usize,
    /// Whether it is written with `<` and `>`.
    pub is_system: bool,
    range: Range<usize>,
}

pub fn code(source: &str) -> Vec<Token<'_>> {
    tokens(source, Spelling::LikeC)
}

pub fn includes(source: &str) -> Vec<Include<'_>> {
    let include = |three: &[Token]| {
        let [hash, word, open] = *three else { return None };
        if hash.text != "#" || word.text != "include" {
            return None;
        }
        let rest = source[open.offset..].strip_prefix(['<', '"'])?;
        let (header, _) = rest.lines().next()?.split_once(['>', '"'])?;
        let range = hash.offset..open.offset + header.len() + 2;
        Some(Include { header, line: hash.line, is_system: open.text == "<", range })
    };
    code(source).windows(3).filter_map(include).collect()
}

/// The strings that hold `%I64`.
pub fn windows_formats<'a>(tokens: &'a [Token]) -> impl Iterator<Item = &'a Token<'a>> {
    tokens.iter().filter(|token| token.text.starts_with('"') && token.text.contains(WINDOWS_FORMAT))
}

/// The name in `void main`, if the source has no other `main`.
pub fn void_main<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let mut mains = tokens.windows(2).filter(|pair| matches!(pair[1].text, "main" | "_tmain"));
    let first = mains.next()?;
    let is_only_one = mains.next().is_none();
    (is_only_one && first[0].text == "void").then_some(first[1])
}

fn with_int_main(source: &str, tokens: &[Token]) -> String {
    let Some(main) = void_main(tokens) else { return source.to_owned() };
    replaced(source, vec![Replacement::of(&main, "void_main".to_owned())]) + NEW_MAIN
}

fn long_long_formats(tokens: &[Token]) -> Vec<Replacement> {
    windows_formats(tokens)
        .map(|format| Replacement::of(format, format.text.replace(WINDOWS_FORMAT, "%ll")))
        .collect()
}

fn other_header(source: &str, old: &str, new: Option<&str>) -> Vec<Replacement> {
    let text = new.map(|new| format!("#include <{new}>")).unwrap_or_default();
    let places = includes(source).into_iter().filter(|include| include.header == old);
    places.map(|include| Replacement { range: include.range, text: text.clone() }).collect()
}

/// Adds `_` to each use of `name`, except in method calls, after `std::` and in an `#include`.
fn renaming(tokens: &[Token], name: &str) -> Vec<Replacement> {
    let mut new_name = format!("{name}_");
    while tokens.iter().any(|token| token.text == new_name) {
        new_name.push('_');
    }
    let mut replacements = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.text == name && !is_the_librarys(tokens, index) {
            replacements.push(Replacement::of(token, new_name.clone()));
        }
    }
    replacements
}

/// Whether the name at `index` is that of a method, of a member of `std`, or of a header.
fn is_the_librarys(tokens: &[Token], index: usize) -> bool {
    let before = |back: usize| index.checked_sub(back).map_or("", |earlier| tokens[earlier].text);
    let is_member = before(1) == "." || (before(2) == "-" && before(1) == ">");
    let is_called = tokens.get(index + 1).is_some_and(|next| next.text == "(");
    let is_in_std = before(3) == "std" && before(1) == ":";
    (is_member && is_called) || is_in_std || before(2) == "include"
}

/// Lets the counter of each `for (int name ...` live on after its loop, as Visual C++ 6 did.
fn old_loop_scope(tokens: &[Token], name: &str) -> Vec<Replacement> {
    let mut replacements = Vec::new();
    // For each open block, whether it has declared the counter yet.
    let mut blocks: Vec<bool> = Vec::new();
    for (index, token) in tokens.iter().enumerate().skip(1) {
        match token.text {
            "{" => blocks.push(false),
            "}" => {
                blocks.pop();
            }
            "for" if matches!(tokens[index - 1].text, ";" | "{" | "}") => {
                let Some(is_declared) = blocks.last_mut() else { continue };
                let header = tokens.get(index + 2..).unwrap_or_default();
                let Some(end) = header.iter().find(|word| word.text == ";") else { continue };
                let type_length =
                    header.iter().take_while(|word| INTEGER_TYPES.contains(&word.text)).count();
                if type_length == 0 || header[type_length].text != name {
                    continue;
                }
                // Only the first loop of a block keeps the counter's type.
                let first_kept = if *is_declared { header[type_length] } else { header[0] };
                *is_declared = true;
                let range = token.offset..first_kept.offset;
                replacements.push(Replacement { range, text: String::new() });
                replacements.push(Replacement::of(end, "; for (;".to_owned()));
            }
            _ => {}
        }
    }
    replacements
}

/// If `tokens` begin like `name[size] = {0}`, replaces the initializer with the declaration of a
/// dummy pointer, whose own initializer clears the array.
fn zeroing(tokens: &[Token], name: &str) -> Option<Replacement> {
    if tokens[0].text != name {
        return None;
    }
    let declarator = tokens.split(|token| matches!(token.text, ";" | ",")).next()?;
    let equals = declarator.iter().position(|token| token.text == "=")?;
    let value = &declarator[equals + 1..];
    let last = value.last()?;
    let is_zero = value.iter().all(|token| matches!(token.text, "{" | "}" | "0" | "false"));
    if !is_zero || last.text != "}" {
        return None;
    }
    let call = format!("__builtin_memset({name}, 0, sizeof {name})");
    let text = format!(", *{name}_zeroed = (__typeof__({name}_zeroed)){call}");
    Some(Replacement { range: declarator[equals].offset..last.range().end, text })
}

/// Applies the `replacements`, which must be sorted by position. Of two that overlap, only the
/// later one is applied. Line ends in replaced text are kept.
fn replaced(source: &str, replacements: Vec<Replacement>) -> String {
    let mut kept = Vec::new();
    let mut next_start = source.len();
    for Replacement { range, text } in replacements.into_iter().rev() {
        if range.end <= next_start {
            next_start = range.start;
            let line_ends = "\n".repeat(source[range.clone()].matches('\n').count());
            kept.push((range, text + &line_ends));
        }
    }
    let in_order = kept.iter().rev().map(|(range, text)| (range.clone(), text.as_str()));
    spliced(source, 0..source.len(), in_order)
}

#[cfg(test)]
mod tests {
    use super::Rewrite;

    #[test]
    fn a_new_name_is_not_one_that_the_source_has_already() {
        let renamed = Rewrite::Rename("y1".into()).apply("int y1; void f(int y1_) { y1 = y1_; }");
        assert_eq!(renamed, "int y1__; void f(int y1_) { y1__ = y1_; }");
    }
}
