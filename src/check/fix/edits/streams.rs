//! Edits of reading and printing. A named mistake is mended at all of its places at once.

use super::edit::{COMMON, LIKELY, NAMED, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use super::letters::{inside, is_letter, looks_like, quoted, requoted};
use crate::check::diagnose::{FOR_OUTPUT, Findings, OPENERS};
use crate::check::finding::MistakeKind;
use crate::check::source::syntax::{Node, Role, Syntax};

const LINE_END: &str = "\\n";
// Parts of the names that read and that print. In C, `map` and `next` are the user's own names.
const C_READERS: [&str; 2] = ["scanf", "cin"];
const OTHER_READERS: [&str; 5] = ["input", "next", "read", "map", "parseInt"];
const PRINTERS: [&str; 4] = ["print", "puts", "cout", "write"];

pub fn offer(editor: &Editor, findings: &Findings) {
    match findings.mistake() {
        Some(MistakeKind::ReadsAFile) => use_standard_streams(editor, &findings.places),
        Some(MistakeKind::SwappedSides) => trade_sides(editor),
        Some(MistakeKind::OutputFormat) => mend_printing(editor),
        _ => {}
    }
    let quoted = quoted(editor);
    let is_a_string = |node: Node| editor.is_python() || node.text().starts_with('"');
    for &node in quoted.iter().filter(|&&node| is_a_string(node) && !is_letter(node)) {
        small_change(editor, node);
    }
    respell_answers(editor, &quoted);
    for group in quoted.chunk_by(|one, another| one.statement() == another.statement()) {
        right_format(editor, group);
    }
}

/// The statements whose own code, without their bodies, has a name with one of these `parts`.
fn statements_with<'a>(editor: &Editor<'a>, parts: &[&str]) -> Vec<Node<'a>> {
    let mut words = editor.each_of(&[Role::Name, Role::Member, Role::Other]);
    words.retain(|word| word.children().next().is_none() && word.enclosing(Role::Quoted).is_none());
    words.retain(|word| parts.iter().any(|part| word.text().contains(part)));
    let mut statements: Vec<Node> = words.into_iter().filter_map(Node::statement).collect();
    statements.dedup();
    statements
}

fn use_standard_streams(editor: &Editor, places: &[usize]) {
    let mut openings = statements_with(editor, &OPENERS);
    openings.retain(|&statement| editor.is_on(places, statement));
    let removals = openings.iter().map(|&statement| Splice::of(statement, ""));
    editor.offer(EditKind::OpensAFile, NAMED, removals);

    let [input, output] = match editor.tree.syntax {
        Syntax::C | Syntax::Cpp => ["stdin", "stdout"],
        Syntax::Java => ["System.in", "System.out"],
        Syntax::Python => ["open(0)", "open(1, 'w')"],
    };
    let mut file_names = quoted(editor);
    file_names.retain(|&name| editor.is_on(places, name));
    file_names.dedup_by_key(|name| name.parent());
    let replace = |name: Node| {
        let call =
            name.parent().filter(|call| OPENERS.iter().any(|part| call.text().contains(part)))?;
        let statement = call.statement()?;
        let is_output = FOR_OUTPUT.iter().any(|sign| call.text().contains(sign));
        let stream = if is_output { output } else { input };
        Some(match call.field("type").map(Node::text) {
            Some("FileReader") => Splice::of(call, "new java.io.InputStreamReader(System.in)"),
            Some("FileWriter") => Splice::of(call, "new java.io.OutputStreamWriter(System.out)"),
            Some("PrintWriter" | "PrintStream") => Splice::of(name, stream),
            Some("File") if statement.text().contains("Print") => Splice::of(call, output),
            _ if call.function_name() == Some("freopen") => Splice::of(statement, ""),
            _ => Splice::of(call, stream),
        })
    };
    editor.offer(EditKind::OpensAFile, NAMED + 1, file_names.into_iter().filter_map(replace));
}

/// Trades two variables that are read one after the other, wherever they are read.
fn trade_sides(editor: &Editor) {
    let is_c = matches!(editor.tree.syntax, Syntax::C | Syntax::Cpp);
    let readings = statements_with(editor, if is_c { &C_READERS } else { &OTHER_READERS });
    let mut names = editor.each(Role::Name);
    names.retain(|&name| {
        name.statement().is_some_and(|statement| readings.contains(&statement))
            && !matches!(name.field_name(), "arguments" | "object")
            && editor.variables.find(name.text(), name).is_some_and(|variable| variable.rank == 0)
    });
    for pair in names.windows(2) {
        let [one, another] = [pair[0].text(), pair[1].text()];
        let uses = names.iter().filter(|name| [one, another].contains(&name.text()));
        let traded =
            uses.map(|&name| Splice::of(name, if name.text() == one { another } else { one }));
        editor.offer(EditKind::Traded, NAMED, traded);
    }
}

/// Mends all strings that are printed, or deletes all statements that print something else.
fn mend_printing(editor: &Editor) {
    let pieces = &editor.vocabulary.output_pieces;
    let expected = words(&[&pieces[..], &editor.vocabulary.answer_words].concat().join(" "));
    let mut rewritten = Vec::new();
    let mut with_other_words = Vec::new();
    let mut with_no_answer = Vec::new();
    for statement in statements_with(editor, &PRINTERS) {
        let mut printed = Vec::new();
        for string in
            statement.each(Role::Quoted).filter(|node| node.statement() == Some(statement))
        {
            let text = inside(string).replace("/n", LINE_END);
            let values = placeholders(&text);
            let own_words = words(
                &values
                    .iter()
                    .fold(text.replace(LINE_END, " "), |rest, value| rest.replace(value, " ")),
            );
            if let ([value], [header, between, end]) = (&values[..], &pieces[..]) {
                let line = if own_words.is_empty() {
                    format!("{value}{end}")
                } else {
                    format!("{header}{value}{between}")
                };
                let ends_the_line = editor.is_python() && statement.text().starts_with("print");
                let line = if ends_the_line { line.trim_end() } else { &line };
                rewritten.push(requoted(string, &line.replace('\n', LINE_END)));
            }
            printed.extend(own_words);
        }
        let is_stray = !printed.iter().any(|word| expected.contains(word));
        if is_stray && statement.role() == Role::Simple && statement.is_in(Role::Block) {
            with_no_answer.push(Splice::of(statement, ""));
            if !printed.is_empty() {
                with_other_words.push(Splice::of(statement, ""));
            }
        }
    }
    // The last statement without a word may be the one that prints the answer.
    let all_but_last = with_no_answer[..with_no_answer.len().saturating_sub(1)].to_vec();
    for splices in [with_other_words, all_but_last, with_no_answer, rewritten] {
        editor.offer(EditKind::OutputFormat, NAMED, splices);
    }
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Adds or removes a line end or a space in a string.
fn small_change(editor: &Editor, node: Node) {
    let old = inside(node);
    let changes = [
        (COMMON, old.replace("%c", " %c").replace("  %c", " %c")),
        (COMMON, old.replace(&format!(" {LINE_END}"), LINE_END).trim_end().to_owned()),
        (LIKELY, format!("{old}{LINE_END}")),
        (LIKELY, old.strip_suffix(LINE_END).unwrap_or(old).to_owned()),
    ];
    for (rarity, new) in changes {
        editor.offer(EditKind::WhiteSpace, rarity, [requoted(node, &new)]);
    }
}

/// Corrects the spelling of the answers everywhere at once, such as `Yes` to `YES`.
fn respell_answers(editor: &Editor, quoted: &[Node]) {
    let words = &editor.vocabulary.answer_words;
    let mut respelled = Vec::new();
    let mut bare = Vec::new();
    for &node in quoted {
        let old = &inside(node).replace("/n", LINE_END);
        let written = old.trim_end_matches(LINE_END).trim_matches([' ', '.', '!']);
        let Some(right_word) = words.iter().find(|word| looks_like(word, written)) else {
            continue;
        };
        let ending = if old.ends_with(LINE_END) { LINE_END } else { "" };
        respelled.push(requoted(node, &old.replacen(written, right_word, 1)));
        bare.push(requoted(node, &format!("{right_word}{ending}")));
    }
    editor.offer(EditKind::OutputFormat, COMMON - 2, respelled);
    editor.offer(EditKind::OutputFormat, COMMON, bare);
}

/// Puts the judge's own text around the values that one statement prints.
fn right_format(editor: &Editor, strings: &[Node]) {
    let has_words = |text: &str| text.contains(char::is_alphabetic);
    if !strings.iter().any(|&node| has_words(inside(node)) && !is_letter(node)) {
        return;
    }
    let needed: usize = strings.iter().map(|&node| placeholders(inside(node)).len() + 1).sum();
    for chosen in editor.vocabulary.output_pieces.windows(needed) {
        if !has_words(&chosen.concat()) {
            continue;
        }
        let mut pieces: Vec<&str> = chosen.iter().map(String::as_str).collect();
        offer_format(editor, strings, &pieces);
        // The statement may end the line by itself.
        pieces[needed - 1] = pieces[needed - 1].trim_end_matches('\n');
        offer_format(editor, strings, &pieces);
    }
}

/// Rewrites the `strings` so that the `pieces` stand before, between and after their placeholders.
fn offer_format(editor: &Editor, strings: &[Node], pieces: &[&str]) {
    let mut pieces = pieces.iter().copied();
    let mut splices = Vec::new();
    for &node in strings {
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for placeholder in placeholders(inside(node)) {
            text += placeholder;
            text += pieces.next().unwrap_or_default();
        }
        splices.push(requoted(node, &text.replace('\n', LINE_END)));
    }
    editor.offer(EditKind::OutputFormat, COMMON - 1, splices.clone());

    // Python's `print` puts a space between its arguments.
    let is_print = |call: &Node| editor.is_python() && call.function_name() == Some("print");
    let Some(call) = strings[0].parent().filter(is_print) else { return };
    if let Some(last) = call.parts().last() {
        splices.push(Splice::of(last, format!("{}, sep=\"\"", last.text())));
        editor.offer(EditKind::OutputFormat, COMMON, splices);
    }
}

/// The places for values in a format, such as `%d` and `{count}`.
fn placeholders(format: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut rest = format;
    while let Some(start) = rest.find(['%', '{']) {
        let closing: &[char] =
            if rest[start..].starts_with('{') { &['}'] } else { &['d', 's', 'i', 'u'] };
        let Some(length) = rest[start..].find(closing) else { break };
        found.push(&rest[start..=start + length]);
        rest = &rest[start + length + 1..];
    }
    found
}
