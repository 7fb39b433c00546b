//! `make archive`.

use crate::harness::Project;

fn with_problems() -> Project {
    let project = Project::new();
    for name in ["cf1_a", "cf1_b", "cf2_a"] {
        project.write(&format!("src/bin/{name}.rs"), name).write(&format!("samples/{name}/1.in"), name);
    }
    project
}

#[test]
fn a_pattern_moves_its_problems_and_no_others() {
    let project = with_problems();
    project.make("archive P=cf1_*").passes().says("moved cf1_a, cf1_b");
    assert_eq!([project.list("src/bin"), project.list("samples")], ["cf2_a.rs", "cf2_a"]);
    assert_eq!(
        [project.read("archive/src/bin/cf1_b.rs"), project.read("archive/samples/cf1_b/1.in")],
        ["cf1_b"; 2]
    );
}

#[test]
fn nothing_moves_without_a_name_over_an_old_one_or_from_under_cargo() {
    let project = with_problems();
    project.make("archive").fails().says("name a problem");
    project.make("archive P=../*").fails().says("no problem matches");
    project
        .write("archive/samples/cf1_b/1.in", "mine")
        .make("archive P=cf1_?")
        .fails()
        .says("archive/samples/cf1_b exists already");
    let manifest = project.read("Cargo.toml");
    for target in
        ["bin = [{ name = 'cf2_a' }]", "example = [{ name = 'e', path = 'samples/cf2_a/generator.rs' }]"]
    {
        project.write("Cargo.toml", format!("{manifest}\n{target}")).saved_at("Cargo.toml", 0);
        project.make("archive P=*_a").fails().says("Cargo.toml names cf2_a");
    }
    assert_eq!(
        [project.list("src/bin"), project.list("samples")],
        ["cf1_a.rs cf1_b.rs cf2_a.rs", "cf1_a cf1_b cf2_a"]
    );
}

#[test]
fn all_moves_or_nothing_even_to_another_disk() {
    let project = Project::solving("");
    project.sample("1", "a", "b").write("archive/samples", "a file");
    project.make("archive P=x").fails().says("nothing was moved");
    assert_eq!([project.list("src/bin"), project.list("archive/src/bin")], ["x.rs", ""]);

    let elsewhere = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    project.shell(&format!("rm -r archive && ln -s {} archive", elsewhere.path().display())).passes();
    project.make("archive P=x").passes();
    assert_eq!(
        [project.list("src/bin"), project.list("samples"), project.list("archive/samples")],
        ["", "", "x"]
    );
    assert_eq!(project.read("archive/samples/x/1.out"), "b");
}
