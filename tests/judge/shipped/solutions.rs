//! What this repository ships: its solutions, snippets and templates.

use crate::harness::{Project, sweep};
use std::collections::BTreeSet;

const SOLUTIONS: [&str; 4] = ["game_of_chance", "machhli_chhapak", "many_aplusb", "weird_game"];
const CHANCE: &str = "src/bin/game_of_chance.rs";

fn with_the_wrong_closed_form() -> Project {
    let project = Project::with_shipped("game_of_chance");
    let wrong = "(0, ((m as u64 * m as u64 + m as u64 - 4) % MODULUS as u64) as u32, 4 * (m - 1))";
    project.edit(CHANCE, "= mixed_fraction(*query);", &format!("= {{ let m = *query; {wrong} }};"));
    project
}

#[test]
fn the_samples_catch_the_wrong_closed_form() {
    let outcome = with_the_wrong_closed_form().make("test");
    outcome.verdicts(
        "game_of_chance/integer_d WA, game_of_chance/neighbours WA, game_of_chance/statement AC, game_of_chance/table WA",
    );
}

#[test]
fn stress_finds_one_small_query_against_the_wrong_closed_form() {
    let project = with_the_wrong_closed_form();
    project.make("stress P=game_of_chance").fails().says("size 1  WA");
    let input = project.read("samples/game_of_chance/stress1.in");
    let m: u32 = input.strip_prefix("1\n").unwrap().trim().parse().unwrap();
    assert_eq!(m, 7);
}

#[test]
fn the_samples_catch_the_wrong_places() {
    for squares in ["query[0] as u128 * n * n / 2", "n * n"] {
        let project = Project::with_shipped("machhli_chhapak");
        let wrong = format!(
            "= {{ let n = query[2] as u128; (({squares} + query[3] as u128).wrapping_sub(n) % query[1] as u128) as u32 }};"
        );
        project.edit("src/bin/machhli_chhapak.rs", "= rounds.places[index];", &wrong);
        project.make("test").verdicts("machhli_chhapak/edges WA, machhli_chhapak/table WA");
    }
}

#[test]
fn each_solution_can_be_trimmed_anew_from_its_own_code_and_fits() {
    for name in sweep(SOLUTIONS) {
        let (project, file) = (Project::with_shipped(name), format!("src/bin/{name}.rs"));
        project.make("trim").passes().says("nothing to trim");
        let shipped = project.read(&file);
        project.write(&file, shipped.split("\n// Pasted from").next().unwrap());
        project.make("trim").passes().lacks("left whole");
        project.make("test").passes().lacks(".rs");
    }
}

#[test]
fn a_fresh_clone_passes_with_no_write() {
    let project = Project::new();
    project.copy("src").copy("samples").make("test").passes().lacks(".rs");
    for file in SOLUTIONS.map(|name| format!("src/bin/{name}.rs")) {
        assert!(project.read(&file) == crate::harness::shipped(&file), "{file}");
    }
}

fn compile_without_warnings(project: &Project, file: &str) {
    for edition in ["2021", "2024"] {
        project.shell(&format!("rustc --edition={edition} -Dwarnings --emit=metadata {file}")).passes();
    }
}

#[test]
fn each_snippet_and_solution_compiles_alone_without_warnings() {
    let project = Project::new();
    let listed = |text: String, start: &str, end: &str| {
        let names = text.split(start).skip(1).filter_map(|rest| rest.split(end).next());
        BTreeSet::from_iter(names.map(String::from))
    };
    let built_in = project.make("snippet").fails().stderr;
    let built_in =
        built_in.lines().next().unwrap().split(" of ").last().unwrap().split(", ").map(String::from);
    let files = project.copy("src").shell("cd src; ls -d io/* maths/* | sed 's/[.]rs//'").passes().stdout;
    let names = listed(files, "/", "\n");
    assert_eq!(listed(project.read("src/lib.rs"), "pub mod ", ";"), names);
    assert_eq!(BTreeSet::from_iter(built_in), names);
    for name in sweep(names) {
        let blocks = project.make(&format!("snippet S={name}")).passes().lacks("```").stdout;
        compile_without_warnings(project.write("alone.rs", format!("fn main() {{}}\n{blocks}")), "alone.rs");
    }
    for name in SOLUTIONS {
        compile_without_warnings(&project, &format!("src/bin/{name}.rs"));
    }
}

#[test]
fn a_new_problem_passes_rustfmt_and_clippy() {
    let project = Project::new();
    project.copy("rustfmt.toml").copy("clippy.toml").make("new P=a").passes();
    project.make("new P=b JUDGE=atcoder").passes();
    compile_without_warnings(&project, "src/bin/a.rs");
    project.shell("rustfmt --edition=2024 --check src/bin/*.rs samples/*/*.rs").passes();
    project.shell("clippy-driver --edition=2024 -Dwarnings --emit=metadata src/bin/a.rs").passes();
}
