//! What a stretch of code names.

use chhapak_judge::syntax;
use chhapak_judge::syntax::mentions::*;

fn path(text: &str) -> Path {
    text.split("::").map(String::from).collect()
}

fn mentions(code: &str) -> Mentions {
    of(&syntax::lex(code).unwrap())
}

#[test]
fn paths_methods_and_macros_are_told_apart() {
    let found = mentions(r#"a::b(0..n); x.field.call(); Vec::<T>::new(); $crate::m!("{K}"); fn f() {}"#);
    for expected in ["a::b", "n", "K"] {
        assert!(found.contains(&Mention::Path(path(expected))), "{expected}");
    }
    for expected in [Mention::Method("call".into()), Mention::Method("new".into())] {
        assert!(found.contains(&expected));
    }
    assert!(found.contains(&Mention::Macro(path("crate::m"))));
    assert!(found.contains(&Mention::Member("f".into())));
    assert!(!format!("{found:?}").contains("field"));
}

#[test]
fn a_use_tree_becomes_its_leaves() {
    let leaf =
        |from, name: Option<&str>| Mention::Import(Import { path: path(from), name: name.map(String::from) });
    let expected = [leaf("a", Some("a")), leaf("a::b", Some("c")), leaf("a::d", None)];
    assert_eq!(mentions("use ::a::{self, b as c, d::*,};"), expected.into());
}

#[test]
fn super_within_a_module_of_the_code_leads_no_further_than_the_code() {
    let found = mentions("mod inner { const A: u8 = super::super::B; }");
    assert!(found.contains(&Mention::Path(path("self::super::B"))));
}

#[test]
fn only_conditions_that_no_probe_settles_count_as_another_system() {
    assert!(mentions("if cfg!(windows) {}").contains(&Mention::OtherSystem));
    assert!(!mentions("#[cfg(not(debug_assertions))] a();").contains(&Mention::OtherSystem));
}
