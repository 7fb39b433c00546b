//! Moving a crate into a block.

use chhapak_judge::bundle::rewrite::relocate::*;

fn moved(code: &str, edition: &str) -> String {
    let crates = [("dep".into(), Some("dep_1".into())), ("derive".into(), None)].into();
    let macros = [("dep_1".into(), vec!["shout".into()])].into();
    let code = whole_crate(code, "me", edition, &Surroundings { crates, macros, has_2024: false }).unwrap();
    Vec::from_iter(code.split_whitespace()).join(" ")
}

#[test]
fn imports_and_rooted_paths_go_straight_to_the_block_unless_shadowed() {
    assert_eq!(
        moved("use dep::A; const B: u8 = ::dep::C;", "2021"),
        "use crate::dep_1::A; const B: u8 = crate::dep_1::C;"
    );
    assert_eq!(moved("mod dep {} use dep::A;", "2021"), "mod dep {} use dep::A;");
    assert_eq!(moved("use a::B; use derive::C;", "2018"), "use a::B;");
    assert_eq!(moved("use a::B;", "2015"), "use crate::me::a::B;");
}

#[test]
fn other_paths_go_through_a_glob_in_every_module() {
    let glob = "use crate::me::pasted_crates::*;";
    let expected = format!(
        "pub(crate) mod pasted_crates {{ pub(crate) use crate::dep_1 as dep; }} {glob} mod a {{ {glob} dep::A }}"
    );
    assert_eq!(moved("#![no_std]\nmod a { dep::A }", "2021"), expected);
}

#[test]
fn a_bare_macro_is_a_dependencys_only_under_macro_use() {
    assert_eq!(moved("shout!();", "2021"), "shout!();");
    assert!(moved("#[macro_use] extern crate dep; shout!();", "2021").ends_with("; crate::dep_1::shout!();"));
}

#[test]
fn an_exported_macro_keeps_the_conditions_of_its_module() {
    let code = moved("#[cfg(unix)] mod a { #[macro_export] macro_rules! m { () => {} } }", "2021");
    assert!(code.contains("#[cfg(unix)] macro_rules! m") && code.contains("#[cfg(unix)] pub(crate) use m;"));
}
