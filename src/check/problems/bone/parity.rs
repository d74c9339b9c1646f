//! `no-parity-prune`: finds a source's parity test, or else the place where it belongs.
//!
//! It goes by tokens, so it also works for a language without a grammar, and whichever way the
//! operators of `a & 1 == 0` bind.

use super::recursion::{first_call_of_the_search, without_unused_functions};
use crate::check::finding::Wording;
use crate::check::source::Language;
use crate::check::source::tokens::{Token, is_word_character, tokens};
use crate::check::spec::Location;

pub const SEEN: &str = "It is slow on mazes that parity settles at once.";
pub const ADVICE: &str =
    "Answer NO without searching when T minus the Manhattan distance from S to D is odd.";

/// This has the parity of T minus the distance, and is never negative.
const SUM: &str = "t + start_row + start_col + door_row + door_col";
/// What shows that a line decides something. A result that is returned is tested by the caller.
const DECIDING_WORDS: [&str; 7] = ["if", "elif", "while", "?", "and", "or", "return"];
const DECIDING_SIGNS: [&str; 4] = ["&&", "||", "==", "!="];

pub fn locate(source: &str, language: Language) -> Location {
    let tokens = tokens(source, language.spelling());
    if let Some(line) = parity_test(&without_unused_functions(source, &tokens, language)) {
        let seen = format!("{SEEN} The parity test in this line does not settle them.");
        let text = Wording::new(seen, ADVICE);
        return Location { line: Some(line), text, needs_new_code: false };
    }
    let test = match language {
        Language::C | Language::Cpp | Language::Java => format!("if (({SUM}) % 2 != 0)"),
        Language::Python => format!("if ({SUM}) % 2 != 0:"),
        Language::Rust => format!("if ({SUM}) % 2 != 0"),
    };
    let advice = format!("{ADVICE} Test that before the search, with your own names: `{test}`");
    Location {
        line: first_call_of_the_search(source, &tokens, language),
        text: Wording::new(SEEN, &advice),
        needs_new_code: true,
    }
}

/// The first line that takes a parity in a condition, or in a value that a condition reads.
fn parity_test(tokens: &[Token]) -> Option<usize> {
    // Inside brackets, a line goes on in the next.
    let mut depth = 0;
    let goes_on = |one: &Token, next: &Token| {
        depth += i32::from(one.text == "(") - i32::from(one.text == ")");
        one.line == next.line || depth > 0
    };
    let lines: Vec<&[Token]> = tokens.chunk_by(goes_on).collect();
    let conditions: Vec<&[Token]> = lines.iter().copied().filter(|line| decides(line)).collect();
    let is_read = |name: &str| conditions.iter().copied().flatten().any(|token| token.text == name);
    for line in lines {
        for index in (1..line.len()).filter(|&index| takes_a_parity(line, index)) {
            if decides(line) || receiver(line, index).is_some_and(is_read) {
                return Some(line[index].line);
            }
        }
    }
    None
}

fn decides(line: &[Token]) -> bool {
    let code = code(line);
    line.iter().any(|token| DECIDING_WORDS.contains(&token.text))
        || DECIDING_SIGNS.iter().any(|sign| code.contains(sign))
}

/// Whether `% 2` or `& 1` begins at `index`. With a shift, `& 1` picks a bit from a set instead.
fn takes_a_parity(line: &[Token], index: usize) -> bool {
    let before = code(&line[..index]);
    let after = code(&line[index + 1..]);
    let operand = line[index + 1..].iter().find(|token| token.text != "=");
    let number = operand.map(|token| token.text.trim_end_matches(['l', 'L', 'u', 'U']));
    match (line[index].text, number) {
        ("%", Some("2")) => true,
        ("&", Some("1" | "0x1")) => {
            let statement = before.rsplit([';', '{', '&', '|']).next().unwrap_or_default();
            let is_shifted = statement.contains(">>") || after.starts_with("1<<");
            !before.ends_with('&') && !is_shifted
        }
        _ => false,
    }
}

/// The variable or the macro that gets the value in which the operator at `index` stands.
fn receiver<'a>(line: &[Token<'a>], index: usize) -> Option<&'a str> {
    if let [_, directive, name, ..] = line {
        if directive.text == "define" {
            return Some(name.text);
        }
    }
    // The `=` of `%=` comes just after the operator.
    let equals = line[..=index + 1].iter().rposition(|token| token.text == "=")?;
    let mut words = line[..equals].iter().map(|token| token.text);
    words.rfind(|word| word.starts_with(is_word_character))
}

/// The tokens without spaces between them, and without quoted texts.
fn code(tokens: &[Token]) -> String {
    tokens.iter().filter(|token| !token.is_quoted()).map(|token| token.text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parity_counts_if_a_condition_depends_on_it() {
        for (source, line) in [
            ("f();\nif (a & 1 == 0) g();", Some(2)),
            ("int odd = (t - d) % 2;\nif (odd) g();", Some(1)),
            ("d %= 2;\nif (d) g();", Some(1)),
            ("if ((t - a\n- b) % 2) g();", Some(2)),
            ("int power(int b) {\nif (b & 1) g();\n}\nint main() {}", None),
            ("int odd(int b) {\nreturn b & 1;\n}\nint main() { odd(1); }", Some(2)),
            ("int odd = t % 2;\nif (t) g();", None),
            ("if ((seen >> k) & 1 || seen & 1 << k || a && 1) printf(\"%2d\");", None),
        ] {
            let location = locate(source, Language::C);
            assert_eq!(
                (location.line, location.needs_new_code),
                (line, line.is_none()),
                "{source}"
            );
        }
    }

    #[test]
    fn without_a_parity_test_the_line_is_the_first_call_of_the_search() {
        for (language, source) in [
            (Language::C, "int go(int);\nint main() {\nif (go(1)) {}\n}\nint go(int t) { go(t); }"),
            (Language::Python, "def go(t):\n    go(t)\nprint(go(1))"),
            (Language::Rust, "fn go(t: u8) -> bool { go(t) }\nfn main() {\nif go(1) {}\n}"),
        ] {
            assert_eq!(locate(source, language).line, Some(3), "{source}");
        }
    }
}
