//! When blocks may step aside for an editor.

use chhapak_judge::paste::editor::*;
use chhapak_judge::syntax;

#[test]
fn an_impl_with_nothing_of_its_own_needs_the_blocks() {
    let extends = |code: &str| extends_others(&syntax::lex(code).unwrap());
    assert!(extends("impl Readable for Vec<u8> {}"));
    assert!(extends("struct P; impl Readable for Vec<P> {}"));
    assert!(extends("impl Input { fn more() {} }"));
    assert!(!extends("struct P<T>(T); impl<T> Readable for P<T> {}"));
    assert!(!extends("trait Mine {} impl Mine for u8 {} fn f(_: impl Sized) -> impl Sized {}"));
}
