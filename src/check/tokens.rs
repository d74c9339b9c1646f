//! Cuts a source into words, quoted texts and symbols, and leaves out its comments. That is enough
//! to find a name, and works for all of our languages.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub offset: usize,
    /// Counted from 1.
    pub line: usize,
}

impl Token<'_> {
    pub fn range(&self) -> Range<usize> {
        self.offset..self.offset + self.text.len()
    }

    pub fn is_quoted(&self) -> bool {
        self.text.len() >= 2 && self.text.starts_with(['"', '\''])
    }
}

pub fn is_word_character(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

/// `line_comment` is what begins a comment that runs to the end of its line.
pub fn tokens<'a>(source: &'a str, line_comment: &str) -> Vec<Token<'a>> {
    let (mut found, mut offset, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let (length, is_token) = if rest.starts_with(line_comment) {
            (comment_length(rest), false)
        } else if let Some(comment) = rest.strip_prefix("/*") {
            (comment.find("*/").map(|length| length + 4), false)
        } else if first == '"' || first == '\'' {
            (quoted_length(rest, first), true)
        } else if is_word_character(first) {
            (rest.find(|symbol: char| !is_word_character(symbol)), true)
        } else {
            (Some(first.len_utf8()), !first.is_ascii_whitespace())
        };
        let text = &rest[..length.unwrap_or(rest.len())];
        found.extend(is_token.then_some(Token { text, offset, line }));
        (offset, line) = (offset + text.len(), line + text.matches('\n').count());
    }
    found
}

/// A backslash at the end of its line makes a `//` comment go on.
fn comment_length(text: &str) -> Option<usize> {
    let goes_on = |end: &usize| text.starts_with("//") && text[..*end].ends_with('\\');
    text.match_indices('\n').map(|(end, _)| end).find(|end| !goes_on(end))
}

/// A quote that is not closed on its line, such as a Rust lifetime's, is a symbol of its own.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut symbols = text.char_indices().skip(1);
    while let Some((offset, symbol)) = symbols.next() {
        match symbol {
            '\\' => _ = symbols.next(),
            '\n' => break,
            _ if symbol == quote => return Some(offset + 1),
            _ => {}
        }
    }
    Some(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_are_left_out_and_quotes_stay_whole() {
        let found = tokens("a /* b\n */ f(\"x\\\"//\", 'é') // c\n&'z y", "//");
        let texts: Vec<&str> = found.iter().map(|token| token.text).collect();
        assert_eq!(texts, ["a", "f", "(", "\"x\\\"//\"", ",", "'é'", ")", "&", "'", "z", "y"]);
        assert_eq!([found[1].line, found[10].line], [2, 3]);
    }
}
