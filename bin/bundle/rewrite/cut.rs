//! Cuts pieces out of code.

use crate::syntax::{self, Edits, mentions};
use anyhow::Result;
use std::ops::Range;

pub fn without(code: &str, pieces: impl Iterator<Item = Range<usize>>) -> Result<String> {
    let mut edits = Edits::default();
    pieces.for_each(|piece| edits.remove(code, piece));
    if edits.is_empty() {
        return Ok(code.into());
    }
    let code = edits.apply(code);
    let mut edits = Edits::default();
    // A list of imports may have lost its last one.
    for (list, index) in syntax::walk(&syntax::lex(&code)?) {
        let tree = mentions::use_tree(list, index).unwrap_or_default();
        for (list, index) in syntax::walk(tree) {
            if list[index].text.ends_with(", }") {
                edits.replace(list[index].range.end - 3..list[index].range.end - 1, "");
            }
        }
    }
    syntax::tidy(&edits.apply(&code))
}
