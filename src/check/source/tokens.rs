//! Cuts a source into words, quoted texts and symbols, and leaves out its comments. That is enough
//! to find a name, and works for all of our languages.

use std::ops::Range;

/// How a language writes its comments and its quoted texts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// `//` and `/* */`, as in C, C++, Java and Rust.
    LikeC,
    /// `#`, and texts of several lines in triple quotes.
    Python,
}

const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub offset: usize,
    /// Counted from 1.
    pub line: usize,
}

impl<'a> Token<'a> {
    pub fn range(&self) -> Range<usize> {
        self.offset..self.offset + self.text.len()
    }

    pub fn is_quoted(&self) -> bool {
        self.text.len() >= 2 && self.text.starts_with(['"', '\''])
    }

    /// What stands between the quotes, if it is a quoted text.
    pub fn unquoted(&self) -> Option<&'a str> {
        let mut quotes = TRIPLE_QUOTES.into_iter().chain(["\"", "'"]);
        quotes.find_map(|quote| self.text.strip_prefix(quote)?.strip_suffix(quote))
    }
}

pub fn is_word_character(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

pub fn tokens(source: &str, spelling: Spelling) -> Vec<Token<'_>> {
    let is_python = spelling == Spelling::Python;
    let line_comment = if is_python { "#" } else { "//" };
    let mut found = Vec::new();
    let mut offset = 0;
    let mut line = 1;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        // A piece without a length takes the rest of the source.
        let (length, is_token) = if rest.starts_with(line_comment) {
            (comment_length(rest), false)
        } else if !is_python && rest.starts_with("/*") {
            (rest[2..].find("*/").map(|length| length + 4), false)
        } else if is_python && TRIPLE_QUOTES.iter().any(|quote| rest.starts_with(quote)) {
            (quoted_length(rest, &rest[..3]), true)
        } else if first == '"' || first == '\'' {
            (quoted_length(rest, &rest[..1]), true)
        } else if is_word_character(first) {
            (rest.find(|symbol: char| !is_word_character(symbol)), true)
        } else {
            (Some(first.len_utf8()), !first.is_ascii_whitespace())
        };
        let text = &rest[..length.unwrap_or(rest.len())];
        if is_token {
            found.push(Token { text, offset, line });
        }
        offset += text.len();
        line += text.matches('\n').count();
    }
    found
}

/// A backslash at the end of its line makes a `//` comment go on.
fn comment_length(text: &str) -> Option<usize> {
    let goes_on = |end: &usize| text.starts_with("//") && text[..*end].ends_with('\\');
    text.match_indices('\n').map(|(end, _)| end).find(|end| !goes_on(end))
}

/// A single quote that is not closed on its line, such as a Rust lifetime's, is just a symbol.
fn quoted_length(text: &str, quote: &str) -> Option<usize> {
    let mut symbols = text.char_indices().skip(quote.len());
    while let Some((offset, symbol)) = symbols.next() {
        match symbol {
            '\\' => {
                symbols.next();
            }
            '\n' if quote.len() == 1 => break,
            _ if text[offset..].starts_with(quote) => return Some(offset + quote.len()),
            _ => {}
        }
    }
    // Triple quotes that are never closed take the rest of the source.
    if quote.len() == 1 { Some(1) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_are_left_out_and_quotes_stay_whole() {
        let found = tokens("a /* b\n */ f(\"x\\\"//\", 'é') // c\n&'z y", Spelling::LikeC);
        let texts: Vec<&str> = found.iter().map(|token| token.text).collect();
        assert_eq!(texts, ["a", "f", "(", "\"x\\\"//\"", ",", "'é'", ")", "&", "'", "z", "y"]);
        assert_eq!([found[1].line, found[10].line], [2, 3]);
    }

    #[test]
    fn python_has_its_own_comments_and_quotes() {
        let source = "\"\"\"tests/*.in\nit's # \"one\" text\"\"\" # c\na /* b // '''x'''";
        let found = tokens(source, Spelling::Python);
        let texts: Vec<&str> =
            found.iter().map(|token| token.unquoted().unwrap_or(token.text)).collect();
        assert_eq!(texts, ["tests/*.in\nit's # \"one\" text", "a", "/", "*", "b", "/", "/", "x"]);
        assert_eq!(found[1].line, 3);
    }
}
