//! What an editor sees: `cargo check --all-targets` in a clone.

use crate::harness::{Outcome, Project};

const SOLUTION: &str = "src/bin/x.rs";

/// A clone with none of our solutions and tests, and so none of their crates.
fn clone() -> Project {
    let project = Project::new();
    let manifest = std::fs::read_to_string("Cargo.toml").unwrap();
    let part = |start: &str, end: &str| {
        manifest[manifest.find(start).unwrap()..].split(end).next().unwrap().to_string()
    };
    let manifest = [
        part("[package]", "# The program"),
        "[dependencies]\nac-library-rs = '0.2'\nproconio = '0.5'\n".into(),
        part("[[example]]\nname = \"helpers\"", "\n\n"),
    ];
    project
        .write("Cargo.toml", manifest.concat())
        .copy("bin/editor")
        .copy("src")
        .shell("rm src/bin/*")
        .passes();
    project.saved_at("bin/editor", 0);
    project
}

fn check(project: &Project) -> Outcome {
    project.shell("cargo check --quiet --all-targets")
}

#[test]
fn good_code_is_clean_at_each_stage_and_a_helpers_error_is_seen() {
    let project = clone();
    project.write("src/mine/mod.rs", "pub mod first; pub mod second;");
    project
        .write("src/mine/first.rs", "pub const ONE: usize = 1;")
        .write("src/mine/second.rs", "pub const TWO: usize = 2;");
    project.write("src/declared.rs", "pub const ZERO: usize = 0;");
    project.write("src/lib.rs", project.read("src/lib.rs") + "pub mod declared;\n").make("new P=x").passes();
    let first = "let m: crate::modular::Mod<7> = input.read(); output.line(m);
        output.line(n + crate::mine::first::ONE + crate::declared::ZERO + ac_library::Dsu::new(1).size(0));";
    project.edit(SOLUTION, "output.line(n);", first).sample("1", "1 9", "2\n3");
    check(&project).passes().lacks("warning");

    project.make("test P=x").verdicts("x/1 AC");
    let more = "assert_eq!(crate::mine::second::TWO, 2); ac_library::FenwickTree::new(1, 0);";
    project.edit(SOLUTION, "debug!(n);", &format!("debug!(n); {more}"));
    check(&project).passes().lacks("warning");
    project.make("trim P=x").passes();
    project.edit(SOLUTION, "debug!(n);", "debug!(n); input.grid(0);");
    check(&project).passes().lacks("warning");

    // Only the file's own blocks can take this.
    let extension = "impl crate::stdio::Readable for Vec<u8> {
        fn read_from(input: &mut crate::stdio::Input) -> Result<Self, String> { Ok(input.bytes()) } }
        fn main";
    project.edit(SOLUTION, "fn main", extension).make("test P=x").verdicts("x/1 AC");
    check(&project).passes();

    project.write("samples/x/checker.rs", "fn main() { let _: u8 = chhapak::checker::files(); }");
    check(&project).fails().says("samples/x/checker.rs");
    project.make("archive P=x").passes();
    check(&project).passes().lacks("warning");
}

#[test]
fn a_slip_in_the_library_stops_only_its_users() {
    let project = clone();
    project.write("src/lib.rs", project.read("src/lib.rs") + "pub mod mine;\n");
    project.write("src/mine.rs", r#"pub const ONE: u8 = "one";"#).make("new P=x").passes();
    project.sample("1", "1", "1").make("test P=x").verdicts("x/1 AC");
    project
        .edit(SOLUTION, "output.line(n)", "output.line(crate::mine::ONE)")
        .make("test P=x")
        .verdicts("x CE");
}
