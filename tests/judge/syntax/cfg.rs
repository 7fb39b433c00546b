//! Settling `cfg` conditions.

use chhapak_judge::syntax::cfg::*;

fn settled(source: &str) -> String {
    let options = |option: &str| option.starts_with("feature").then(|| option == "feature=\"on\"");
    settle(source, &options).unwrap()
}

#[test]
fn what_is_known_is_settled_and_the_rest_stays() {
    assert_eq!(settled("#[cfg(true)] fn a() {} #[cfg(false)] fn b() {}"), "fn a() {} ");
    assert_eq!(settled(r#"#[cfg(all(unix, feature = "on"))] fn a() {}"#), "#[cfg(unix)] fn a() {}");
}

#[test]
fn a_macro_keeps_its_repetitions_and_loses_what_is_ruled_out() {
    let definition = "macro_rules! m { ($($c:meta,)*) => { #[cfg(all($($c,) *))] fn a() {} } }";
    assert_eq!(settled(definition), definition);
    assert_eq!(settled(r#"m! { if #[cfg(feature = "off")] { mod a; } }"#), "m! { if #[cfg(any())] {} }");
}

#[test]
fn the_arms_of_cfg_select_are_settled() {
    let source = r#"cfg_select! { feature = "off" => { a!(); } feature = "on" => { b!(); } _ => {} }"#;
    assert_eq!(settled(source), "cfg_select! { any() => { a!(); } all() => { b!(); } _ => {} }");
}
