//! Tells whether two programs compile to the same code, from the LLVM IR of each.
//!
//! The walk starts at what the system can call or read: `main`, `#[used]` statics and unmangled
//! symbols. Each function, constant and type gets a number as it is met, since its name depends on
//! code that the program may not use. Two programs are the same if the two walks read the same.

use crate::paste::ir::{Module, name_at};
use std::collections::{HashMap, HashSet};

/// What a walk reads.
pub struct Canon {
    text: String,
    /// The names that it met. The IR has more, such as the destructor of an unused `static`.
    names: HashSet<String>,
}

impl PartialEq for Canon {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Canon {
    /// Whether the walk met the function of this `define` line.
    pub fn has_met(&self, definition: &str) -> bool {
        definition.find('@').is_some_and(|start| self.names.contains(name_at(&definition[start..])))
    }

    /// `None` if the text has no `main`, and so is not understood.
    pub fn of(ir: &str) -> Option<Self> {
        let module = Module::parse(ir);
        module.definitions.get("@main")?;
        let mut walk =
            Walk { module: &module, numbers: HashMap::new(), met: Vec::new(), text: module.assembly.clone() };
        for root in &module.roots {
            walk.text += root;
            walk.name(root);
        }
        let mut done = 0;
        while let Some(name) = walk.met.get(done) {
            module.definitions[name].lines().for_each(|line| walk.line(line));
            done += 1;
        }
        Some(Self { text: walk.text, names: walk.met.into_iter().map(String::from).collect() })
    }
}

struct Walk<'a> {
    module: &'a Module<'a>,
    numbers: HashMap<&'a str, usize>,
    met: Vec<&'a str>,
    text: String,
}

impl<'a> Walk<'a> {
    /// Writes the number of a defined name. Any other is a local's, or that of something in `std`.
    fn name(&mut self, name: &'a str) {
        if !self.module.definitions.contains_key(name) {
            return self.text += name;
        }
        let number = *self.numbers.entry(name).or_insert(self.met.len());
        if number == self.met.len() {
            self.met.push(name);
        }
        self.text += &format!("<{number}>");
    }

    /// Writes a line less its comment and its debug information.
    fn line(&mut self, line: &'a str) {
        let mut rest = line.trim_start();
        if rest.starts_with("#dbg_") || rest.starts_with("call void @llvm.dbg.") {
            return;
        }
        while let Some(start) = rest.find(['@', '%', '#', '"', ';', '!']) {
            self.text += &rest[..start];
            rest = &rest[start..];
            let length = match rest.as_bytes()[0] {
                b';' => rest.len(),
                b'!' => name_at(rest).len(),
                b'"' => {
                    let length = rest[1..].find('"').map_or(rest.len(), |end| end + 2);
                    self.text += &rest[..length];
                    length
                }
                _ => {
                    let name = name_at(rest);
                    self.name(name);
                    name.len()
                }
            };
            rest = &rest[length..];
        }
        self.text += rest;
        self.text.truncate(self.text.trim_end().len());
        self.text.push('\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::build::rustc;
    use crate::paste::probe::{Build, ir_flags};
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
            let messages = rustc::alone(command, "x.rs", source.as_bytes(), &product).unwrap();
            assert!(messages.succeeded(), "{:?}", messages.failure);
            Canon::of(&std::fs::read_to_string(product).unwrap()).unwrap()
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
        let length =
            "mod a { pub const fn side() -> usize { 3 } } use a::*; «const fn side() -> usize { 10 }»
            fn main() { std::process::exit([0; side()].len() as i32) }";
        let text = r#"mod a { pub const S: &str = "a;@"; } use a::*; «const S: &str = "a;#";» fn main() { print!("{S}") }"#;
        assert_eq!([length, text].map(allows), [NEITHER; 2]);
    }

    #[test]
    fn a_changed_callee_is_rejected() {
        let own = "struct P; trait T { fn f(&self) -> i32 { 1 } } impl T for P {} «impl P { fn f(&self) -> i32 { 2 } }»
            fn main() { std::process::exit(P.f()) }";
        let standard = "mod a { pub use std::thread::park as f; } use a::*; «use std::process::abort as f;» fn main() { f() }";
        assert_eq!([own, standard].map(allows), [NEITHER; 2]);
    }

    #[test]
    fn a_lost_drop_is_rejected() {
        let code = r#"struct A; «impl Drop for A { fn drop(&mut self) { print!("end") } }» fn main() { let _a = A; }"#;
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
        let allocator =
            "«#[global_allocator] static A: std::alloc::System = std::alloc::System;» fn main() {}";
        let symbol = r#"«#[unsafe(no_mangle)] extern "C" fn rand() -> i32 { 4 }» fn main() {}"#;
        assert_eq!([hook, allocator, symbol].map(allows), [NEITHER; 3]);
    }
}
