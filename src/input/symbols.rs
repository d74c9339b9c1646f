//! What single characters and words count as.

pub fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r')
}

/// White space of any script, line ends included, and the invisible marks of web pages.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// The ASCII character that was meant, if a Chinese input method typed its full-width form.
pub fn narrowed(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from(b'!' + (symbol as u32 - '！' as u32) as u8),
        '。' | '｡' => '.',
        _ => symbol,
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// Whether `word` holds a code fence, or a part of an HTML tag or entity, or the `>` of a quotation.
pub fn has_markup(word: &str) -> bool {
    word.contains(['`', '<', '>']) || word.contains('&') && word.contains(';')
}

/// Whether `word` is digits, with or without a sign.
pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn begins_with_number(text: &str) -> bool {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    unsigned.starts_with(|symbol: char| symbol.is_ascii_digit())
}
