//! What the proof of a trim lets go.

use chhapak_judge::build::ir::proof::*;

use chhapak_judge::build::diagnostics;
use chhapak_judge::build::ir::probe::{Build, ir_flags};
use std::process::Command;

/// Whether the proof lets the code between `«` and `»` go, as the judge builds it and under `DEBUG=1`.
fn allows(marked: &str) -> [bool; 2] {
    let parts = Vec::from_iter(marked.split(['«', '»']));
    let trimmed = format!("{}{}{}", parts[0], " ".repeat(parts[1].len()), parts[2]);
    let canon = |source: &str, build| {
        let folder = tempfile::tempdir().unwrap();
        let product = folder.path().join("product");
        let mut command = Command::new("rustc");
        command.args(["--edition=2024", "--crate-name=main"]).args(ir_flags(build));
        let messages = diagnostics::alone(command, "x.rs", source.as_bytes(), &product).unwrap();
        assert!(messages.succeeded(), "{:?}", messages.failure);
        CanonicalForm::of(&std::fs::read_to_string(product).unwrap()).unwrap()
    };
    Build::BOTH.map(|build| canon(&parts.concat(), build) == canon(&trimmed, build))
}

const NEITHER: [bool; 2] = [false, false];

#[test]
fn unused_code_may_go_even_where_that_renames_the_rest() {
    let code = r#"struct A(u8); «impl A { fn idle() { println!("idle") } }» impl A { fn get(&self) -> u8 { (|| self.0)() } }
        fn main() { println!("{}", vec![A(1)][0].get()) }"#;
    assert_eq!(allows(code), [true, true]);
}

#[test]
fn a_changed_type_is_rejected() {
    let code = "trait T {} impl T for u64 {} «impl T for i32 {}» fn g(_: impl T) {}
        fn main() { let mut d = 0; for _ in std::env::args() { d -= 1 } if false { g(d) } std::process::exit((d >= 0) as i32) }";
    assert_eq!(allows(code), NEITHER);
}

#[test]
fn a_changed_constant_is_rejected() {
    let length = "mod a { pub const fn side() -> usize { 3 } } use a::*; «const fn side() -> usize { 10 }»
        fn main() { std::process::exit([0; side()].len() as i32) }";
    let text = r#"mod a { pub const S: &str = "a;@"; } use a::*; «const S: &str = "a;#";» fn main() { print!("{S}") }"#;
    assert_eq!([length, text].map(allows), [NEITHER; 2]);
}

#[test]
fn a_changed_callee_is_rejected() {
    let own =
        "struct P; trait T { fn f(&self) -> i32 { 1 } } impl T for P {} «impl P { fn f(&self) -> i32 { 2 } }»
        fn main() { std::process::exit(P.f()) }";
    let standard = "mod a { pub use std::thread::park as f; } use a::*; «use std::process::abort as f;» fn main() { f() }";
    assert_eq!([own, standard].map(allows), [NEITHER; 2]);
}

#[test]
fn a_lost_drop_is_rejected() {
    let code =
        r#"struct A; «impl Drop for A { fn drop(&mut self) { print!("end") } }» fn main() { let _a = A; }"#;
    assert_eq!(allows(code), NEITHER);
}

#[test]
fn a_change_under_debug_alone_is_rejected() {
    let code = "struct P; trait T { fn f(&self) -> bool { false } } impl T for P {} «impl P { fn f(&self) -> bool { true } }»
        fn main() { debug_assert!(P.f()) }";
    assert_eq!(allows(code), [true, false]);
}

#[test]
fn what_main_does_not_reach_counts_if_the_system_does() {
    let hook = r#"extern "C" fn end() {} «#[used] #[unsafe(link_section = ".fini_array")] static H: extern "C" fn() = end;» fn main() {}"#;
    let allocator = "«#[global_allocator] static A: std::alloc::System = std::alloc::System;» fn main() {}";
    let symbol = r#"«#[unsafe(no_mangle)] extern "C" fn rand() -> i32 { 4 }» fn main() {}"#;
    assert_eq!([hook, allocator, symbol].map(allows), [NEITHER; 3]);
}
