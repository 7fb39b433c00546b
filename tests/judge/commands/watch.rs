//! `make watch`.

use crate::harness::{Project, program};
use std::fs;

#[test]
fn every_kind_of_save_tests_again() {
    let project = Project::solving(r#"println!("first");"#);
    let job = project.start_make("watch P=x");
    job.wait_for("no samples");
    project.sample("1", "", "answer");
    job.wait_for(r#"found "first""#);
    project.write("src/bin/x.rs", program("nonsense"));
    job.wait_for("does not compile");
    // Twice, since a watch on the file itself would be lost with the first.
    for word in ["second", "third"] {
        project.write("src/bin/.x.rs.tmp", program(&format!(r#"println!("{word}");"#)));
        fs::rename(project.path("src/bin/.x.rs.tmp"), project.path("src/bin/x.rs")).unwrap();
        job.wait_for(&format!(r#"found "{word}""#));
    }
    project.write("samples/x/1.out", "third");
    job.wait_for("1 passed, 0 failed");
    job.signal("INT");
    job.finish();
}

#[test]
fn a_save_is_seen_through_a_link_and_in_a_replaced_folder() {
    let (project, saying) =
        (Project::new(), |word: &str| program(&format!(r#"crate::stdio::streams().1.line("{word}");"#)));
    project.write("elsewhere/x.rs", saying("first")).sample("1", "", "answer");
    project.shell("mkdir -p src/bin && ln -s ../../elsewhere/x.rs src/bin").passes();
    let job = project.start_make("watch P=x");
    job.wait_for("Ctrl-C stops");
    project.write("elsewhere/x.rs", saying("second"));
    job.wait_for(r#"found "second""#);
    project.write("fresh/x.rs", saying("third")).shell("mv src/bin old && mv fresh src/bin").passes();
    job.wait_for(r#"found "third""#);
    project.write("src/bin/x.rs", saying("fourth"));
    job.wait_for(r#"found "fourth""#);
    job.signal("INT");
    job.finish();
}

#[test]
fn a_save_on_a_windows_drive_is_seen_without_an_event() {
    let project = Project::new();
    let drive = project.path("mnt/c");
    project.write("mnt/c/src/bin/x.rs", program("print!(\"1\")")).write("mnt/c/Cargo.toml", "");
    project.write("mnt/c/samples/x/1.in", "").write("mnt/c/samples/x/1.out", "2");
    // A write through a link elsewhere sends no event to the watched folder.
    std::fs::hard_link(drive.join("src/bin/x.rs"), project.path("elsewhere.rs")).unwrap();
    let job =
        project.start(&["sh", "-c", "cd mnt/c; WSL_DISTRO_NAME=x exec ../../target/judge/chhapak watch x"]);
    job.wait_for("watching x");
    project.write("elsewhere.rs", program("print!(\"2\")"));
    job.wait_for("1 passed");
}
