//! Edits of a source that keep its line numbers and do not touch its comments.

use std::ops::Range;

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
    /// Replaces the first header with the second, or removes its `#include` if that is `None`.
    Header(String, Option<String>),
    Rename(String),
    OldLoopScope(String),
    /// Puts `int` before the first mention of a name.
    ImplicitInt(String),
    /// Clears an array by a call and not by `= {0}`, which Clang refuses if its size is variable.
    Zeroed(String),
}

impl Rewrite {
    pub fn apply(&self, source: &str) -> String {
        let tokens = code(source);
        let edits = match self {
            Self::IntMain => {
                let Some(main) = void_main(&tokens) else { return source.to_owned() };
                return edited(source, vec![(main.range(), "void_main".to_owned())]) + NEW_MAIN;
            }
            Self::LongLongFormat => windows_formats(&tokens)
                .map(|format| (format.range(), format.text.replace(WINDOWS_FORMAT, "%ll")))
                .collect(),
            Self::Header(old, new) => {
                let new = new.as_ref().map(|new| format!("#include <{new}>")).unwrap_or_default();
                let places = includes(source).into_iter().filter(|it| it.header == old);
                places.map(|include| (include.range, new.clone())).collect()
            }
            Self::Rename(name) => renaming(&tokens, name),
            Self::OldLoopScope(name) => old_loop_scope(&tokens, name),
            Self::Zeroed(name) => {
                (0..tokens.len()).filter_map(|at| zeroing(&tokens[at..], name)).collect()
            }
            Self::ImplicitInt(name) => {
                let first = tokens.iter().find(|token| token.text == name);
                Vec::from_iter(first.map(|token| (token.range(), format!("int {name}"))))
            }
        };
        edited(source, edits)
    }
}

/// A part of the source, and what takes its place.
type Edit = (Range<usize>, String);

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
        let rest = source[open.offset..].strip_prefix(['<', '"'])?;
        let header = rest.lines().next()?.split_once(['>', '"'])?.0;
        let range = hash.offset..open.offset + header.len() + 2;
        let include = Include { header, line: hash.line, is_system: open.text == "<", range };
        (hash.text == "#" && word.text == "include").then_some(include)
    };
    code(source).windows(3).filter_map(include).collect()
}

/// The strings that hold `%I64`.
pub fn windows_formats<'a>(tokens: &'a [Token]) -> impl Iterator<Item = &'a Token<'a>> {
    tokens.iter().filter(|it| it.text.starts_with('"') && it.text.contains(WINDOWS_FORMAT))
}

/// The name in `void main`, if the source has no other `main`.
pub fn void_main<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let mut mains = tokens.windows(2).filter(|pair| matches!(pair[1].text, "main" | "_tmain"));
    let only = mains.next().filter(|_| mains.next().is_none())?;
    (only[0].text == "void").then_some(only[1])
}

/// Adds `_` to each use of `name`, except in method calls, after `std::` and in an `#include`.
fn renaming(tokens: &[Token], name: &str) -> Vec<Edit> {
    let is_own = |&index: &usize| {
        let before = |back: usize| index.checked_sub(back).map_or("", |at| tokens[at].text);
        let is_member = before(1) == "." || (before(2), before(1)) == ("-", ">");
        let is_called = tokens.get(index + 1).is_some_and(|next| next.text == "(");
        let is_in_std = (before(3), before(1)) == ("std", ":");
        tokens[index].text == name
            && !(is_member && is_called || is_in_std || before(2) == "include")
    };
    let mut new_name = format!("{name}_");
    while tokens.iter().any(|token| token.text == new_name) {
        new_name.push('_');
    }
    let places = (0..tokens.len()).filter(is_own);
    places.map(|index| (tokens[index].range(), new_name.clone())).collect()
}

/// Lets the counter of each `for (int name ...` live on after its loop, as Visual C++ 6 did.
fn old_loop_scope(tokens: &[Token], name: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    // For each open block, whether it has declared the counter yet.
    let mut blocks: Vec<bool> = Vec::new();
    for (index, token) in tokens.iter().enumerate().skip(1) {
        match token.text {
            "{" => blocks.push(false),
            "}" => _ = blocks.pop(),
            "for" if matches!(tokens[index - 1].text, ";" | "{" | "}") => {
                let header = tokens.get(index + 2..).unwrap_or_default();
                let types =
                    header.iter().take_while(|each| INTEGER_TYPES.contains(&each.text)).count();
                let end = header.iter().find(|each| each.text == ";");
                let (Some(end), Some(is_declared)) = (end, blocks.last_mut()) else { continue };
                if types == 0 || header[types].text != name {
                    continue;
                }
                let first = if std::mem::replace(is_declared, true) { types } else { 0 };
                edits.push((token.offset..header[first].offset, String::new()));
                edits.push((end.range(), "; for (;".to_owned()));
            }
            _ => {}
        }
    }
    edits
}

/// If `tokens` begin like `name[size] = {0}`, replaces the initializer with the declaration of a
/// dummy pointer, whose own initializer clears the array.
fn zeroing(tokens: &[Token], name: &str) -> Option<Edit> {
    let tokens = Some(tokens).filter(|it| it[0].text == name)?;
    let tokens = tokens.split(|it| matches!(it.text, ";" | ",")).next()?;
    let value = &tokens[tokens.iter().position(|token| token.text == "=")?..];
    let is_zero = value[1..].iter().all(|it| matches!(it.text, "{" | "}" | "0" | "false"));
    let close = value.last().filter(|last| is_zero && last.text == "}")?;
    let call = format!("__builtin_memset({name}, 0, sizeof {name})");
    let new = format!(", *{name}_zeroed = (__typeof__({name}_zeroed)){call}");
    Some((value[0].offset..close.range().end, new))
}

/// Applies the `edits`, which must be sorted by position. Line breaks in replaced text are kept.
fn edited(source: &str, edits: Vec<Edit>) -> String {
    let mut text = source.to_owned();
    let mut limit = source.len();
    for (range, new) in edits.into_iter().rev() {
        if range.end <= limit {
            limit = range.start;
            let line_ends = "\n".repeat(source[range.clone()].matches('\n').count());
            text.replace_range(range, &(new + &line_ends));
        }
    }
    text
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
