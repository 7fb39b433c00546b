//! Writes out the calls of macros that only import what they are given, as umbrella crates have them.
//! Each import can then be followed, and left out, on its own.

use crate::syntax::{self, Edits, Token, at};
use anyhow::Result;
use std::collections::BTreeMap;

/// The imports that a macro makes of each word, with `variable` in the word's place.
struct Importer<'a> {
    variable: String,
    imports: &'a str,
}

/// `others` is the code of the crates whose macros it may call.
pub fn write_out(code: &str, others: &[&str]) -> Result<String> {
    let mut macros = BTreeMap::<&str, Vec<Option<Importer>>>::new();
    for source in others.iter().copied().chain([code]) {
        for (name, rules) in syntax::macro_definitions(&syntax::lex_if(source, &["use $"])?) {
            macros.entry(name).or_default().push(importer(source, &rules.inside));
        }
    }
    let mut edits = Edits::default();
    if !macros.is_empty() {
        visit(&syntax::lex(code)?, &macros, &mut edits);
    }
    Ok(edits.apply(code))
}

fn visit(module: &[Token], macros: &BTreeMap<&str, Vec<Option<Importer>>>, edits: &mut Edits) {
    for item in syntax::items(syntax::past_inner_attributes(module)) {
        match without_semicolon(item) {
            [.., keyword, _, body] if keyword.text == "mod" => visit(&body.inside, macros, edits),
            // An attribute before the call would hold for all of its imports.
            [path @ .., name, sign, words] if sign.text == "!" && at(path, 0) != "#" => {
                let is_list = words.inside.iter().all(|token| token.is_word() || token.text == ",");
                if let (Some([Some(importer)]), true) = (macros.get(name.text).map(Vec::as_slice), is_list) {
                    let words = words.inside.iter().filter(|token| token.is_word());
                    let import =
                        |word: &Token| importer.imports.replace(&importer.variable, word.text) + "\n";
                    edits.replace(syntax::span(item), String::from_iter(words.map(import)));
                }
            }
            _ => {}
        }
    }
}

/// Reads a macro of one rule, which takes a word or a list of them and makes nothing but imports.
fn importer<'a>(source: &'a str, rules: &[Token]) -> Option<Importer<'a>> {
    let [pattern, _, _, body] = without_semicolon(rules) else { return None };
    let [variable, "ident"] = Vec::from_iter(syntax::words(pattern.text))[..] else { return None };
    let items = match &body.inside[..] {
        [sign, repeated, _] if sign.text == "$" => &repeated.inside,
        plain => plain,
    };
    let is_import = |item: &[Token]| {
        let words = syntax::split_attributes(item).1.iter().filter(|token| token.is_word());
        words.map(|token| token.text).find(|word| *word != "pub") == Some("use")
    };
    let mut statements = items.split_inclusive(|token| token.text == ";");
    let imports = &source[items.first()?.range.start..items.last()?.range.end];
    let has_one_variable =
        imports.split('$').skip(1).all(|rest| syntax::words(rest).next() == Some(variable));
    (has_one_variable && statements.all(is_import))
        .then(|| Importer { variable: format!("${variable}"), imports })
}

fn without_semicolon<'a, 'b>(tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
    match tokens {
        [rest @ .., last] if last.text == ";" => rest,
        all => all,
    }
}
