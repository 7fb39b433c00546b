//! A solution means what Cargo would make of it. Each test is a small project, in which the pasted
//! file and the copied file must both print what `cargo run` does.

use crate::harness::{Outcome, Project};

const SOLUTION: &str = "src/bin/x.rs";

/// A project whose manifest has these further lines, and whose solution is `source`.
struct Case {
    project: Project,
    source: String,
}

fn case(manifest: &str, files: &[(&str, &str)], source: &str) -> Case {
    let project = Project::new();
    let manifest = format!("[package]\nname = 'contest'\nedition = '2024'\n{manifest}");
    project.write("Cargo.toml", manifest).saved_at("Cargo.toml", 0).sample("1", "", "");
    for (file, content) in files {
        project.write(file, content);
    }
    Case { project, source: String::new() }.solving(source)
}

/// The files of a crate in a folder of its name, unless `manifest` says another.
fn library(name: &str, manifest: &str, source: &str) -> Vec<(String, String)> {
    let defaults = [("name", name), ("version", "1.0.0"), ("edition", "2021")];
    let is_unset =
        |(key, _): &&(&str, &str)| !manifest.starts_with(key) && !manifest.contains(&format!("\n{key}"));
    let package = String::from_iter(
        defaults.iter().filter(is_unset).map(|(key, value)| format!("{key} = '{value}'\n")),
    );
    vec![
        (format!("{name}/Cargo.toml"), format!("[package]\n{package}{manifest}")),
        (format!("{name}/src/lib.rs"), source.into()),
    ]
}

/// A project that depends on the first of the crates.
fn on_crates(crates: &[Vec<(String, String)>], source: &str) -> Case {
    let name = crates[0][0].0.split('/').next().unwrap();
    with_manifest(&format!("[dependencies]\n{name}.path = '{name}'"), crates, source)
}

fn with_manifest(manifest: &str, crates: &[Vec<(String, String)>], source: &str) -> Case {
    let files = Vec::from_iter(crates.iter().flatten().map(|(file, content)| (&file[..], &content[..])));
    case(manifest, &files, source)
}

impl Case {
    /// Replaces the user's code, and leaves any blocks.
    fn solving(mut self, source: &str) -> Self {
        let text = std::fs::read_to_string(self.project.path(SOLUTION)).unwrap_or_default();
        let blocks = text.find("// region: ").map_or("", |start| &text[start..]);
        self.project.write(SOLUTION, format!("{source}\n{blocks}"));
        self.source = source.into();
        self
    }

    /// What the user's code prints, with the project's modules as its own and its crates linked.
    fn linked(&self, flags: &str) -> String {
        let modules = self.project.list("src");
        let names = modules.split(' ').filter_map(|file| file.strip_suffix(".rs"));
        let modules =
            String::from_iter(names.map(|name| format!("#[path = \"../src/{name}.rs\"] mod {name};\n")));
        self.project.write("examples/linked.rs", format!("{}\n{modules}", self.source));
        let shared = format!("{}/linked", env!("CARGO_TARGET_TMPDIR"));
        let folder = if self.project.read("Cargo.toml").contains(".path") { "target/cargo" } else { &shared };
        // One shared folder would have one `linked`, so each test has a name of its own for it.
        let name = std::thread::current().name().unwrap().replace(':', "_");
        let run = format!(
            "mv examples/linked.rs examples/{name}.rs && cargo run -q --example {name} --target-dir '{folder}' {flags}"
        );
        let printed = self.project.shell(&format!("{run} <samples/x/1.in")).passes().stdout;
        self.project.saved_at("Cargo.lock", 0);
        printed
    }

    /// `expected` is worked out by hand, so that a case cannot pass by printing nothing.
    #[track_caller]
    fn prints(self, expected: &str) -> Self {
        assert_eq!(self.linked("--config profile.dev.debug-assertions=false").trim(), expected);
        self.project.write("samples/x/1.out", expected);
        self.project.make("test P=x").verdicts("x/1 AC");
        self.project.make("copy P=x").passes().lacks("left whole");
        self
    }

    #[track_caller]
    fn trimmed(self) -> Self {
        self.project.make("trim P=x").passes().lacks("left whole");
        self
    }

    /// Builds the copied file as someone else's compiler would.
    fn copy_built_with(&self, flags: &str) -> Outcome {
        self.project
            .shell(&format!("rustc --edition=2024 {flags} target/submit/x.rs -o copied && ./copied"))
            .passes()
    }

    fn copied(&self) -> String {
        self.project.read("target/submit/x.rs")
    }
}

#[test]
fn an_impl_that_only_decides_a_type_stays() {
    let module = "pub struct M(pub i64);
        impl From<i32> for M { fn from(n: i32) -> M { M(n as i64) } }
        impl From<u64> for M { fn from(n: u64) -> M { M(n as i64) } }";
    let source = r#"use crate::m::M;
        fn main() { let mut d = 0; d -= 1; debug_assert!(M::from(d).0 < 0); print!("{} {}", d >= 0, M::from(9u64).0) }"#;
    case("", &[("src/m.rs", module)], source).prints("false 9");
}

#[test]
fn a_function_that_only_the_compiler_runs_still_shadows() {
    let module = "mod base { pub const fn side() -> usize { 3 } pub fn other() {} } use base::*;
        const fn side() -> usize { 10 } pub fn length() -> usize { other(); [0; side()].len() }";
    case("", &[("src/m.rs", module)], r#"fn main() { print!("{}", crate::m::length()) }"#).prints("10");
}

const ONE: &str = "pub struct One(pub Vec<u8>);
    impl std::ops::Deref for One { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
    impl std::ops::Index<usize> for One { type Output = u8; fn index(&self, i: usize) -> &u8 { &self.0[i - 1] } }";

#[test]
fn a_trimmed_block_does_not_outlive_its_code_though_the_file_still_compiles() {
    let using =
        |what: &str| format!(r#"fn main() {{ let b = crate::m::One(vec![7, 8]); print!("{{}}", {what}) }}"#);
    let trimmed = case("", &[("src/m.rs", ONE)], &using("b.len()")).trimmed();
    assert!(!trimmed.project.read(SOLUTION).contains("Index"));
    let changed = trimmed.solving(&using("b[1]"));
    changed.project.sample("1", "", "7").make("test").verdicts("x/1 AC").says("made whole m");
    changed.prints("7");
}

#[test]
fn a_trimmed_block_serves_debug_builds() {
    let source = r#"fn main() { let b = crate::m::One(vec![7, 8]); if cfg!(debug_assertions) { print!("{} ", b[1]) } print!("{}", b.len()) }"#;
    let trimmed = case("", &[("src/m.rs", ONE)], source).prints("2").trimmed();
    assert_eq!(trimmed.linked(""), "7 2");
    assert_eq!(trimmed.project.make("run P=x DEBUG=1").passes().lacks("whole").stdout, "7 2");
    assert_eq!(trimmed.copy_built_with("").stdout, "7 2");
}

#[test]
fn an_inherent_method_comes_back_though_a_trait_has_its_name() {
    let module = "#[derive(PartialEq, Eq, PartialOrd, Ord)] pub struct Pt(pub u8, pub u8);
        impl Pt { pub fn max_norm(&self) -> u8 { self.0.max(self.1) }
                  pub fn max(self, other: Pt) -> Pt { Pt(self.0.max(other.0), self.1.max(other.1)) } }";
    let using = |what: &str| format!(r#"use crate::m::Pt; fn main() {{ print!("{{}}", Pt(1, 9){what}) }}"#);
    case("", &[("src/m.rs", module)], &using(".max_norm()"))
        .trimmed()
        .solving(&using(".max(Pt(2, 0)).1"))
        .prints("9");
}

#[test]
fn a_drop_in_another_file_runs() {
    let extension =
        r#"pub fn other() {} impl Drop for crate::bag::Out { fn drop(&mut self) { print!("dropped") } }"#;
    let files = [("src/bag.rs", "pub struct Out;"), ("src/bagx.rs", extension)];
    case("", &files, "fn main() { let _out = crate::bag::Out; }").prints("dropped");
}

#[test]
fn a_method_in_another_file_is_found_by_its_path() {
    let bag = "pub struct Bag; pub trait Sized2 { fn size(&self) -> u8 { 0 } } impl Sized2 for Bag {}
        pub fn measure() -> u8 { Bag::size(&Bag) }";
    let files = [
        ("src/bag.rs", bag),
        ("src/bagx.rs", "use crate::bag::Bag; impl Bag { pub fn size(&self) -> u8 { 5 } }"),
    ];
    case("", &files, r#"fn main() { print!("{}", crate::bag::measure()) }"#).prints("5");
}

#[test]
fn every_command_runs_todays_library() {
    let fixed =
        case("", &[("src/m.rs", "pub fn f() -> u8 { 1 }")], r#"fn main() { print!("{}", crate::m::f()) }"#);
    let job = fixed.project.sample("1", "", "2").start_make("watch P=x");
    job.wait_for("Ctrl-C stops");
    fixed.project.edit("src/m.rs", "1", "2");
    job.wait_for("1 passed, 0 failed");
    job.signal("INT");
    job.finish();
    for (command, value) in [("run", "3"), ("copy", "4"), ("test", "5")] {
        fixed.project.write("src/m.rs", format!("pub fn f() -> u8 {{ {value} }}")).sample("1", "", value);
        let outcome = fixed.project.make(&format!("{command} P=x")).passes();
        outcome.says(if command == "run" { value } else { "1 passed" });
    }
    fixed.prints("5");
}

/// `outer`, whose `f` is this expression on a dependency of this name.
fn outer_on(name: &str, items: &str, expression: &str) -> [Vec<(String, String)>; 2] {
    let outer = format!("{items} pub fn f() -> u8 {{ {expression} }}");
    let manifest = format!("[dependencies]\n{name}.path = '../{name}'");
    [library("outer", &manifest, &outer), library(name, "", "pub fn f() -> u8 { 1 }")]
}

const PRINT_OUTER: &str = r#"fn main() { print!("{}", outer::f()) }"#;

#[test]
fn the_solutions_module_does_not_capture_a_dependency() {
    let source =
        r#"mod util { pub fn f() -> u8 { 2 } } fn main() { print!("{} {}", outer::f(), util::f()) }"#;
    let crates = outer_on("util", "", "util::f()");
    on_crates(&crates, source).prints("1 2");
    // Nor if the module comes after the block.
    on_crates(&crates, PRINT_OUTER).prints("1").solving(source).prints("1 2");
    let direct =
        r#"mod util { pub fn f() -> u8 { 2 } } fn main() { print!("{} {}", ::util::f(), util::f()) }"#;
    on_crates(&crates[1..], direct).prints("1 2");
}

#[test]
fn a_snippet_does_not_capture_a_dependency() {
    on_crates(&outer_on("matrix", "", "matrix::f()"), PRINT_OUTER).prints("1");
    let direct =
        on_crates(&outer_on("primes", "", "")[1..], r#"fn main() { print!("{}", primes::f()) }"#).prints("1");
    direct.project.edit(SOLUTION, "::f())", "::f() + crate::primes::is_prime(2) as u8)").sample("1", "", "2");
    direct.project.make("test P=x").verdicts("x/1 AC");
}

#[test]
fn a_crates_own_module_wins_over_its_dependency() {
    let items =
        "mod inner { mod scale { pub fn f() -> u8 { 20 } } pub fn f() -> u8 { scale::f() + ::scale::f() } }";
    on_crates(&outer_on("scale", items, "inner::f() + scale::f()"), PRINT_OUTER).prints("22");
}

fn with_big_feature() -> Vec<(String, String)> {
    library("dep", "[features]\nbig = []", r#"pub fn is_big() -> bool { cfg!(feature = "big") }"#)
}

const PRINT_BIG: &str = r#"fn main() { print!("{}", dep::is_big()) }"#;

#[test]
fn the_projects_features_reach_its_dependencies() {
    with_manifest(
        "[features]\ndefault = ['dep/big']\n[dependencies]\ndep.path = 'dep'",
        &[with_big_feature()],
        PRINT_BIG,
    )
    .prints("true");
}

#[test]
fn a_feature_for_a_build_script_or_another_system_stays_off() {
    let manifest =
        "[dependencies]\ndep.path = 'dep'\n[build-dependencies]\ndep = { path = 'dep', features = ['big'] }
        [target.'cfg(windows)'.dependencies]\ndep = { path = 'dep', features = ['big'] }";
    with_manifest(manifest, &[with_big_feature()], PRINT_BIG).prints("false");
}

#[test]
fn cfg_true_and_cfg_select_are_as_cargo_has_them() {
    let source = r#"#[cfg(true)] const A: u8 = 1; #[cfg(false)] const A: u8 = 2;
        cfg_select! { feature = "off" => { const B: u8 = 30; } feature = "on" => { const B: u8 = 10; } _ => { const B: u8 = 20; } }
        pub fn f() -> u8 { A + B }"#;
    on_crates(&[library("outer", "[features]\ndefault = ['on']\non = []\noff = []", source)], PRINT_OUTER)
        .prints("11");
}

#[test]
fn a_dependency_hears_the_judges_options() {
    let source = "pub fn f() -> u8 { if cfg!(ONLINE_JUDGE) { 1 } else { 2 } }";
    let judged = on_crates(&[library("outer", "", source)], PRINT_OUTER);
    assert_eq!(judged.linked(r#"--config 'build.rustflags=["--cfg=ONLINE_JUDGE"]'"#), "1");
    judged.project.sample("1", "", "1").make("test P=x").verdicts("x/1 AC");
    judged.project.make("copy P=x").passes();
    assert_eq!(judged.copy_built_with("").stdout, "2");
}

#[test]
fn the_projects_edition_goes_first_and_a_judge_that_lacks_it_earns_a_warning() {
    let source = r#"fn main() { let m = std::cell::RefCell::new(std::collections::HashMap::<u8, u8>::new());
        let v = if let Some(&v) = m.borrow().get(&1) { v } else { m.borrow_mut().insert(1, 7); 7 }; print!("{v}") }"#;
    let project = case("", &[], source).prints("7").project;
    project.make("copy P=x").passes().says("select Rust 2024").lacks("warning");
    let warning = "built under edition 2021 for kattis, where Cargo would use 2024";
    project.settings("judge = 'kattis'").make("copy P=x").fails().says(warning);
}

#[test]
fn an_older_crate_keeps_its_meaning_and_leaves_the_solution_its_edition() {
    let old = "pub fn f() -> usize { [1u8].into_iter().map(|item| std::mem::size_of_val(&item)).sum() }
        #[macro_export] macro_rules! arm { ($e:expr) => { 1 }; (const $b:block) => { 2 } }
        pub fn items<'a>(_: &'a str) -> impl Iterator<Item = u8> { 0..3 }
        pub fn peek() -> bool { let cell = std::cell::RefCell::new(None::<u8>);
            let is_free = if let Some(_) = *cell.borrow() { true } else { cell.try_borrow_mut().is_ok() }; is_free }";
    let source = r#"fn main() { if let items = outer::items(&String::new()) && true {
        print!("{} {} {} {}", outer::f(), outer::arm!(const { 0 }), items.count(), outer::peek()) } }"#;
    on_crates(&[library("outer", "edition = '2018'", old)], source).prints("8 2 3 false");
    let oldest =
        "trait T { fn g(&self) -> u8 { 4 } } impl T for u8 {} fn call(it: &T) -> Option<u8> { Some(it.g()) }
        pub fn f() -> u8 { ::call(&0u8).unwrap() }";
    on_crates(&[library("outer", "edition = '2015'", oldest)], PRINT_OUTER).prints("4");
}

#[test]
fn what_would_drop_in_another_order_is_refused_where_that_can_show() {
    let loud =
        r#"pub struct Loud(pub u8); impl Drop for Loud { fn drop(&mut self) { print!("{}", self.0) } }"#;
    let mut outer = library(
        "outer",
        "",
        "pub mod sure; pub fn both<T>(make: fn(u8) -> T) -> bool { let _a = make(1); Some(make(2)).is_some() }",
    );
    outer.push((
        "outer/src/sure.rs".into(),
        format!("{loud}\npub fn f() -> u8 {{ let _a = Loud(1);\nLoud(2).0\n}}"),
    ));
    let quiet = on_crates(&[outer], r#"fn main() { print!("{}", outer::both(|n| n)) }"#).prints("true");
    let own = quiet.solving(&format!("{loud} fn main() {{ outer::both(Loud); }}"));
    own.project
        .make("copy P=x")
        .fails()
        .says("cannot paste outer for codeforces")
        .says("the `Drop` on line 1");
    let sure = own.solving("fn main() { outer::sure::f(); }");
    sure.project
        .make("test P=x")
        .verdicts("x CE")
        .says("what `Loud(2).0` does (rustc's lint tail_expr_drop_order)");
}

#[test]
fn a_library_that_the_judges_older_edition_would_change_is_refused() {
    let module =
        "pub fn f() -> usize {\nBox::<[u8]>::from([1]).into_iter().map(|it| size_of_val(&it)).sum()\n}";
    let project = case("", &[("src/m.rs", module)], r#"fn main() { print!("{}", crate::m::f()) }"#).project;
    let refusal = project.settings("judge = 'kattis'").make("test P=x").verdicts("x CE");
    refusal
        .says("cannot paste m for kattis: it is for edition 2024")
        .says("`Box::<[u8]>")
        .says("boxed_slice_into_iter");
}

#[test]
fn a_crates_hidden_method_and_its_macros_stay_its_own() {
    let source = "pub struct Row(pub Vec<u8>); mod inner { impl super::Row { pub(crate) fn len(&self) -> usize { 9 } } }
        impl std::ops::Deref for Row { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
        pub fn f() -> usize { Row(vec![1, 2]).len() + vec![1, 2].len() }";
    let main = r#"macro_rules! vec { ($($all:tt)*) => { Vec::from([0]) } } fn main() { print!("{} {}", outer::f(), outer::Row(vec![]).len()) }"#;
    on_crates(&[library("outer", "", source)], main).prints("11 1");
}

#[test]
fn imports_and_macros_that_a_macro_makes_are_followed() {
    let items = "macro_rules! all { ($l:ident) => { pub use $l::{self, *}; } } all!(primes);
        mod inner { macro_rules! make { () => { #[macro_export] macro_rules! ten { () => { 10 } } } } make!(); }
        pub fn few() -> impl Iterator<Item = u8> + use<> { [primes::f()].into_iter() }
        #[macro_export] macro_rules! twenty { () => { 2 * $crate::ten!() } }";
    let source =
        r#"fn main() { print!("{} {} {}", outer::primes::f(), outer::few().count(), outer::twenty!()) }"#;
    on_crates(&outer_on("primes", items, "0"), source).prints("1 1 20");
}

#[test]
fn extern_crate_and_rooted_paths_are_pasted() {
    let dep = library(
        "dep",
        "",
        "pub fn f() -> u8 { 1 } #[macro_export] macro_rules! two { () => { $crate::f() + 1 } }",
    );
    let source = r#"#[macro_use] extern crate dep; extern crate dep as other;
        mod inner { use dep::f; pub fn sum() -> u8 { f() + dep::f() + other::f() + two!() } }
        fn main() { print!("{} {} {} {}", ::dep::f(), other::f(), two!(), inner::sum()) }"#;
    let pasted = on_crates(&[dep], source).prints("1 1 2 5").project;
    let mut letters = pasted.read(SOLUTION).into_bytes().into_iter();
    assert!(source.bytes().all(|letter| letters.any(|kept| kept == letter)), "all that the user wrote stays");
    pasted.make("test P=x").verdicts("x/1 AC").lacks("x.rs");
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn rand_is_pasted_for_a_judge_whose_limit_allows_it() {
    let source = r#"use rand::{Rng, SeedableRng};
        fn main() { print!("{}", rand::rngs::StdRng::seed_from_u64(1).gen_range(0..1_000_000_007)) }"#;
    let random = case("[dependencies]\nrand = '0.8'", &[], source);
    let drawn = random.linked("");
    assert_eq!(random.project.settings("judge = 'library-checker'").make("run P=x").passes().stdout, drawn);
}

#[test]
fn two_versions_of_one_crate_both_come() {
    let version = |folder, number| {
        library(
            folder,
            &format!("name = 'twin'\nversion = '0.0.{number}'"),
            &format!("pub fn f() -> u8 {{ {number} }}"),
        )
    };
    let manifest = String::from_iter(
        ["a", "b", "c"].map(|name| format!("{name} = {{ package = 'twin', path = '../{name}' }}\n")),
    );
    let outer = library(
        "outer",
        &format!("[dependencies]\n{manifest}"),
        "pub fn f() -> u8 { 100 * a::f() + 10 * b::f() + c::f() }",
    );
    on_crates(&[outer, version("a", 1), version("b", 2), version("c", 3)], PRINT_OUTER).prints("123");
}

#[test]
fn a_module_with_a_file_for_each_system_has_both() {
    let source = r#"#[cfg_attr(elsewhere, path = "a.rs")] #[cfg_attr(not(elsewhere), path = "b.rs")] mod imp; pub use imp::f;"#;
    let mut outer = library("outer", "", source);
    outer.extend(
        [("a", 1), ("b", 2)]
            .map(|(file, n)| (format!("outer/src/{file}.rs"), format!("pub fn f() -> u8 {{ {n} }}"))),
    );
    assert_eq!(on_crates(&[outer], PRINT_OUTER).prints("2").copy_built_with("--cfg=elsewhere").stdout, "1");
}

#[test]
fn an_optional_dependency_that_is_on_by_default_is_pasted() {
    let manifest = "[features]\ndefault = ['dep:dep']\n[dependencies]\ndep.path = 'dep'\ndep.optional = true";
    with_manifest(manifest, &[with_big_feature()], PRINT_BIG).prints("false");
}

#[test]
fn a_lint_of_a_newer_edition_does_not_stop_a_crate() {
    let source = "static mut V: Vec<u8> = Vec::new(); pub fn f() -> usize { unsafe { V.push(1); V.len() } }";
    let old = on_crates(&[library("outer", "", source)], PRINT_OUTER);
    old.project.settings("judge = 'atcoder'");
    old.prints("1");
}

#[test]
fn included_files_variables_and_matched_docs_work() {
    let module = r#"#![doc = include_str!("m.md")]
        include!("parts/items.in");
        macro_rules! told { (#[doc = $text:literal] $name:ident) => { const $name: &str = $text; } }
        told! {
            ///four
            DOC
        }
        pub fn all() -> String { format!("{A} {} {} {DOC} {}", include!("parts/sum.in") * 2, env!("CARGO_PKG_VERSION"), include_bytes!("m.md").len()) }"#;
    let files = [
        ("src/m.rs", module),
        ("src/m.md", "Docs."),
        ("src/parts/items.in", r#"const A: &str = include_str!("a.txt");"#),
        ("src/parts/a.txt", "\"a\""),
        ("src/parts/sum.in", "1 + 2"),
    ];
    let included = case("version = '3.1.4'", &files, r#"fn main() { print!("{}", crate::m::all()) }"#)
        .prints("\"a\" 6 3.1.4 four 5");
    included.project.write("src/parts/a.txt", "b");
    included.prints("b 6 3.1.4 four 5");
}

#[test]
fn our_input_macro_with_stdio_and_a_crates_modint_is_trimmed() {
    let project = Project::with_crates();
    let source = "use crate::{input::input, stdio::streams}; use ac_library::ModInt998244353 as Mint;
        fn main() { let (_, mut output) = streams(); input! { a: Mint, b: [Mint; 2] } output.line((a * b[0] - b[1]).val()); }";
    project.write(SOLUTION, source).sample("1", "2 3 7", "998244352").make("test P=x").verdicts("x/1 AC");
    project.make("copy P=x").passes().lacks("left whole");
}

#[test]
fn what_only_another_build_uses_stays() {
    let module = r#"#[derive(Clone, Copy)] pub struct M(pub i8); pub struct Idle;
        impl std::ops::Neg for M { type Output = M; fn neg(self) -> M { M(-self.0) } }
        impl std::fmt::Display for M { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "m{} ", self.0) } }
        pub fn make() -> M { M(3) }
        pub fn show(a: M) { #[cfg(elsewhere)] print!("{}", -a); let _ = a; }"#;
    let printing =
        |line: &str| format!(r#"fn main() {{ let a = crate::m::make(); {line}; print!("{{}}", a.0) }}"#);
    for (line, flags) in [
        (r#"#[cfg(debug_assertions)] print!("{}", -a)"#, ""),
        (r#"#[cfg(elsewhere)] print!("{}", -a)"#, "--cfg=elsewhere"),
        ("crate::m::show(a)", "--cfg=elsewhere"),
    ] {
        let kept = case("", &[("src/m.rs", module)], &printing(line)).prints("3");
        assert_eq!(kept.copy_built_with(flags).stdout, "m-3 3");
        assert!(!kept.copied().contains("Idle"));
    }
}

#[test]
fn a_traits_method_stays_for_a_compiler_whose_std_lacks_it() {
    let module = "pub trait Root { fn isqrt(self) -> Self; fn idle(self) where Self: Sized {} }
        impl Root for u64 { fn isqrt(self) -> u64 { (self as f64).sqrt() as u64 } }";
    let source = r#"use crate::m::*; fn main() { print!("{}", 17u64.isqrt()) }"#;
    let old = case("", &[("src/m.rs", module)], source);
    old.project.settings("judge = 'cses'");
    let old = old.prints("4");
    // With another name, today's compiler finds no such method either.
    old.project.write("target/submit/x.rs", old.copied().replace("isqrt", "root"));
    assert_eq!(old.copy_built_with("").stdout, "4");
    assert!(!old.copied().contains("idle"));
}

#[test]
fn an_older_cargo_and_rustc_are_asked_nothing_that_they_lack() {
    let older = on_crates(&outer_on("util", "", "util::f()"), PRINT_OUTER);
    for tool in ["cargo", "rustc"] {
        let real = older.project.shell(&format!("command -v {tool}")).stdout;
        let refusal = "case \"$*\" in *host-tuple*|*collapse-macro*) exit 1;; esac";
        older
            .project
            .write(&format!("tools/{tool}"), format!("#!/bin/sh\n{refusal}\nexec '{}' \"$@\"", real.trim()));
    }
    let copy = r#"chmod +x tools/*; PATH="$PWD/tools:$PATH" make copy"#;
    older.project.sample("1", "", "1").shell(copy).passes().lacks("left whole");
}

#[test]
fn endless_brackets_get_one_line_with_the_file() {
    let nested = format!("{}1{}", "(".repeat(20_000), ")".repeat(20_000));
    let own = case("", &[], &format!("fn main() {{\nlet _ = {nested}; }}"));
    own.project
        .make("test P=x")
        .verdicts("x FAIL")
        .says("src/bin/x.rs: line 2: expected at most 1000 brackets");
    let library =
        case("", &[("src/m.rs", &format!("pub const A: u8 = {nested};"))], "fn main() { crate::m::A; }");
    library
        .project
        .make("test P=x")
        .verdicts("x FAIL")
        .says("src/m.rs: line 1: expected at most 1000 brackets");
}
