//! Libraries as people write them, and pasting that loses nothing.

use crate::harness::{Project, program};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

const SOLUTION: &str = "src/bin/x.rs";

/// A project with these files under `src/`, whose solution must print `answer`.
fn with_library(files: &[(&str, &str)], body: &str, answer: &str) -> Project {
    let project = Project::solving(body);
    for (file, source) in files {
        project.write(&format!("src/{file}"), source);
    }
    project.sample("1", "", answer);
    project
}

#[test]
fn only_the_modules_reached_come_along_and_more_follow() {
    for root in ["graph.rs", "graph/mod.rs"] {
        let files = [
            (
                root,
                "pub mod flow;\npub mod walk;\nmod base;\n#[cfg(test)]\nmod missing;\npub use walk::steps;",
            ),
            (
                "graph/flow.rs",
                "pub mod inner;\npub fn most() -> u8 { super::base::ONE + inner::TWO }\npub fn spare() {}",
            ),
            ("graph/flow/inner.rs", "pub const TWO: u8 = 2;"),
            ("graph/base.rs", "pub const ONE: u8 = 1;"),
            ("graph/walk.rs", "pub fn steps() -> u8 { crate::heap::SIZE }"),
            ("shelf/heap.rs", "pub const SIZE: u8 = 9;"),
        ];
        let project = with_library(&files, r#"print!("{}", crate::graph::flow::most());"#, "3");
        project.make("test").verdicts("x/1 AC").says("src/bin/x.rs: added graph\n");
        let pasted = project.read(SOLUTION);
        assert!(pasted.contains("fn spare") && !pasted.contains("steps"), "{pasted}");
        project.make("paste").passes().lacks("x.rs");
        project.edit(SOLUTION, "crate::graph::flow::most()", "crate::graph::steps()").sample("1", "", "9");
        project.make("test").verdicts("x/1 AC").says("added heap; grew graph");
    }
}

#[test]
fn what_lib_rs_has_is_reached_from_the_root() {
    let root = "#![allow(dead_code)]\n#[macro_use]\nmod short;\nmod algebra;\npub mod fold;\nmod other;\n#[path = \"odd/place.rs\"]\npub mod moved;
        pub use algebra::Monoid;\npub use other::*;\nconst START: u8 = 1;\npub fn unwanted() {}";
    let files = [
        ("lib.rs", root),
        ("short.rs", "macro_rules! plus { ($a:expr, $b:expr) => { $a + $b } }"),
        ("algebra.rs", "pub trait Monoid { fn join(self, other: Self) -> Self; }"),
        (
            "fold.rs",
            "use crate::Monoid;\npub fn fold<T: Monoid + From<u8>>(x: T) -> T { x.join(plus!(crate::START, 1).into()) }",
        ),
        ("other.rs", "pub fn far_away() {}"),
        ("odd/place.rs", "pub const TEN: u8 = 10;"),
    ];
    let body = r#"impl Monoid for u8 { fn join(self, other: u8) -> u8 { self * other } } print!("{}", crate::fold::fold(crate::moved::TEN));"#;
    let project = with_library(&files, body, "20");
    project
        .write(SOLUTION, format!("use crate::Monoid;\n{}", project.read(SOLUTION)))
        .make("test")
        .verdicts("x/1 AC");
    assert!(!project.read(SOLUTION).contains("far_away") && !project.read(SOLUTION).contains("unwanted"));
    project.make("paste").passes().lacks("x.rs");
    project.make("trim").passes();
    project.make("test").verdicts("x/1 AC");
}

#[test]
fn exported_macros_are_found_by_name() {
    let files = [
        (
            "macros.rs",
            "#[macro_export] macro_rules! fourfold { ($x:expr) => { $crate::twice!($crate::twice!($x)) } }",
        ),
        ("deep.rs", "mod inner;"),
        ("deep/inner.rs", "#[macro_export]\nmacro_rules! twice { ($x:expr) => { 2 * $x } }"),
    ];
    let project = with_library(&files, r#"print!("{}", fourfold!(2));"#, "8");
    project.make("test").verdicts("x/1 AC");
    project.make("trim").passes();
    project.make("test").verdicts("x/1 AC");
}

#[test]
fn tests_are_cut_out_wherever_they_stand_and_no_more() {
    let snippet = "pub struct Pair { #[cfg(test)] hidden: u8, pub n: u8 }
        pub fn pick(#[cfg(test)] hidden: u8, n: u8) -> u8 {
            #[cfg(test)] let hidden = 1;
            #[cfg(all(test, unix))] hidden();
            let pair = Pair { #[cfg(test)] hidden, n };
            let list = [#[cfg(test)] hidden, 1, 2];
            (match pair.n { #[cfg(test)] 0 => hidden, 1 => { 10 } _ => 99 }) + list.len() as u8 + cfg!(test) as u8
        }
        #[cfg(not(test))] pub const KEPT: u8 = 1;
        #[cfg_attr(test, derive(hidden))] pub enum Side { #[cfg(test)] Hidden(hidden), Left }
        #[test] fn hidden() {}";
    let project =
        with_library(&[("pick.rs", snippet)], r#"print!("{}", crate::pick::pick(crate::pick::KEPT));"#, "12");
    project.make("test").verdicts("x/1 AC");
    assert!(!project.read(SOLUTION).contains("hidden"), "{}", project.read(SOLUTION));
}

#[test]
fn a_space_in_a_literal_or_a_comment_counts() {
    let snippet = r#"pub fn both(a: u8, b: u8) -> String { format!("{a}{b}") }"#;
    let project = with_library(&[("both.rs", snippet)], r#"print!("{}", crate::both::both(1, 2));"#, "1 2");
    project.make("test").verdicts("x/1 WA");
    project
        .edit("src/both.rs", "{a}{b}", "{a} {b}")
        .make("test")
        .verdicts("x/1 AC")
        .says("has stale blocks (both)");
    project.make("paste").passes().says("refreshed both");
    project.make("test").verdicts("x/1 AC").lacks("stale");
    let fresh = project.read(SOLUTION);
    for (old, new) in [("{a} {b}", "{a}{b}"), ("mod both {", "mod both { // mine")] {
        let edited = project
            .write(SOLUTION, &fresh)
            .edit(SOLUTION, old, new)
            .edit("src/both.rs", "pub", "#[inline] pub")
            .read(SOLUTION);
        project.make("paste").passes().says("kept the edited block both");
        assert_eq!(project.read(SOLUTION), edited);
    }
}

#[test]
fn imports_that_cannot_work_get_a_hint() {
    let project = Project::new();
    project
        .sample("1", "", "")
        .write(SOLUTION, "use crate::modular;\nfn main() { modular::Mod::<7>::new(1); }");
    project
        .make("test")
        .verdicts("x CE")
        .says("a block puts `modular` at the top of this file already; delete the `use`");
    project.write(SOLUTION, "use chhapak::modular::Mod;\nfn main() {}");
    project.make("test").verdicts("x CE").says("write `crate::` for `chhapak::`");
    project.write(SOLUTION, program("crate::stdio::streams().1.line(net::Ipv4Addr::LOCALHOST);"));
    project.make("test").verdicts("x CE").says("`x.val()` for a modint, or `output.show(x)`");
    project.write(SOLUTION, program("crate::writer::Writer::new(&mut vec![0u8]);"));
    project.make("test").verdicts("x CE").says("CHANGELOG.md says what to write");
}

#[test]
fn a_solution_may_have_its_own_way_to_write_a_mod() {
    let project = Project::solving(
        "use crate::{modular::Mod, stdio::*};
         impl Writable for Mod<7> { fn write_to(&self, output: &mut Output) { output.put('m'); } }
         streams().1.line(Mod::<7>::new(1));",
    );
    project.sample("1", "", "m").make("test").verdicts("x/1 AC");
}

#[test]
fn a_missing_file_is_refused_and_a_build_script_is_heard() {
    let files = [("table.rs", r#"pub const TEXT: &str = include_str!("table.txt");"#)];
    let project = with_library(&files, r#"print!("{}", crate::table::TEXT);"#, "7");
    let before = project.read(SOLUTION);
    project.make("paste").fails().says("cannot read").says("src/table.txt");
    assert_eq!(project.read(SOLUTION), before);

    project
        .write(
            "build.rs",
            r#"fn main() { println!("cargo:rustc-cfg=built");
            std::fs::write(std::env::var("OUT_DIR").unwrap() + "/seven.rs", "\"7\"").unwrap(); }"#,
        )
        .write("src/lib.rs", "pub mod table;");
    project.write("src/table.rs", r#"pub const TEXT: &str = if cfg!(built) { include!(concat!(env!("OUT_DIR"), "/seven.rs")) } else { "0" };"#);
    project.make("test").verdicts("x/1 AC");
}

#[test]
fn markers_in_a_string_or_a_comment_are_left_alone() {
    let block = "\n// region: sum f194f19df67b857e\nmod sum {}\n// endregion: sum\n";
    let project = with_library(&[("sum.rs", "pub fn sum() {}")], "", "");
    let text = format!("const TEXT: &str = r\"{block}\";\n/*{block}*/\nfn main() {{}}\n");
    project.write(SOLUTION, &text).make("paste").passes();
    assert_eq!(project.read(SOLUTION), text);
}

#[test]
fn a_read_only_solution_is_refused_and_a_linked_one_keeps_its_link() {
    let project = Project::solving("use crate::random::Random;");
    let before = project.read(SOLUTION);
    fs::hard_link(project.path(SOLUTION), project.path("link")).unwrap();
    let allow = |mode| fs::set_permissions(project.path(SOLUTION), PermissionsExt::from_mode(mode)).unwrap();
    allow(0o444);
    project.make("paste").fails().says("read-only");
    assert_eq!(project.read(SOLUTION), before);
    allow(0o644);
    project.make("paste").passes();
    assert!(project.read("link").contains("mod random"));
}

#[test]
fn a_save_at_any_moment_survives() {
    let project = Project::new();
    for (round, delay) in (0..24).map(|step| Duration::from_millis(step * step)).enumerate() {
        let saved = program(&format!("use crate::random::Random; // save {round}"));
        let job = project.write(SOLUTION, program("use crate::random::Random;")).start_make("paste");
        std::thread::sleep(delay);
        if round % 2 == 0 {
            project.write(SOLUTION, &saved);
        } else {
            fs::rename(project.write("draft", &saved).path("draft"), project.path(SOLUTION)).unwrap();
        }
        job.finish();
        assert!(project.read(SOLUTION).starts_with(&saved), "{delay:?}");
    }
}

#[test]
fn a_refresh_does_not_make_a_solution_the_one_saved_last() {
    let project = Project::solving(r#"print!("mine");"#);
    project
        .write("src/bin/z.rs", program("use crate::random::Random;"))
        .saved_at("src/bin/z.rs", 100)
        .saved_at(SOLUTION, 200);
    project.make("paste").passes().says("z.rs: added random");
    project.make("run").passes().says("using x");
}

#[test]
fn a_tie_comes_only_where_both_its_ends_are() {
    let project = Project::new();
    let modular = project.make("snippet S=modular,block_divide").passes().lacks("stdio").lacks("Read").stdout;
    assert!(modular.contains("mod modular {") && project.make("snippet S=modular").stdout.len() <= 6000);
    project.make("snippet S=modular,stdio").passes().says("mod modular_stdio {").lacks("modular_reader");
}

#[test]
fn what_was_just_added_to_a_library_or_deleted_from_the_file_is_pasted() {
    let files = [("a.rs", "pub fn one() -> u8 { crate::b::ONE }"), ("b.rs", "pub const ONE: u8 = 1;")];
    let project = with_library(&files, r#"print!("{}", crate::a::one());"#, "1");
    project.make("test").verdicts("x/1 AC");
    project.edit("src/a.rs", "pub fn", "pub fn also() -> u8 { 1 }\npub fn").edit(
        SOLUTION,
        "a::one()",
        "a::also()",
    );
    project.make("test P=x").verdicts("x/1 AC").says("refreshed a").lacks("stale");
    let text = project.edit(SOLUTION, "mod a {", "mod a { // mine").read(SOLUTION);
    project
        .write(SOLUTION, text.split("// region: b ").next().unwrap())
        .make("paste")
        .passes()
        .says("added b");
}

#[test]
fn a_function_may_have_a_snippets_name() {
    let project = Project::new();
    let source = "fn tokens() {}\nfn stdio() {}\nfn random() {}\nfn main() { crate::random(); crate::stdio::streams(); }";
    project
        .write(SOLUTION, source)
        .sample("1", "", "")
        .make("test")
        .verdicts("x/1 AC")
        .says("added avx2, stdio, vector_io\n");
}
