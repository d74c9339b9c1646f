//! How each language puts a variable back to its first value.

use super::editor::Editor;
use crate::check::source::syntax::{Role, Syntax, Variable};

/// Statements that reset the variable, the most natural first.
pub fn statements(editor: &Editor, variable: &Variable) -> Vec<String> {
    let name = variable.text();
    // Only in Python is a list in brackets a value that can be assigned.
    let first_value =
        variable.value.filter(|value| value.role() != Role::List || editor.is_python());
    let is_c = matches!(editor.tree.syntax, Syntax::C | Syntax::Cpp);
    let is_flat_java_array = !is_c && variable.type_name().matches('[').count() == 1;

    let Some(first_value) = first_value else {
        return if is_c {
            in_c(editor, variable)
        } else if is_flat_java_array {
            vec![java_fill(editor, variable)]
        } else {
            vec![editor.assignment(name, zero(variable))]
        };
    };
    let assign_again = editor.assignment(name, first_value.text());
    if is_flat_java_array {
        vec![java_fill(editor, variable), assign_again]
    } else if is_c || first_value.is_constant() {
        vec![assign_again]
    } else {
        vec![assign_again, editor.ended(&format!("{name}.clear()"))]
    }
}

fn java_fill(editor: &Editor, array: &Variable) -> String {
    let is_imported = mentions(editor, &["java.util.*", "java.util.Arrays;"]);
    let package = if is_imported { "" } else { "java.util." };
    format!("{package}Arrays.fill({},{}{});", array.text(), editor.space, zero(array))
}

fn in_c(editor: &Editor, variable: &Variable) -> Vec<String> {
    let name = variable.text();
    let type_name = variable.type_name();
    let space = editor.space;
    if type_name.contains("bitset") {
        return vec![format!("{name}.reset();")];
    }
    if type_name.contains("queue") || type_name.contains("stack") {
        return vec![format!("while{space}(!{name}.empty()){space}{name}.pop();")];
    }
    let (heads, element) = loops_over(editor, variable);
    if type_name.contains('<') || type_name.ends_with("string") {
        let refill = format!("{name}.assign({name}.size(),{space}0);");
        return vec![format!("{heads}{element}.clear();"), refill];
    }
    let is_array = !variable.sizes.is_empty();
    let has_memset = mentions(editor, &["memset", "string.h", "cstring", "stdc++"]);
    let fill = |value: &str| {
        if is_array && has_memset {
            format!("memset({name},{space}{value},{space}sizeof({name}));")
        } else {
            format!("{heads}{}", editor.assignment(&element, value))
        }
    };
    let mut statements = vec![fill(zero(variable))];
    if is_array && type_name == "int" {
        // People also write -1 for "none".
        statements.push(fill("-1"));
    }
    statements
}

/// The heads of the loops that visit each element of a C array, and that element.
fn loops_over(editor: &Editor, variable: &Variable) -> (String, String) {
    let space = editor.space;
    let mut heads = String::new();
    let mut element = variable.text().to_owned();
    for (size, index) in variable.sizes.iter().zip(["i", "j", "k"]) {
        let start = editor.join(index, "=", "0");
        let condition = editor.join(index, "<", size.text());
        heads += &format!("for{space}(int {start};{space}{condition};{space}{index}++){space}");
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
