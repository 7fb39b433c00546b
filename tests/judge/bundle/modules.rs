//! The docs that loading drops.

use chhapak_judge::bundle::load::modules::*;

#[test]
fn a_doc_stays_only_if_a_macro_may_need_it() {
    for (pattern, stays) in
        [("$(#[$a:meta])* x", false), ("#[$a:meta] x", true), ("$(#[doc = $t:tt])* x", true)]
    {
        let code = format!("macro_rules! m {{ ({pattern}) => {{}} }} m! {{ #[doc = \"mine\"] x }}");
        assert_eq!(without_idle_docs(&code).unwrap().contains("mine"), stays, "{pattern}");
    }
}
