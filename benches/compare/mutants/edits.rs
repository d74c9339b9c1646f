//! Every small edit of a C source: one token replaced, or one statement deleted.
//!
//! The solutions have a statement to a line and no escaped quote, so this needs no parser. The
//! compiler throws out the edits that make no sense.

/// A token may become any other of its group.
const GROUPS: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "!="],
    &["+", "-"],
    &["*", "+"],
    &["/", "%"],
    &["++", "--"],
    &["=", "+=", "|="],
    &["&&", "||"],
    &["&", "|"],
    &["<<", ">>"],
    &["continue", "break"],
    &["'o'", "'*'", "'#'"],
    &["'S'", "'D'", "'.'", "'X'"],
];
/// The first token may become the second, but not the other way round.
const ONE_WAY: &[(&str, &str)] =
    &[("!", ""), ("abs", ""), ("int", "char"), ("uint64_t", "uint32_t"), ("uint64_t", "int")];

pub struct Mutant {
    /// Counted from 1.
    pub line: usize,
    pub new_line: String,
    pub source: String,
}

pub fn mutants(source: &str) -> Vec<Mutant> {
    let lines: Vec<&str> = source.lines().collect();
    let similar_names: Vec<_> =
        lines.iter().flat_map(|line| declared_together(&tokens(line))).collect();
    let mut mutants = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.starts_with(['#', '/']))
    {
        let tokens = tokens(line);
        let mut edited = Vec::new();
        if line.ends_with(';') {
            edited.push(";".to_owned());
        }
        for (place, token) in tokens.iter().enumerate() {
            let before = tokens[..place].concat();
            let after = tokens[place + 1..].concat();
            let others = replacements(token, &similar_names).into_iter();
            edited.extend(others.map(|other| format!("{before}{other}{after}")));
        }
        mutants.extend(edited.into_iter().map(|new_line| {
            let source = [&lines[..index], &[&new_line], &lines[index + 1..]].concat().join("\n");
            Mutant { line: index + 1, new_line, source }
        }));
    }
    mutants
}

fn replacements(token: &str, similar_names: &[[&str; 2]]) -> Vec<String> {
    if let Ok(number) = token.parse::<i64>() {
        let mut near = vec![number - 1, number + 1];
        if number > 10 {
            // A size may also be well short of what it should be.
            near.extend([number * 49 / 50, number * 9 / 10, number / 2]);
        }
        return near.iter().map(|other| format!("({other})")).collect();
    }
    let groups = GROUPS.iter().copied().chain(similar_names.iter().map(|pair| &pair[..]));
    let others = groups.filter(|group| group.contains(&token)).flatten().copied();
    let one_way = ONE_WAY.iter().filter(|(from, _)| *from == token).map(|&(_, to)| to);
    let mut others: Vec<_> = others.chain(one_way).filter(|&other| other != token).collect();
    others.sort_unstable();
    others.dedup();
    others.into_iter().map(str::to_owned).collect()
}

/// The names that follow each other in a declaration, such as `rows` and `cols`.
fn declared_together<'a>(tokens: &[&'a str]) -> Vec<[&'a str; 2]> {
    let words: Vec<&str> = tokens.iter().copied().filter(|token| *token != " ").collect();
    if !matches!(words.first(), Some(&("int" | "char"))) {
        return Vec::new();
    }
    let is_name = |word: &str| word.starts_with(char::is_alphabetic) && word != "int";
    let names = words.windows(2).filter(|pair| matches!(pair[0], "int" | "char" | ","));
    let names: Vec<&str> = names.map(|pair| pair[1]).filter(|word| is_name(word)).collect();
    names.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// The pieces of a line, spaces included.
fn tokens(mut line: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    while let Some(first) = line.chars().next() {
        let operators =
            GROUPS.iter().copied().flatten().filter(|operator| line.starts_with(**operator));
        let length = match first {
            '"' | '\'' => 2 + line[1..].find(first).expect("a quote is closed"),
            _ if is_in_word(first) => line.find(|symbol| !is_in_word(symbol)).unwrap_or(line.len()),
            _ => operators.map(|operator| operator.len()).max().unwrap_or(1),
        };
        let (token, rest) = line.split_at(length);
        tokens.push(token);
        line = rest;
    }
    tokens
}
