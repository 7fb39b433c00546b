//! A library and a solution that use the same names stay two crates, as they are under Cargo.

use crate::harness::{Project, sweep};
use crate::random::Random;

const SOLUTION: &str = "src/bin/x.rs";
const VISIBILITIES: [&str; 4] = ["", "pub(crate)", "pub(super)", "pub"];

/// A library, and a solution that prints some expressions.
#[derive(Default)]
struct Pair {
    root: String,
    modules: Vec<(String, String)>,
    items: String,
    printed: Vec<String>,
}

impl Pair {
    fn module(mut self, name: &str, code: &str) -> Self {
        self.root += &format!("pub mod {name};\n");
        self.modules.push((name.into(), code.into()));
        self
    }

    fn printing(mut self, expression: &str) -> Self {
        self.printed.push(expression.into());
        self
    }

    /// The project, with what `cargo run` prints as its sample's answer.
    fn project(&self) -> Project {
        let project = Project::new();
        project.write("Cargo.toml", "package = { name = 'contest', edition = '2024' }");
        project.write("src/lib.rs", &self.root);
        self.modules.iter().for_each(|(name, code)| _ = project.write(&format!("src/{name}.rs"), code));
        let lines = self.printed.iter().map(|it| format!("std::println!(\"{{:?}}\", {it});\n"));
        let solution = format!("{}\nfn main() {{\n{}}}\n", self.items, String::from_iter(lines));
        project.write(SOLUTION, format!("use contest::*;\n{solution}"));
        let answer = project.shell("cargo run -q --target-dir target/cargo").passes().stdout;
        project.write(SOLUTION, solution).sample("1", "", answer);
        project
    }

    /// Returns the project, whose pasted and copied files have printed what Cargo's does.
    fn agrees(&self) -> Project {
        let project = self.project();
        project.make("test P=x").verdicts("x/1 AC");
        project.make("copy P=x").passes().lacks("left whole");
        project.make("test P=x").verdicts("x/1 AC").lacks("x.rs");
        project
    }
}

/// A constant, a function, a type or a module at the root, with a twin in the solution.
fn root_item(mut pair: Pair, random: &mut Random, kind: usize, n: usize) -> Pair {
    let declare = |visibility: &str, value: usize| match kind {
        0 => format!("{visibility} const name{n}: usize = {value};"),
        1 => format!("{visibility} fn name{n}() -> usize {{ {value} }}"),
        2 => {
            format!("{visibility} struct name{n}; impl name{n} {{ {visibility} const N: usize = {value}; }}")
        }
        _ => format!("{visibility} mod name{n} {{ pub const N: usize = {value}; }}"),
    };
    let visibility = *random.choose(&["", "pub(crate)", "pub"]);
    if kind == 4 {
        pair.root += &format!("{visibility} mod name{n};\n");
        pair.modules.push((format!("name{n}"), "pub const N: usize = 1;".into()));
    } else {
        pair.root += &declare(visibility, 1);
    }
    pair.items += &declare("", 2);
    let usage = format!("name{n}{}", ["", "()", "::N"][kind.min(2)]);
    let ways = [
        ("", "crate::"),
        ("", "super::"),
        ("use super::*;", ""),
        ("use crate::*;", ""),
        (&format!("use crate::{{name{n}}};")[..], ""),
        ("mod up { pub(super) use super::super::*; }", "up::"),
    ];
    let (import, path) = random.choose(&ways);
    let module = format!("{import} pub fn f() -> usize {{ {path}{usage} }}");
    pair.module(&format!("m{n}"), &module).printing(&format!("(crate::m{n}::f(), {usage})"))
}

/// The solution defines a macro with the name of a standard one, or of one of the library's.
fn twin_macro(mut pair: Pair, random: &mut Random, n: usize) -> Pair {
    let own = format!("macro_rules! mac{n} {{ ($($all:tt)*) => {{ 1 }} }}");
    let exported = format!("#[macro_export] {own}");
    let (name, definition, outer, inner) = match random.range(0..=4) {
        0 => (random.choose(&["vec", "stringify"]).to_string(), String::new(), String::new(), String::new()),
        1 => (format!("mac{n}"), String::new(), own, String::new()),
        2 => (format!("mac{n}"), exported, format!("use crate::mac{n};"), String::new()),
        3 => (format!("mac{n}"), exported, "use crate::*;".into(), String::new()),
        _ => (format!("mac{n}"), exported, String::new(), format!("use crate::mac{n};")),
    };
    pair.items += &format!("macro_rules! {name} {{ ($($all:tt)*) => {{ 2 }} }}");
    let module = format!(r#"{outer} pub fn f() -> String {{ {inner} format!("{{:?}}", {name}!(7)) }}"#);
    let pair = pair.module(&format!("d{n}"), &definition).module(&format!("m{n}"), &module);
    pair.printing(&format!("(crate::m{n}::f(), {name}!())"))
}

/// A method, a field or a trait that would win over another, if the solution could see it.
fn member(pair: Pair, random: &mut Random, kind: usize, n: usize) -> Pair {
    let visibility = random.choose(&VISIBILITIES);
    let module = format!(
        "pub struct Inner {{ pub field: u8 }} impl Inner {{ pub fn method(&self) -> u8 {{ 2 }} }}
         pub struct Outer {{ {visibility} field: u8, inner: Inner }}
         impl Outer {{ {visibility} fn method(&self) -> u8 {{ 1 }} }}
         impl std::ops::Deref for Outer {{ type Target = Inner; fn deref(&self) -> &Inner {{ &self.inner }} }}
         {visibility} trait Count {{ fn len(self) -> usize; }} impl Count for Vec<u8> {{ fn len(self) -> usize {{ 9 }} }}
         pub fn make() -> Outer {{ Outer {{ field: 1, inner: Inner {{ field: 2 }} }} }}
         pub fn inside() -> (u8, u8, usize) {{ (make().method(), make().field, Vec::from([1u8]).len()) }}"
    );
    let usage = ["make().method()", "make().field", "Vec::from([1u8]).len()"][kind];
    pair.module(&format!("m{n}"), &module).printing(&format!("{{ use crate::m{n}::*; (inside(), {usage}) }}"))
}

#[test]
fn random_libraries_print_what_they_do_under_cargo() {
    for seed in sweep(0..8) {
        let random = &mut Random::new(seed);
        let with_clash = |pair, n: usize| match n % 10 {
            kind @ 0..5 => root_item(pair, random, kind, n),
            kind @ 5..8 => member(pair, random, kind - 5, n),
            _ => twin_macro(pair, random, n),
        };
        (0..20).fold(Pair::default(), with_clash).agrees();
    }
}

#[test]
fn what_acts_by_being_there_is_pasted() {
    let allocator = "use std::{alloc::*, sync::atomic::*}; struct Counting; #[global_allocator] static A: Counting = Counting;
        unsafe impl GlobalAlloc for Counting {
            unsafe fn alloc(&self, it: Layout) -> *mut u8 { crate::types::SEEN.store(true, Ordering::Relaxed); unsafe { System.alloc(it) } }
            unsafe fn dealloc(&self, at: *mut u8, it: Layout) { unsafe { System.dealloc(at, it) } } }";
    let types = "pub struct A; pub struct B; pub struct C; pub static SEEN: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
        pub trait Has { fn m(&self) -> u8 { 0 } } impl Has for C {}
        macro_rules! go { ($m:ident) => { C.$m() } } pub fn called() -> u8 { go!(m) }";
    Pair::default()
        .module("types", types)
        .module(
            "a",
            r#"const _: () = { impl Drop for crate::types::A { fn drop(&mut self) { println!("a") } } };"#,
        )
        .module(
            "b",
            r#"fn idle() { use crate::types::*; impl Drop for B { fn drop(&mut self) { println!("b") } } }"#,
        )
        .module("c", "impl crate::types::C { pub fn m(&self) -> u8 { 5 } }")
        .module("heap", allocator)
        .printing(
            "{ drop((crate::types::A, crate::types::B)); (crate::types::called(), &crate::types::SEEN) }",
        )
        .agrees();
}

#[test]
fn a_hidden_method_that_other_blocks_need_is_refused_only_where_it_would_win() {
    let row = "pub struct Row(pub Vec<u8>); impl Row { pub(crate) fn len(&self) -> usize { 9 } }
        impl std::ops::Deref for Row { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }";
    let user = "pub fn f() -> usize { crate::row::Row(vec![]).len() }";
    let pair = Pair::default().module("row", row).module("user", user);
    let project = pair.printing("(crate::user::f(), [1].len())").agrees();
    project.edit(SOLUTION, "[1].len()", "crate::row::Row(vec![1]).len()");
    project
        .make("test P=x")
        .verdicts("x CE")
        .says("src/bin/x.rs:3: this would use `row::Row::len`, which Cargo hides");
}

#[test]
fn our_messages_outlive_the_solutions_macros() {
    let project = Project::new();
    let main = "fn main() { crate::stdio::streams().0.read::<u8>(); }";
    let muted = String::from_iter(
        ["eprintln", "writeln", "format"].map(|it| format!("macro_rules! {it} {{ ($($all:tt)*) => {{}} }}")),
    );
    project.write(SOLUTION, muted + main).sample("1", "x", "");
    project.make("test").verdicts("x/1 RE").says(r#"found "x""#);
}

#[test]
fn a_module_that_gave_way_gets_its_name_back() {
    let pair = Pair { items: "mod a { pub const N: u8 = 2; }".into(), ..Pair::default() };
    let pair = pair.module("a", "pub const N: u8 = 1;").module("b", "pub const N: u8 = crate::a::N;");
    let project = pair.printing("(crate::a::N, crate::b::N)").agrees();
    project.edit(SOLUTION, "mod a { pub const N: u8 = 2; }", "").sample("1", "", "(1, 1)");
    project.make("test P=x").verdicts("x/1 AC").says("added a; dropped a_lib");
}

#[test]
fn two_files_of_one_name_are_refused_and_the_users_wins_over_ours() {
    let project = Project::solving(r#"print!("{}", crate::util::N);"#);
    project.write("src/ds/util.rs", "pub const N: u8 = 1;").write("src/geo/util.rs", "pub const N: u8 = 2;");
    project.make("paste").fails().says("src/ds/util.rs and src/geo/util.rs are both the module util");
    project.copy("src/maths/matrix.rs").write("src/ds/matrix.rs", "pub const N: u8 = 3;");
    project
        .edit(SOLUTION, "util", "matrix")
        .sample("1", "", "3")
        .make("copy")
        .passes()
        .lacks("language models");
}

#[test]
fn a_solution_that_reads_another_file_is_refused() {
    let project = Project::new();
    let file = project.write("table.rs", "pub const N: u8 = 1;").sample("1", "", "").path("table.rs");
    for item in [
        format!("#[path = {file:?}] mod table;"),
        format!("const TEXT: &str = include_str!({file:?});"),
        r#"const TEXT: &str = include_str!("../../table.rs");"#.into(),
    ] {
        project.write(SOLUTION, format!("{item} fn main() {{}}"));
        project.make("test").verdicts("x CE").says("table.rs, but the judge gets no other file");
    }
    project.write(SOLUTION, format!("#[cfg(any())] #[path = {file:?}] mod table; fn main() {{}}"));
    project.make("test").verdicts("x/1 AC");
}

#[test]
fn an_edit_to_a_trimmed_block_keeps_its_companions() {
    let project = Project::with_shipped("weird_game");
    project.edit("src/bin/weird_game.rs", "const READ_SIZE: usize = ", "const READ_SIZE: usize = 2 * ");
    project.make("test P=weird_game").passes();
}
