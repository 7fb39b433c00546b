//! Cargo's folders, settings and compiler are whatever Cargo says they are.

use crate::harness::{Project, program};
use std::fs;

const ECHO: &str = r#"proconio::input! { n: u8 } print!("{n}");"#;

/// Runs AtCoder's template, a reference and a copy with a pasted crate, after these words of a shell.
fn a_round(project: &Project, start: &str, folder: &str) {
    let judge = |words: &str| project.shell(&format!("{start} target/judge/chhapak {words}")).passes();
    judge("new --judge=atcoder a");
    project.write(&format!("{folder}/samples/a/reference.rs"), program(ECHO));
    project.write(&format!("{folder}/src/bin/b.rs"), program(ECHO)).write(&format!("{folder}/input"), "7");
    for (file, text) in [("1.in", "7"), ("1.out", "7")] {
        project.write(&format!("{folder}/samples/b/{file}"), text);
    }
    assert_eq!(judge("run a <input").stdout.trim(), "7");
    assert_eq!(judge("run --helper=reference a <input").stdout, "7");
    judge("copy b").says("1 passed").lacks("left whole");
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn the_newer_layout_with_metadata_apart() {
    let project = Project::new();
    // Other settings would rebuild the crates that all tests share.
    fs::remove_file(project.path("target/chhapak/crates")).unwrap();
    let unstable = "CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT=true CARGO_UNSTABLE_NO_EMBED_METADATA=true";
    a_round(&project, &format!("RUSTC_BOOTSTRAP=1 {unstable}"), ".");
}

#[test]
fn a_member_of_a_workspace_with_another_target_set() {
    let project = Project::new();
    let root = "workspace = { members = ['member'], resolver = '3', dependencies = { dep = '1' } }
        patch.crates-io.dep.path = 'one'";
    let member = project.read("Cargo.toml") + "\ndependencies.dep.workspace = true";
    project.write("Cargo.toml", root).write("member/Cargo.toml", member);
    for (folder, value) in [("one", 1), ("two", 2)] {
        project.write(
            &format!("{folder}/Cargo.toml"),
            "package = { name = 'dep', version = '1.0.0', edition = '2024' }",
        );
        project.write(&format!("{folder}/src/lib.rs"), format!("pub const N: u8 = {value};"));
    }
    project.write(".cargo/config.toml", "build.target = 'wasm32-unknown-unknown'");
    project.write("member/src/bin/c.rs", program(r#"print!("{}", dep::N);"#));
    project.shell("ln -s ../target member/target").passes();
    a_round(&project, "cd member &&", "member");
    let run = || project.shell("cd member && target/judge/chhapak run c").passes().stdout;
    assert_eq!(run(), "1");
    project.edit("Cargo.toml", "'one'", "'two'");
    assert_eq!(run(), "2");
}

#[test]
fn make_finds_the_judge_wherever_cargo_builds_it_and_rebuilds_it_for_its_snippets() {
    let project = Project::new();
    fs::remove_file(project.path("target/judge/chhapak")).unwrap();
    let manifest =
        "package = { name = 'judge', edition = '2024' }\nworkspace = {}\nprofile.judge.inherits = 'dev'
        bin = [{ name = 'chhapak', path = 'main.rs' }]";
    let main = r#"fn main() { print!("{}", include!("../src/maths/fraction.rs")) }"#;
    project.copy("bin/snippets.rs").write("bin/Cargo.toml", manifest).write("bin/main.rs", main);
    for value in ["1", "2"] {
        project.write("src/maths/fraction.rs", value);
        let test = "CARGO_BUILD_TARGET=$(rustc -vV | sed -n 's/^host: //p') make test";
        assert_eq!(project.shell(test).passes().stdout, value);
    }
}

#[test]
fn the_projects_toolchain_builds_all_though_solutions_are_built_elsewhere() {
    let project = Project::solving(ECHO);
    let sysroot = project.shell("rustc --print=sysroot").passes().stdout;
    project.write("rust-toolchain.toml", format!("[toolchain]\npath = {:?}", sysroot.trim()));
    // With no toolchain of its own, rustup serves only within the project.
    let copy = r#"unset RUSTUP_TOOLCHAIN; RUSTUP_HOME="$PWD/rustup" make copy"#;
    project.settings("judge = 'atcoder'").sample("1", "7", "7").shell(copy).passes();
}

#[test]
fn a_crate_comes_from_its_own_registry() {
    let project = Project::solving(r#"print!("{}", fnv::N);"#);
    project.write("vendor/fnv/Cargo.toml", "[package]\nname = 'fnv'\nversion = '1.0.0'\nedition = '2024'");
    project
        .write("vendor/fnv/src/lib.rs", "pub const N: u8 = 7;")
        .write("vendor/fnv/.cargo-checksum.json", r#"{"files":{}}"#);
    // The registry is served from a folder, so nothing is asked of any host.
    let config = "registries.mine.index = 'sparse+http://localhost/'
        source.mine = { registry = 'sparse+http://localhost/', replace-with = 'folder' }
        source.folder.directory = 'vendor'";
    let manifest = "package = { name = 'contest', edition = '2024' }\ndependencies.fnv = { version = '1', registry = 'mine' }";
    project.write(".cargo/config.toml", config).write("Cargo.toml", manifest).sample("1", "", "7");
    project.shell("rm target/chhapak/crates && make test").verdicts("x/1 AC");
}
