//! How each language puts a variable back to its first value.

use super::editor::Editor;
use crate::check::source::syntax::{Role, Syntax, Variable};

/// Statements that reset the variable, the most natural first.
pub fn statements(editor: &Editor, variable: &Variable) -> Vec<String> {
    let (name, end) = (variable.text(), editor.tree.grammar.end);
    // Only in Python is a list in brackets a value that can be assigned.
    let first = variable.value.filter(|value| value.role() != Role::List || editor.is_python());
    let again = first.map(|value| editor.assignment(name, value.text()));
    match (editor.tree.syntax, again) {
        (Syntax::C | Syntax::Cpp, again) => {
            again.map_or_else(|| in_c(editor, variable), |it| vec![it])
        }
        (_, again) if variable.type_name().matches('[').count() == 1 => {
            let imports = ["java.util.*", "java.util.Arrays;"];
            let package = if mentions(editor, &imports) { "" } else { "java.util." };
            let fill = format!("{package}Arrays.fill({name},{}{});", editor.space, zero(variable));
            [fill].into_iter().chain(again).collect()
        }
        (_, Some(again)) if first.is_some_and(|value| !value.is_constant()) => {
            vec![again, format!("{name}.clear(){end}")]
        }
        (_, again) => vec![again.unwrap_or_else(|| editor.assignment(name, zero(variable)))],
    }
}

fn in_c(editor: &Editor, variable: &Variable) -> Vec<String> {
    let (name, kind, space) = (variable.text(), variable.type_name(), editor.space);
    if kind.contains("bitset") {
        return vec![format!("{name}.reset();")];
    }
    if kind.contains("queue") || kind.contains("stack") {
        return vec![format!("while{space}(!{name}.empty()){space}{name}.pop();")];
    }
    let (heads, element) = loops_over(editor, variable);
    if kind.contains('<') || kind.ends_with("string") {
        let refill = format!("{name}.assign({name}.size(),{space}0);");
        return vec![format!("{heads}{element}.clear();"), refill];
    }
    let is_array = !variable.sizes.is_empty();
    let has_memset = mentions(editor, &["memset", "string.h", "cstring", "stdc++"]);
    let fill = |value: &str| match is_array && has_memset {
        true => format!("memset({name},{space}{value},{space}sizeof({name}));"),
        false => format!("{heads}{}", editor.assignment(&element, value)),
    };
    let none = (is_array && kind == "int").then_some("-1");
    [zero(variable)].into_iter().chain(none).map(fill).collect()
}

/// The heads of the loops that visit each element of a C array, and that element.
fn loops_over(editor: &Editor, variable: &Variable) -> (String, String) {
    let (mut heads, mut element, space) = (String::new(), variable.text().to_owned(), editor.space);
    for (size, index) in variable.sizes.iter().zip(["i", "j", "k"]) {
        let (start, test) = (editor.join(index, "=", "0"), editor.join(index, "<", size.text()));
        heads += &format!("for{space}(int {start};{space}{test};{space}{index}++){space}");
        element += &format!("[{index}]");
    }
    (heads, element)
}

fn zero(variable: &Variable) -> &'static str {
    if variable.type_name().starts_with("bool") { "false" } else { "0" }
}

fn mentions(editor: &Editor, words: &[&str]) -> bool {
    words.iter().any(|word| editor.tree.text.contains(word))
}
