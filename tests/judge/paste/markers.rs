//! The versions of a block's marker.

use chhapak_judge::paste::blocks::*;

fn form(marker: &str) -> Option<Form<'_>> {
    Block::opened_by(&Vec::from_iter(marker.split(' ')), 0..0).map(|block| block.form)
}

#[test]
fn each_version_of_the_marker_is_read() {
    assert_eq!(form("// region: a 0123456789abcdef"), Some(Form::First));
    assert_eq!(form("// region: a whole 0123456789abcdef"), Some(Form::Whole));
    assert_eq!(form("// region: a trimmed 0123456789abcdef 0123456789abcdef"), Some(Form::Trimmed(None)));
    let seal = Seal { edition: "2024", code: "fedcba9876543210" };
    let block = trimmed("a", "mod a {}\n", "0123456789abcdef", seal);
    assert_eq!(form(block.lines().next().unwrap()), Some(Form::Trimmed(Some(seal))));
    assert_eq!(form("// region: my notes"), None);
}
