//! What each language calls its nodes, and how it spells the few things that edits write.

use tree_sitter::Language;

use crate::check::source;

/// The languages that have a grammar. Only their sources can be searched for a fix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    C,
    Cpp,
    Java,
    Python,
}

impl Syntax {
    pub fn of(language: source::Language) -> Option<Self> {
        match language {
            source::Language::C => Some(Self::C),
            source::Language::Cpp => Some(Self::Cpp),
            source::Language::Java => Some(Self::Java),
            source::Language::Python => Some(Self::Python),
            source::Language::Rust => None,
        }
    }
}

/// What a node is for, in any language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Name,
    /// A name after a dot.
    Member,
    Number,
    Truth,
    /// A string or a character in quotes.
    Quoted,
    Binary,
    Unary,
    /// `++` or `--`.
    Increment,
    Assign,
    Call,
    Index,
    Brackets,
    /// Values in a row, as in a table of directions.
    List,
    /// An expression or a jump as a statement.
    Simple,
    Return,
    Declaration,
    If,
    Loop,
    Block,
    Function,
    Macro,
    /// A Python decorator, such as `@cache`.
    Decorator,
    /// A keyword, an operator or punctuation.
    Token,
    /// It is left out of the tree, and its children take its place.
    Wrapper,
    Other,
}

/// The kind given to the call of a macro that opens a loop, such as `rep(i, n)`.
pub const MACRO_LOOP: &str = "macro_loop";

pub struct Grammar {
    pub parser: fn() -> Language,
    /// For each role, its kinds of node, separated by spaces. They add to the [`USUAL_ROLES`].
    roles: &'static [(Role, &'static str)],
    /// The places where a name declares a variable, as its parent's kind and its field. An empty
    /// string matches anything.
    pub bindings: &'static [(&'static str, &'static str)],
    pub truths: [&'static str; 2],
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    /// What ends a simple statement.
    pub end: &'static str,
    /// What stands before and after the condition of an `if`.
    pub guard: [&'static str; 2],
    pub abs: &'static str,
    /// An expression that crashes the program, and can be used as a condition.
    pub crash: &'static str,
    /// A statement that reads the rest of a line.
    pub skip_line_end: Option<&'static str>,
    /// Words that are taken for each other, in pairs.
    pub confused: &'static [[&'static str; 2]],
    /// The suffix that makes a number literal 64 bits wide.
    pub wide_suffix: Option<&'static str>,
}

impl Grammar {
    pub fn of(syntax: Syntax) -> &'static Self {
        match syntax {
            Syntax::C | Syntax::Cpp => &C_AND_CPP,
            Syntax::Java => &JAVA,
            Syntax::Python => &PYTHON,
        }
    }

    pub fn role(&self, kind: &str) -> Role {
        let is_among = |kinds: &str| kinds.split_whitespace().any(|listed| listed == kind);
        let mut roles = USUAL_ROLES.iter().chain(self.roles);
        roles.find(|(_, kinds)| is_among(kinds)).map_or(Role::Other, |&(role, _)| role)
    }
}

/// The kinds of node that have the same name in several grammars.
const USUAL_ROLES: &[(Role, &str)] = &[
    (Role::Name, "identifier"),
    (Role::Truth, "true false"),
    (Role::Quoted, "string_literal"),
    (Role::Binary, "binary_expression"),
    (Role::Unary, "unary_expression"),
    (Role::Increment, "update_expression"),
    (Role::Assign, "assignment_expression"),
    (Role::Brackets, "parenthesized_expression"),
    (Role::Simple, "expression_statement break_statement continue_statement"),
    (Role::Return, "return_statement"),
    (Role::If, "if_statement"),
    (Role::Loop, "for_statement while_statement do_statement"),
    (Role::Function, "function_definition lambda_expression"),
    (Role::Wrapper, "argument_list"),
];

const C_AND_CPP: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    roles: &[
        (Role::Member, "field_identifier"),
        (Role::Number, "number_literal"),
        (Role::Quoted, "char_literal"),
        (Role::Call, "call_expression"),
        (Role::Index, "subscript_expression"),
        (Role::List, "initializer_list"),
        (Role::Declaration, "declaration field_declaration"),
        (Role::If, "switch_statement"),
        (Role::Loop, "for_range_loop macro_loop"),
        (Role::Block, "compound_statement"),
        (Role::Macro, "preproc_def preproc_function_def"),
        (Role::Wrapper, "subscript_argument_list comma_expression else_clause"),
    ],
    bindings: &[("", "declarator"), ("reference_declarator", ""), (MACRO_LOOP, "")],
    truths: ["false", "true"],
    and: "&&",
    or: "||",
    not: "!",
    end: ";",
    guard: ["(", ") "],
    abs: "abs",
    crash: "(__builtin_trap(), 0)",
    skip_line_end: Some("getchar();"),
    confused: &[["min", "max"], ["front", "back"], ["printf", "puts"], ["getchar", "cin.get"]],
    wide_suffix: Some("LL"),
};

const JAVA: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    roles: &[
        (Role::Number, "decimal_integer_literal"),
        (Role::Quoted, "character_literal"),
        (Role::Call, "method_invocation"),
        (Role::Index, "array_access"),
        (Role::List, "array_initializer"),
        (Role::Declaration, "local_variable_declaration field_declaration"),
        (Role::Loop, "enhanced_for_statement"),
        (Role::Block, "block constructor_body"),
        (Role::Function, "method_declaration constructor_declaration"),
    ],
    bindings: &[
        ("variable_declarator", "name"),
        ("formal_parameter", "name"),
        ("enhanced_for_statement", "name"),
    ],
    abs: "Math.abs",
    crash: "GridjudgeEdits.crash()",
    skip_line_end: None,
    confused: &[["min", "max"], ["print", "println"], ["next", "nextLine"], ["peek", "poll"]],
    wide_suffix: Some("L"),
    ..C_AND_CPP
};

const PYTHON: Grammar = Grammar {
    parser: || tree_sitter_python::LANGUAGE.into(),
    roles: &[
        (Role::Number, "integer"),
        (Role::Quoted, "string"),
        (Role::Binary, "binary_operator comparison_operator boolean_operator"),
        (Role::Unary, "unary_operator not_operator"),
        (Role::Assign, "assignment augmented_assignment"),
        (Role::Call, "call"),
        (Role::Index, "subscript"),
        (Role::List, "list tuple expression_list"),
        (Role::Simple, "global_statement nonlocal_statement"),
        (Role::Block, "block module"),
        (Role::Function, "lambda"),
        (Role::Decorator, "decorator"),
    ],
    bindings: &[
        ("assignment", "left"),
        ("for_statement", "left"),
        ("for_in_clause", "left"),
        ("pattern_list", ""),
        ("tuple_pattern", ""),
        ("parameters", ""),
        ("typed_parameter", ""),
        ("default_parameter", "name"),
    ],
    truths: ["False", "True"],
    and: "and",
    or: "or",
    not: "not ",
    end: "",
    guard: ["", ": "],
    abs: "abs",
    crash: "__import__('os')._exit(1)",
    skip_line_end: None,
    confused: &[["min", "max"], ["pop", "popleft"], ["any", "all"], ["global", "nonlocal"]],
    wide_suffix: None,
};
