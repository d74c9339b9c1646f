//! Edits of a source that leave each line at its number.

use std::ops::Range;

use crate::tools::check::tokens::{Token, tokens};

const INTEGER_TYPES: [&str; 6] = ["int", "long", "short", "unsigned", "size_t", "register"];

/// Calls the function that `void main` became. It passes arguments whether they are wanted or not.
const NEW_MAIN: &str = "
int main(int count, char **words)
{
    void (*volatile call)(int, char **) = (void (*)(int, char **))void_main;
    call(count, words);
    return 0;
}
";

/// The name in `void main`, if the source has no other `main`.
pub fn void_main(source: &str) -> Option<Token<'_>> {
    let tokens = tokens(source, "//");
    let mut mains = tokens.windows(2).filter(|pair| matches!(pair[1].text, "main" | "_tmain"));
    let only = mains.next().filter(|_| mains.next().is_none())?;
    (only[0].text == "void").then_some(only[1])
}

pub fn with_int_main(source: &str, main: Token) -> String {
    edited(source, vec![(main.range(), "void_main".to_owned())]) + NEW_MAIN
}

/// Gives the source's own `name` another one. The library's members and qualified names stay.
pub fn renamed(source: &str, name: &str) -> String {
    let tokens = tokens(source, "//");
    let is_own = |&index: &usize| {
        let before = |back: usize| index.checked_sub(back).map_or("", |at| tokens[at].text);
        let is_member = before(1) == "." || (before(2), before(1)) == ("-", ">");
        let is_called = tokens.get(index + 1).is_some_and(|next| next.text == "(");
        let is_in_std = (before(3), before(1)) == ("std", ":");
        tokens[index].text == name
            && !(is_member && is_called || is_in_std || before(2) == "include")
    };
    let places = (0..tokens.len()).filter(is_own);
    edited(source, places.map(|index| (tokens[index].range(), format!("{name}_"))).collect())
}

/// Lets the counter of each `for (int name ...` live on after its loop, as Visual C++ 6 did.
pub fn with_old_loop_scope(source: &str, name: &str) -> String {
    let tokens = tokens(source, "//");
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
    edited(source, edits)
}

/// Turns Microsoft's `for each (x in xs)` into `for (x : xs)`. Also gives the line of the first.
pub fn with_range_loops(source: &str) -> Option<(String, usize)> {
    let tokens = tokens(source, "//");
    let loops: Vec<usize> = (1..tokens.len())
        .filter(|&at| (tokens[at - 1].text, tokens[at].text) == ("for", "each"))
        .collect();
    let edits = loops.iter().filter_map(|&each| {
        let word = tokens[each..].iter().find(|token| token.text == "in")?;
        Some([(tokens[each].range(), String::new()), (word.range(), ":".to_owned())])
    });
    Some((edited(source, edits.flatten().collect()), tokens[*loops.first()?].line))
}

/// Turns `<?`, `>?`, `<?=` and `>?=` into what `min_max.h` defines. Also gives the line of the first.
pub fn with_min_max(source: &str) -> Option<(String, usize)> {
    let tokens = tokens(source, "//");
    let is_operator = |token: &&Token| {
        source[token.offset..].starts_with("<?") || source[token.offset..].starts_with(">?")
    };
    let operators: Vec<&Token> = tokens.iter().filter(is_operator).collect();
    let edits = operators.iter().map(|token| {
        let pick = format!("stand_in_pick<{}>()", token.text == ">");
        match source[token.offset + 2..].starts_with('=') {
            true => (token.offset..token.offset + 3, format!("+= {pick} =")),
            false => (token.offset..token.offset + 2, format!("< {pick} <")),
        }
    });
    Some((edited(source, edits.collect()), operators.first()?.line))
}

/// `edits` are in rising order. The line ends that they replace are kept.
fn edited(source: &str, edits: Vec<(Range<usize>, String)>) -> String {
    let mut text = source.to_owned();
    let mut limit = source.len();
    for (range, new) in edits.into_iter().rev() {
        if range.end <= limit {
            limit = range.start;
            text.replace_range(
                range.clone(),
                &(new + &"\n".repeat(source[range].matches('\n').count())),
            );
        }
    }
    text
}
