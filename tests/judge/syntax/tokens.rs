//! Tokens, and the layout of source.

use chhapak_judge::syntax::*;

#[test]
fn nesting_has_a_limit_even_in_a_draft() {
    let nested = |depth| format!("\n{}{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(leaves(&lex(&nested(100)).unwrap()).len(), 200);
    assert!(lex_draft("fn (").unwrap().is_empty());
    let refusal = lex_draft(&nested(20_000)).err();
    assert!(refusal.unwrap().to_string().starts_with("line 2: expected at most 1000"));
}

#[test]
fn only_the_docs_that_a_macro_is_given_are_spelt_out() {
    let source = "/// a\nfn f() {}\nm! {\n/// b\nx }";
    assert_eq!(tidy(&spell_out_docs(source).unwrap()).unwrap(), "fn f() {}\nm! {\n#[doc = \" b\"]\nx }");
}

#[test]
fn a_range_finds_its_tokens_at_any_depth() {
    let tokens = lex("a { b (c d) e } f").unwrap();
    let texts = |range| Vec::from_iter(within(&tokens, &range).iter().map(|token| token.text));
    assert_eq!(texts(7..10), ["c", "d"]);
    assert_eq!(texts(4..11), ["b", "(c d)"]);
    assert!(texts(0..0).is_empty());
}
