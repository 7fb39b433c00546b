//! What was written or stored under an earlier release keeps working.
//!
//! `tests/release/project` passed with the first release's own judge and blocks, and `second`, `third`
//! and `fourth` with theirs. A failure here is a broken promise, to be mended in the product.

use crate::harness::{Project, sweep};

const STORED: &str = "src/bin/stored.rs";
const EDIT: &str = "\tpub fn cubed(self) -> Self {\n\t\tself * self * self\n\t}\n\n";

fn copy_of(folder: &str) -> Project {
    let project = Project::new();
    project
        .shell(&format!("cp -R '{}/tests/release/{folder}/.' .", crate::harness::repository().display()))
        .passes();
    project
}

fn stored_project() -> Project {
    copy_of("project")
}

#[test]
fn programs_written_as_its_manual_taught_get_todays_blocks_and_pass() {
    let project = stored_project();
    // The step in CHANGELOG.md.
    project.edit("src/bin/ported.rs", " fastout,", "").edit(
        "src/bin/ported.rs",
        "fastout::",
        "crate::printing::",
    );
    project.make("paste").passes();
    project.make("test").verdicts("filed/1 AC, ported/1 AC, scores/1 AC, stored/1 AC");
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
    for name in sweep(names) {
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
    project.write("src/debug.rs", include_str!("../../../src/io/debug.rs").replace("[line ", "[at "));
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
fn the_second_releases_project_runs_untouched() {
    let project = second_project();
    let before = project.shell("cat src/bin/*").stdout;
    project.make("test").verdicts(SECOND_PASSES).says("stale");
    assert!(project.shell("cat src/bin/*").stdout == before);
}

#[test]
fn the_second_releases_blocks_are_refreshed_and_an_edited_one_stands_in() {
    for commands in sweep([&["paste"][..], &["test P=edited", "test P=trimmed", "test P=whole"]]) {
        let project = second_project();
        commands.iter().for_each(|command| _ = project.make(command).passes());
        // With today's whole blocks one file is past the judge's limit, so a test trims it.
        project.make("test").verdicts(SECOND_PASSES).lacks("stale");
        let before = project.shell("cat src/bin/*").stdout;
        project.make("test").verdicts(SECOND_PASSES).lacks("stale");
        assert!(project.shell("cat src/bin/*").stdout == before);
        assert!(project.read("src/bin/edited.rs").contains("count() + 100"));
    }
    let project = second_project();
    for name in sweep(["edited", "trimmed", "whole"]) {
        project.make(&format!("copy P={name}")).passes().lacks("left whole");
    }
}

const THIRD_PASSES: &str = "own_types/1 AC, trimmed/1 AC, whole/1 AC";

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn retired_blocks_are_dropped_unless_they_are_needed() {
    let project = copy_of("third");
    let needy = project.saved_at("Cargo.toml", 0).read("src/bin/own_types.rs");
    project.make("test").verdicts(THIRD_PASSES).says("stale");
    for name in ["own_types", "trimmed", "whole"] {
        project.make(&format!("test P={name}")).passes();
        project.make(&format!("copy P={name}")).passes();
        assert_eq!(project.read(&format!("src/bin/{name}.rs")).contains("mod tokens"), name == "own_types");
    }
    project.make("paste").passes();
    assert!(project.read("src/bin/own_types.rs").replace("// Pasted from chhapak's snippets\n", "") == needy);

    // Its trimmed blocks cannot write an array, so the upgrade is due.
    project
        .edit("src/bin/own_types.rs", "x * y", "Some(x * y).map(|n| [n]).unwrap()")
        .make("test P=own_types")
        .fails()
        .says("CHANGELOG.md");
    project.edit(
        "src/bin/own_types.rs",
        "<R: std::io::Read>(reader: &mut Reader<R>) -> Result<Self, String> {\n        Ok(P",
        "(reader: &mut crate::stdio::Input) -> Result<Self, String> { Ok(P",
    );
    project.make("test P=own_types").passes().says("dropped at_exit");
    project.make("test").verdicts(THIRD_PASSES).lacks("stale");
}

#[test]
fn a_file_that_needs_a_retired_block_keeps_its_blocks_until_it_needs_more() {
    let project = copy_of("third");
    let solution = "src/bin/whole.rs";
    project.edit(solution, "fn solve(", "const _: usize = crate::tokens::MARGIN;\nfn solve(");
    project.make("test P=whole").verdicts("whole/1 AC").says("kept its stale blocks");
    let before =
        project.edit(solution, "fn solve(", "use crate::primes::is_prime;\nfn solve(").read(solution);
    project.make("test P=whole").verdicts("whole CE").says("the snippet tokens is gone; CHANGELOG.md");
    assert_eq!(project.read(solution), before);
}

const FOURTH_PASSES: &str = "borrowing/1 AC, scored/1 AC, trimmed/1 AC, whole/1 AC";

#[test]
fn the_fourth_releases_project_runs_untouched_and_takes_fresh_blocks() {
    let project = copy_of("fourth");
    let before = project.shell("cat src/bin/*").stdout;
    project.make("test").verdicts(FOURTH_PASSES).says("stale");
    assert!(project.shell("cat src/bin/*").stdout == before);
    project.make("paste").passes().says("borrowing.rs: kept its stale blocks").says("trimmed.rs: refreshed");
    project.make("test").verdicts(FOURTH_PASSES).lacks("whole.rs: has stale");
    project.make("score P=scored").passes().says("the best total is still 40");
    project.make("copy P=borrowing").passes();
}
