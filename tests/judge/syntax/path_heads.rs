//! Which first words of paths may be crates.

use chhapak_judge::syntax::path_heads::*;

use chhapak_judge::syntax::lex;

#[test]
fn a_local_item_shadows_a_crate_only_where_it_is_in_scope() {
    let code =
        "mod a { mod dep {} fn f() { dep::x(); ::dep::x() } } fn g() { dep::x() } mod b { use dep::x; }";
    let heads = find(&lex(code).unwrap());
    let seen = Vec::from_iter(heads.iter().map(|head| (head.kind, head.is_shadowed, head.sees_top)));
    let expected = [
        (HeadKind::Plain, true, false),
        (HeadKind::Rooted, false, false),
        (HeadKind::Plain, false, true),
        (HeadKind::Import, false, false),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn later_steps_and_methods_are_no_heads() {
    let code = "use {a::{b, c::d}, e as f}; use g::g; extern crate h; x.sum::<u8>(); <T>::i::j(); f::k();";
    assert_eq!(crate_names(&lex(code).unwrap()), ["a", "e", "g", "h"].into());
}
