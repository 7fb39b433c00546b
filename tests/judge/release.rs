//! What was written or stored under an earlier release keeps working.
//!
//! `tests/release/project` passed with the first release's own judge and blocks, and `second` with
//! those of the second. Add to them in a new folder, and never change them: a failure here is a
//! broken promise, to be mended in the product.

use crate::harness::Project;

const STORED: &str = "src/bin/stored.rs";
const EDIT: &str = "\tpub fn cubed(self) -> Self {\n\t\tself * self * self\n\t}\n\n";

fn copy_of(folder: &str) -> Project {
    let project = Project::new();
    project.shell(&format!("cp -R '{}/tests/release/{folder}/.' .", env!("CARGO_MANIFEST_DIR"))).passes();
    project
}

fn stored_project() -> Project {
    copy_of("project")
}

#[test]
fn the_stored_project_is_as_it_was() {
    let files = "cat $(find samples src -type f | LC_ALL=C sort) | cksum";
    assert_eq!(stored_project().shell(files).passes().stdout.trim(), "1526042277 56180");
}

#[test]
fn programs_written_as_its_manual_taught_get_todays_blocks_and_pass() {
    let project = stored_project();
    project.make("paste").passes();
    project
        .make("test")
        .verdicts("filed/1 AC, in_blocks/1 AC, own_types/1 AC, ported/1 AC, scores/1 AC, stored/1 AC");
}

#[test]
fn a_stored_solution_and_its_helpers_run_untouched() {
    let project = stored_project();
    let before = project.read(STORED);
    project.make("test P=stored").verdicts("stored/1 AC");
    project.make("stress P=stored RUNS=5 SEED=2").passes().says("5 runs agreed");
    assert_eq!(project.shell("echo 2 | make run P=stored DEBUG=1").passes().says("n = 2").stdout, "8\n");
    assert_eq!(project.read(STORED), before);
}

#[test]
fn whichever_block_was_edited_is_kept_and_the_solution_still_passes() {
    let project = stored_project();
    let stored = project.read(STORED);
    project.make("paste P=stored").passes().says("kept the edited block modular");
    assert!(project.read(STORED).contains(EDIT));

    let unedited = stored.replace(EDIT, "").replace("n.cubed()", "n * n * n");
    let names = Vec::from_iter(stored.lines().filter_map(|line| line.strip_prefix("// endregion: ")));
    assert_eq!(names.len(), 10);
    for name in names {
        let (opening, mine) = (format!("\nmod {name} {{\n"), "//! Mine.\n");
        project.write(STORED, &unedited).edit(STORED, &opening, &format!("{opening}{mine}"));
        project.make("paste P=stored").passes().says(&format!("kept the edited block {name}"));
        assert!(project.read(STORED).contains(mine), "{name}");
        project.make("test P=stored").verdicts("stored/1 AC");
    }
}

#[test]
fn stored_blocks_are_refreshed() {
    let project = stored_project();
    project.edit(STORED, EDIT, "").edit(STORED, "n.cubed()", "n * n * n");
    project.write("src/debug.rs", include_str!("../../src/io/debug.rs").replace("[line ", "[at "));
    project.make("paste P=stored").passes().says("refreshed").lacks("edited");
    project.shell("echo 2 | make run P=stored DEBUG=1").passes().says("[at 10] n = 2").says("8\n");
}

fn second_project() -> Project {
    let project = copy_of("second");
    project.saved_at("Cargo.toml", 0);
    project
}

const SECOND_PASSES: &str = "edited/1 AC, trimmed/1 AC, whole/1 AC";

#[test]
fn the_second_releases_project_is_as_it_was_and_runs_untouched() {
    let project = second_project();
    let files = "cat $(find samples src tally -type f | LC_ALL=C sort) | cksum";
    project.make("test").verdicts(SECOND_PASSES).says("stale");
    assert_eq!(project.shell(files).passes().stdout.trim(), "3828971669 70127");
}

#[test]
fn the_second_releases_blocks_are_refreshed_and_an_edited_one_stands_in() {
    for commands in [&["paste"][..], &["test P=edited", "test P=trimmed", "test P=whole"]] {
        let project = second_project();
        commands.iter().for_each(|command| _ = project.make(command).passes());
        project.make("test").verdicts(SECOND_PASSES).lacks("stale").lacks(".rs:");
        assert!(project.read("src/bin/edited.rs").contains("count() + 100"));
    }
    let project = second_project();
    for name in ["edited", "trimmed", "whole"] {
        project.make(&format!("copy P={name}")).passes().lacks("left whole");
    }
}
