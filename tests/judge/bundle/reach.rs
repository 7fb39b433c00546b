//! The pieces that a solution reaches.

use chhapak_judge::bundle::resolve::links::Graph;
use chhapak_judge::bundle::resolve::outline::Outline;
use chhapak_judge::bundle::resolve::reach::*;
use chhapak_judge::bundle::resolve::scopes::Scopes;
use chhapak_judge::bundle::rewrite::cut;
use chhapak_judge::syntax::{self, mentions};
use std::sync::Arc;

/// What is left of the block `a` for this solution.
fn kept(code: &str, solution: &str) -> String {
    let graph = Graph::new(Scopes::new([Arc::new(Outline::of("a", code, false).unwrap())].into_iter()));
    let links = graph.links_at_top(&mentions::of(&syntax::lex(solution).unwrap()), &|_| true);
    let rules = Rules { extents: vec![Extent::Pieces], outside: vec![&links], ..Rules::default() };
    let left = cut::without(code, left_out(&graph, 0, &reach(&graph, &rules))).unwrap();
    Vec::from_iter(left.split_whitespace()).join(" ")
}

#[test]
fn a_path_keeps_its_own_item_and_not_others_of_that_name() {
    let code = "pub mod x { pub fn f() {} } pub mod y { pub fn f() {} } pub use x::*; pub use y::f as g;";
    assert_eq!(kept(code, "a::f()"), "pub mod x { pub fn f() {} } pub use x::*;");
    assert_eq!(kept(code, "use a as b; b::g()"), "pub mod y { pub fn f() {} } pub use y::f as g;");
}

#[test]
fn a_method_is_kept_only_for_types_in_use() {
    let code = "pub struct A; impl A { fn m() {} fn n() {} } pub struct B; impl B { fn m() {} }";
    assert_eq!(kept(code, "a::A.m()"), "pub struct A; impl A { fn m() {} }");
}

#[test]
fn a_trait_is_kept_only_where_it_is_in_scope_and_called() {
    let code =
        "pub mod x { pub trait T { fn m() {} } impl T for u8 {} } pub mod y { pub trait U { fn m() {} } }";
    assert_eq!(kept(code, "use a::x::*; 1.m()"), "pub mod x { pub trait T { fn m() {} } impl T for u8 {} }");
}

#[test]
fn an_impl_elsewhere_comes_with_its_type() {
    let code = "pub struct A; struct B; mod x { impl Drop for super::A {} } mod y { impl From<super::B> for super::A {} }";
    assert_eq!(kept(code, "a::A"), "pub struct A; mod x { impl Drop for super::A {} }");
}

#[test]
fn a_macro_is_followed_from_where_it_is_called() {
    let code = "macro_rules! m { () => { g() } } fn g() {} pub mod x { fn g() {} pub fn f() { m!() } }";
    assert_eq!(kept(code, "a::x::f()"), code.replacen("fn g() {} ", "", 1));
}
