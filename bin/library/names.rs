//! The names that a piece of code uses.

use crate::library::syntax::{self, Token, at};
use std::collections::BTreeSet;

/// The items that cannot share a name with a module.
pub const TYPES: [&str; 6] = ["struct", "enum", "union", "trait", "type", "mod"];
pub const DECLARING: [&str; 9] = ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "mod"];
/// Paths that start with these lead to no library.
const BUILT_IN: &str = "std core alloc crate self super clippy rustfmt bool char str f32 f64 \
    u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";
/// A library's macro of such a name is not what a bare call means.
const STANDARD_MACROS: &str = "assert assert_eq assert_ne cfg concat dbg debug_assert eprint eprintln format \
    format_args line matches panic print println stringify thread_local todo unreachable vec write writeln";

/// Every word. One that may name a module is also there as `word::`, and one that follows a `.` or
/// `::` or `fn` as `.word`, and a macro's as `word!`. Each step of a path is there as `module::word`.
pub type Mentions = BTreeSet<String>;

pub fn mentions(tokens: &[Token]) -> Mentions {
    let mut found = Mentions::new();
    add_mentions(tokens, false, &mut found);
    found
}

fn add_mentions(tokens: &[Token], is_import: bool, found: &mut Mentions) {
    let mut in_import = is_import;
    for (index, token) in tokens.iter().enumerate() {
        in_import = is_import || token.text == "use" || in_import && token.text != ";";
        add_mentions(&token.inside, in_import, found);
        let word = token.text.trim_start_matches("r#");
        if token.is_word() {
            found.insert(word.into());
            found.extend(
                (at(tokens, index + 1) == "::")
                    .then(|| format!("{word}::{}", at(tokens, index + 2)))
                    .filter(|step| !step.contains('{')),
            );
            if ["write", "writeln"].contains(&word) && at(tokens, index + 1) == "!" {
                found.extend(["write_fmt".into(), ".write_fmt".into()]);
            }
            found.extend((in_import || at(tokens, index + 1) == "::").then(|| format!("{word}::")));
            found.extend(
                [".", "::", "fn", "const"]
                    .contains(&at(tokens, index.wrapping_sub(1)))
                    .then(|| format!(".{word}")),
            );
            found.extend((in_import || at(tokens, index + 1) == "!").then(|| format!("{word}!")));
        } else if !token.is_group() && token.text.contains('{') {
            // A format string may name a constant.
            let places = token.text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
            found.extend(places.flat_map(words).map(String::from));
        }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// What code asks of its surroundings.
#[derive(Clone, Default)]
pub struct Requests {
    /// The first words of paths from a root: `a` and `b` for `crate::{a::X, b}`, and `*`.
    pub from_root: BTreeSet<String>,
    /// The first words of other paths, where the code does not say what they are: maybe crates.
    pub outside: BTreeSet<String>,
    /// The macros that it calls by bare name, and neither defines nor imports.
    pub macros: BTreeSet<String>,
}

pub fn requests(tokens: &[Token], roots: &[&str]) -> Requests {
    let (mut requests, mut known) = (Requests::default(), BTreeSet::new());
    syntax::walk(tokens, &mut |list, index| {
        let (word, previous, next) = (list[index].text, at(list, index.wrapping_sub(1)), at(list, index + 1));
        match list.get(index + 2) {
            Some(after) if next == "::" && roots.contains(&word) => {
                let branches =
                    if after.is_group() { &after.inside[..] } else { &list[index + 2..=index + 2] };
                let firsts = branches.split(|token| token.text == ",").map(|branch| at(branch, 0));
                requests.from_root.extend(firsts.filter(|first| !first.is_empty()).map(String::from));
            }
            Some(after) if word == "macro_rules" => _ = known.insert(format!("{}!", after.text)),
            Some(after) if next == "!" && after.is_group() && previous != "::" => {
                _ = requests.macros.insert(word.into())
            }
            _ => {}
        }
        if word == "use" {
            imported(&list[index + 1..], None, &mut known);
        } else if ["mod", "as"].contains(&previous) {
            known.insert(format!("{word}::"));
        }
    });
    heads(tokens, &mut requests.outside);
    let is_standard = |list: &str, name: &String| list.split_whitespace().any(|standard| standard == name);
    requests.outside.retain(|name| !known.contains(&format!("{name}::")) && !is_standard(BUILT_IN, name));
    requests
        .macros
        .retain(|name| !known.contains(&format!("{name}!")) && !is_standard(STANDARD_MACROS, name));
    requests
}

/// Notes the names that an import binds, unless one repeats the crate's, as in `use a::a;`.
fn imported<'a>(tree: &[Token<'a>], crate_name: Option<&'a str>, known: &mut BTreeSet<String>) {
    let tree = tree.split(|token| token.text == ";").next().unwrap_or(tree);
    for branch in tree.split(|token| token.text == ",") {
        let (first, last) = (crate_name.unwrap_or(at(branch, 0)), branch.len().wrapping_sub(1));
        let Some(end) = branch.get(last) else { continue };
        imported(&end.inside, Some(first), known);
        let bound = if at(&end.inside, 0) == "self" { at(branch, last.wrapping_sub(2)) } else { end.text };
        known.insert(format!("{bound}!"));
        known.extend((bound != first).then(|| format!("{bound}::")));
    }
}

/// The lower-case words that start a path.
fn heads(tokens: &[Token], found: &mut BTreeSet<String>) {
    for (index, token) in tokens.iter().enumerate() {
        let [earlier, previous] = [2, 1].map(|steps| at(tokens, index.wrapping_sub(steps)));
        let is_path = at(tokens, index + 1) == "::" && at(tokens, index + 2) != "<" || previous == "use";
        let is_first = !["::", ".", "$"].contains(&previous) || earlier == "use";
        if is_path && is_first && token.is_word() && token.text.starts_with(char::is_lowercase) {
            found.insert(token.text.into());
        } else if previous != "::" {
            heads(&token.inside, found);
        }
    }
}

/// The items of these kinds at the top of the code, which alone `crate::` reaches.
pub fn declared(tokens: &[Token], kinds: &[&str]) -> BTreeSet<String> {
    tokens.windows(2).filter(|pair| kinds.contains(&pair[0].text)).map(|pair| pair[1].text.into()).collect()
}
