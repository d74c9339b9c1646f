use std::fs;

use super::*;
use crate::check::fix::mutants::can_share;
use crate::check::source::Language;
use crate::check::source::syntax::Syntax;
use crate::support::random::Random;

fn edits_of(text: &str, syntax: Syntax) -> Vec<String> {
    let vocabulary = Vocabulary {
        cell_letters: vec!['o', '*', '#'],
        plain_letters: vec!['o', '*', '#'],
        output_pieces: ["Case :", "\n", "\n"].map(String::from).into(),
        answer_words: vec!["NO".into(), "YES".into()],
        has_closing_zeros: true,
    };
    let Ok(tree) = Tree::parse(text, syntax) else { return Vec::new() };
    let edits = list(&tree, &vocabulary, &Findings::default());
    for edit in edits.iter().step_by(50) {
        // Either answer will do, as long as it does not panic.
        can_share(&tree, edit);
    }
    assert!(edits.iter().all(|edit| reason(&tree, edit).ends_with('.')));
    edits.iter().map(|edit| edit.apply(text)).collect()
}

#[test]
fn the_usual_slips_are_listed_in_each_language() {
    use Syntax::{C, Cpp, Java, Python};
    let slips = [
        (
            C,
            "#define F(i,n) for(i=0;i<n;i++)\nint n,m,i,j;main(){F(i,n)F(j,n)f(i,j,m);}",
            "F(j,n)",
            "F(j,m)",
        ),
        (
            C,
            "int g;\nmain(){\n  while (f()) {\n    g++;\n  }\n}",
            "    g++;",
            "    g = 0;\n    g++;",
        ),
        (
            Cpp,
            "int main(){ cout<<\"Case \"<<k<<\": \"<<n<<endl; }",
            "Case \"<<k<<\": ",
            "Case :\"<<k<<\"\\n",
        ),
        (
            C,
            "main(){ for(;;) { if (a) continue; f(); } }",
            "continue;",
            "{\n    f();\n    continue;\n}",
        ),
        (Python, "while 1:\n  if a: continue\n  f()\n", " continue", "\n      f()\n      continue"),
        (C, "main(){ if (a & 1 == 0) f(); }", "a & 1 == 0", "a % 2 != 0"),
        (C, "#define IN(c) ((c) > 0 && ok)\nmain(){}", "> 0", ">= 0"),
        (Python, "for x in a:\n  if x:\n    f()\n  return 1\n", "  return", "    return"),
        (Java, "class A { void run() { x = 1 << y; } }", "1 <<", "1L <<"),
        (Python, "@cache\ndef f(x): pass\n", "@cache\n", ""),
        (Python, "print('Case :', k)\n", "k)", "k, sep=\"\")"),
    ];
    for (syntax, text, old, new) in slips {
        assert!(edits_of(text, syntax).contains(&text.replace(old, new)), "no `{new}` in\n{text}");
    }
}

#[test]
#[ignore = "slow: tries thousands of damaged texts"]
fn no_mangled_source_makes_the_listing_panic() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions/robots");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut random = Random::new(0);
    let mut listed = 0;
    for path in paths {
        let Some(syntax) = Language::of(&path).and_then(Syntax::of) else { continue };
        let mut symbols: Vec<char> = fs::read_to_string(&path).unwrap().chars().collect();
        for _ in 0..8 {
            let at = random.below(symbols.len());
            symbols[at] = ['é', '"', '\'', '(', '}', '[', '\n', '\\'][at % 8];
        }
        listed += edits_of(&String::from_iter(symbols), syntax).len();
    }
    assert!(listed > 1000);
    assert!(edits_of(&"(".repeat(20_000), Syntax::C).is_empty());
}
