//! What the call of a macro defines.

use chhapak_judge::bundle::resolve::expansions::*;
use chhapak_judge::syntax::{self, mentions::Path};
use std::collections::BTreeSet;

fn joined(paths: &BTreeSet<Path>) -> String {
    Vec::from_iter(paths.iter().map(|path| path.join("::"))).join(" ")
}

#[test]
fn a_header_has_its_trait_and_types_but_no_bounds_or_parameters() {
    let tokens =
        syntax::lex("<T: Bound<fn() -> u8>, const N: usize> ops::Add<T> for Big<N> where T: More").unwrap();
    let header = Header::of(&tokens);
    assert_eq!(header.trait_name(), Some("Add"));
    assert_eq!(joined(&header.paths), "Big ops::Add");
}

#[test]
fn a_call_defines_what_its_macro_does_with_the_given_words() {
    let body = syntax::lex(
        "{ ($t:ident $u:ty) => { struct $t; impl Show for $t { fn inner() {} } impl Show for $u {} } }",
    )
    .unwrap();
    let macros = Macros::from([("make", vec![&body[0]])]);
    let expansion = Expansion::of(&syntax::lex("make!(Point u8);").unwrap(), &macros);
    assert_eq!(expansion.names, ["Point".into()].into());
    assert_eq!(expansion.headers.len(), 1, "the `impl` for its own type does not count");
    assert_eq!(joined(&expansion.headers[0].alternatives), "Point u8");
}
