//! Crates as blocks, where the judge does not offer them.

use crate::harness::{Project, peak_megabytes, program, sweep};

const SOLUTION: &str = "src/bin/x.rs";

/// Each module of ac-library-rs, and the body of a program that prints something of it.
const MODULES: [(&str, &str); 12] = [
    ("convolution", "ac_library::convolution_i64(&[1, -2, 3].repeat(30), &[4, 5].repeat(40))"),
    ("dsu", "{ let mut sets = ac_library::Dsu::new(4); sets.merge(0, 2); (sets.same(2, 0), sets.groups()) }"),
    ("fenwicktree", "{ let mut tree = ac_library::FenwickTree::new(5, 0i64); tree.add(2, 7); tree.sum(1..4) }"),
    (
        "lazysegtree",
        "{ use ac_library::*; struct Add; impl MapMonoid for Add { type M = Max<i32>; type F = i32; fn identity_map() -> i32 { 0 }
           fn mapping(f: &i32, x: &i32) -> i32 { f + x } fn composition(f: &i32, g: &i32) -> i32 { f + g } }
           let mut tree = LazySegtree::<Add>::from(vec![3, 1, 4, 1]); tree.apply_range(0..2, 5); tree.prod(1..4) }",
    ),
    ("math", "(ac_library::crt(&[2, 3], &[3, 5]), ac_library::math::floor_sum(9, 4, 3, 2))"),
    ("maxflow", "{ let mut net = ac_library::MfGraph::new(3); net.add_edge(0, 1, 5); net.add_edge(1, 2, 3); net.flow(0, 2) }"),
    ("mincostflow", "{ let mut net = ac_library::MinCostFlowGraph::new(2); net.add_edge(0, 1, 5, 2); net.flow(0, 1, 9) }"),
    ("modint", "{ use ac_library::{ModInt, ModInt998244353}; ModInt::set_modulus(11); (ModInt::new(3) / 2, ModInt998244353::new(-1).pow(3)) }"),
    ("scc", "{ let mut graph = ac_library::SccGraph::new(3); graph.add_edge(0, 1); graph.add_edge(1, 0); graph.scc() }"),
    ("segtree", "ac_library::Segtree::<ac_library::Additive<u8>>::from(vec![1, 2, 3]).prod(1..)"),
    ("string", r#"(ac_library::suffix_array("mississippi"), ac_library::z_algorithm("abab"))"#),
    ("twosat", "{ let mut sat = ac_library::TwoSat::new(2); sat.add_clause(0, true, 0, true); (sat.satisfiable(), sat.answer()[0]) }"),
];

#[test]
fn each_module_of_ac_library_pasted_and_trimmed_prints_what_the_crate_does() {
    let project = Project::with_crates();
    let printing = |expression: &str| format!(r#"println!("{{:?}}", {expression});"#);
    project.helper("reference", &String::from_iter(MODULES.map(|(_, expression)| printing(expression))));
    let expected = project.write(SOLUTION, "").make("run HELPER=reference").passes().stdout;
    assert_eq!(expected.lines().count(), MODULES.len());
    let (mut before, mut after) = (0, 0);
    for ((module, expression), answer) in sweep(MODULES.into_iter().zip(expected.lines())) {
        project
            .write(SOLUTION, format!("fn main() {{ {} }}\n", printing(expression)))
            .sample("1", "", answer)
            .make("paste")
            .passes();
        let whole = project.read(SOLUTION);
        assert!(
            whole.contains(&format!("pub mod {module} {{"))
                && whole.contains("mod twosat") == (module == "twosat")
        );
        project.make("trim").passes();
        (before, after) = (before + whole.len(), after + project.read(SOLUTION).len());
        project.make("test").verdicts("x/1 AC").lacks("x.rs");
        project.shell("rustc --edition=2024 -Dwarnings --emit=metadata src/bin/x.rs").passes();
    }
    assert!(4 * after < 3 * before, "{before} bytes became {after}");
}

#[test]
fn a_reference_on_two_crates_becomes_a_file_for_codeforces_that_cargo_still_checks() {
    let project = Project::with_crates();
    let reference = include_str!("../../../samples/game_of_chance/reference.rs");
    project.write(SOLUTION, reference).sample("1", "2 3 4", "1\n333333337");
    let refusal = project.make("paste").fails().says("`fastout` is a procedural macro of proconio-derive");
    assert_eq!(
        refusal
            .says("use crate::printing::{print, println};")
            .stderr
            .lines()
            .filter(|line| line.starts_with("error"))
            .count(),
        1
    );
    assert_eq!(project.read(SOLUTION), reference);

    project.edit(SOLUTION, "#[fastout]\n", "").edit(SOLUTION, "{fastout, input}", "input");
    project.make("test").verdicts("x/1 AC").says("added num_modular, proconio");
    let pasted = project.read(SOLUTION);
    assert!(
        pasted.contains("// Pasted from num-modular 0.7.")
            && pasted.contains("; proconio 0.5.0 (MIT OR Apache-2.0, https://")
    );
    assert!(pasted.contains("// Permission is hereby granted"));
    project.shell("cargo check --offline --target-dir target/chhapak/crates/check").passes().lacks("warning");
}

#[test]
fn a_crate_that_the_judge_offers_is_not_pasted() {
    let project = Project::with_crates();
    let source =
        program(r#"use num_modular::ModularPow; proconio::input! { n: u8 } print!("{}", n.powm(2, &7));"#);
    project.write(SOLUTION, source).settings("judge = 'atcoder'").sample("1", "3", "2");
    project.make("test").verdicts("x/1 AC").says("added num_modular\n");
}

#[test]
fn a_crate_comes_with_its_features_its_dependencies_and_its_macros() {
    let project = Project::solving(r#"use outer::shout; print!("{} {}", shout!(2), crate::mine::three());"#);
    let manifest =
        project.read("Cargo.toml") + "\ndependencies.outer = { path = 'outer', features = ['loud'] }";
    project.write("Cargo.toml", manifest).saved_at("Cargo.toml", 0).sample("1", "", "[30] 3");
    project.write("src/mine.rs", "pub fn three() -> u8 { outer::scaled(0) / 10 + 2 }");
    project.write("inner/Cargo.toml", "package = { name = 'inner', version = '1.0.0' }");
    project.write("inner/src/lib.rs", "mod base { pub const ONE: u8 = 1; }\npub mod step { use base::ONE; pub fn next(gen: u8) -> u8 { gen + ONE } }");
    project.write(
        "outer/Cargo.toml",
        "package = { name = 'outer', version = '2.0.0', edition = '2018' }\nfeatures = { loud = [], quiet = [] }
         dependencies.renamed = { package = 'inner', path = '../inner' }",
    );
    project.write(
        "outer/src/lib.rs",
        r#"#![no_std]
        #![deny(warnings)]
        extern crate alloc;
        #[cfg(all(feature = "loud", not(feature = "quiet")))] const SCALE: u8 = 10;
        #[cfg(feature = "quiet")] const SCALE: u8 = 0;
        pub fn scaled(n: u8) -> u8 { ::renamed::step::next(n) * crate::SCALE }
        pub fn shown(n: u8) -> alloc::string::String { alloc::format!("[{}]", n) }
        #[macro_export(local_inner_macros)] macro_rules! shout { ($n:expr) => { show!($crate::scaled($n)) } }
        #[macro_export] macro_rules! show ( ($n:expr) => { $crate::shown($n) } );"#,
    );
    project.make("test").verdicts("x/1 AC").says("added inner, mine, outer");
    project
        .edit("outer/src/lib.rs", "= 10", "= 20")
        .make("test")
        .verdicts("x/1 WA")
        .says("has stale blocks (outer)");
}

#[test]
fn atcoder_builds_with_its_own_versions_and_options() {
    let project = Project::solving(
        r#"use rand::{Rng, SeedableRng}; print!("{} {}", rand_pcg::Pcg32::seed_from_u64(1).random_range(5..6), cfg!(atcoder));"#,
    );
    project.settings("judge = 'atcoder'").sample("1", "", "5 true");
    project.make("test").verdicts("x CE").says("run `cargo add rand@=0.9.2`");
    let manifest =
        project.read("Cargo.toml") + "\ndependencies.rand = '=0.9.2'\ndependencies.rand_pcg = '0.3'";
    project
        .write("Cargo.toml", manifest)
        .write("Cargo.lock", "")
        .saved_at("Cargo.toml", 0)
        .saved_at("Cargo.lock", 0);
    let outcome = project.make("test").verdicts("x/1 AC").lacks("atcoder's rand 0");
    outcome.says("atcoder's rand_pcg 0.9.0, where this project has ^0.3; run `cargo add rand_pcg@=0.9.0`");
}

#[test]
fn the_memory_that_trimming_took_does_not_show_in_the_solutions_peak() {
    let project = Project::with_crates();
    let body = "use num_modular::ModularUnaryOps; ac_library::Dsu::new(1); print!(\"{:?}\", 3u64.invm(&7));";
    project.write(SOLUTION, program(body)).sample("1", "", "Some(5)");
    let peak = |command: &str| peak_megabytes(&project.make(command).passes().stdout);
    let [_pasting, resting, copying] = ["test", "test", "copy"].map(peak);
    assert!(copying < 3.0 * resting, "{copying} MB, against {resting}");
}
