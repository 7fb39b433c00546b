//! What an editor sees: `cargo check --all-targets` in a clone.

use crate::harness::{Outcome, Project};

const SOLUTION: &str = "src/bin/x.rs";

fn check(project: &Project) -> Outcome {
    project.shell("cargo check --quiet --all-targets")
}

#[test]
fn good_code_is_clean_at_each_stage_and_a_helpers_error_is_seen() {
    let project = Project::with_editor();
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
    let project = Project::with_editor();
    project.write("src/lib.rs", project.read("src/lib.rs") + "pub mod mine;\n");
    project.write("src/mine.rs", r#"pub const ONE: u8 = "one";"#).make("new P=x").passes();
    project.sample("1", "1", "1").make("test P=x").verdicts("x/1 AC");
    project
        .edit(SOLUTION, "output.line(n)", "output.line(crate::mine::ONE)")
        .make("test P=x")
        .verdicts("x CE");
}

#[test]
fn a_file_with_no_blocks_is_clean_and_paste_can_be_turned_off() {
    let project = Project::with_editor();
    project.write("Cargo.toml", project.read("Cargo.toml") + "\n[package.metadata.chhapak]\npaste = false\n");
    project
        .saved_at("Cargo.toml", 0)
        .write("src/mine.rs", "pub const ONE: usize = 1;")
        .make("new P=x")
        .passes();
    let uses = "output.line(input.vec::<usize>(n)[0] + crate::mine::ONE + ac_library::Dsu::new(1).size(0));";
    let short = project.edit(SOLUTION, "output.line(n);", uses).sample("1", "1 5", "7").read(SOLUTION);
    check(&project).passes().lacks("warning");
    project.make("test P=x").verdicts("x/1 AC").says("`make copy P=x` gives that");
    assert!(project.read(SOLUTION) == short && !short.contains("// region"));
    project.make("paste P=x").passes().says("added ac_library");
}

#[test]
fn a_trait_at_the_librarys_root_means_what_it_does_under_cargo() {
    let project = Project::with_editor();
    let first = "pub trait First { fn first(&self) -> i32; } impl First for Vec<i32> { fn first(&self) -> i32 { 9 } }";
    let last = first.replace("first", "last").replace("First", "Last");
    project.write(
        "src/lib.rs",
        format!("{}{first} pub mod mine; pub use mine::Last;", project.read("src/lib.rs")),
    );
    project.write("src/mine.rs", last).make("new P=x").passes();
    project.edit(
        SOLUTION,
        "output.line(n);",
        r#"output.show(format!("{:?}", (vec![3, 1].first(), vec![3, 1].last())));"#,
    );
    assert_eq!(project.shell("echo 1 | cargo run -q --bin x").passes().stdout, "(9, 9)");
    project.sample("1", "1", "(9, 9)").make("test P=x").verdicts("x/1 AC");
    project.make("copy P=x").passes();
}
