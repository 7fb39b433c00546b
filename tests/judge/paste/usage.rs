//! Reading the names in the IR.

use chhapak_judge::paste::trim::usage::*;

#[test]
fn only_the_standard_librarys_own_methods_count() {
    assert_eq!(standard_method("core::num::<impl u64>::isqrt").as_deref(), Some("isqrt"));
    assert_eq!(standard_method("<u64 as core::cmp::Ord>::max"), None);
    assert_eq!(standard_method("main::roots::isqrt"), None);
}

#[test]
fn a_functions_words_are_its_types_its_trait_and_its_name() {
    let words = Vec::from_iter(last_words("; <(T,u8) as main::io::Readable>::read"));
    assert_eq!(words, ["T", "u8", "as", "Readable", "read"]);
}
