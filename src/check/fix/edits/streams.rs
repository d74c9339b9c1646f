//! Edits for a named mistake in reading or printing, at all of its places at once.

use super::edit::{NAMED, Splice};
use super::editor::Editor;
use super::kind::EditKind;
use super::letters::{LINE_END, inside, placeholders, requoted};
use crate::check::diagnose::{FOR_OUTPUT, Findings, OPENERS};
use crate::check::finding::MistakeKind;
use crate::check::source::syntax::{Node, Role, Syntax};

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
    let mut file_names = editor.each(Role::Quoted);
    file_names.retain(|&name| editor.is_on(places, name) && name.enclosing(Role::Quoted).is_none());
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
