//! `make new`.

use crate::harness::Project;

#[test]
fn a_new_problem_runs_and_has_helpers_to_fill_in() {
    for judge in ["codeforces", "atcoder"] {
        let project = Project::new();
        project.make(&format!("new P=x JUDGE={judge}")).passes();
        assert_eq!(project.list("samples/x"), "generator.rs problem.toml reference.rs");
        assert_eq!(project.read("src/bin/x.rs").contains("use proconio::"), judge == "atcoder");
        project.sample("1", "5", "5").make("test").verdicts("x/1 AC");
        let (plain, debug) =
            (project.shell("echo 5 | make run P=x"), project.shell("echo 5 | make run P=x DEBUG=1"));
        assert_eq!(debug.stderr.contains("n = 5"), judge == "codeforces");
        assert_eq!((plain.lacks("n = 5").stdout, debug.stdout), ("5\n".into(), "5\n".into()));
        project.edit("samples/x/generator.rs", "1..=size", "0..=size").edit(
            "samples/x/reference.rs",
            "n: usize",
            "n: u32",
        );
        project.make("stress P=x").fails().says("the reference fails").says("write the reference");
    }
}

#[test]
fn a_name_that_is_taken_or_unusable_changes_nothing() {
    let project = Project::solving("");
    let before = project.write("samples/y/1.in", "mine").read("src/bin/x.rs");
    for name in ["x", "X", "y", "", "a b", "a.rs", "../up", "-a", "é", "build", "deps", "CON", "chhapak"] {
        project.start(&["make", "new", &format!("P={name}")]).finish().fails().says("error: ");
    }
    project.make("new P=z JUDGE=nowhere").fails().says("expected a judge among");
    assert_eq!(
        [project.list("src/bin"), project.list("samples"), project.list("samples/y")],
        ["x.rs", "y", "1.in"]
    );
    assert_eq!(project.read("src/bin/x.rs"), before);
}

#[test]
fn the_users_template_is_used_and_gets_its_blocks() {
    let project = Project::new();
    project.write(
        "bin/templates/solution.rs",
        "\u{feff}// {{title}}\r\nuse crate::random::Random;\r\nfn main() {}",
    );
    project.make("new P=x").passes();
    assert!(
        project
            .read("src/bin/x.rs")
            .starts_with("// x\nuse crate::random::Random;\nfn main() {}\n\n// Pasted from chhapak's snippets\n// region: random ")
    );
    project.write("bin/templates/solution.rs", "// region: a 0123456789abcdef").make("new P=y").fails();
    assert_eq!([project.list("src/bin"), project.list("samples")], ["x.rs", "x"]);
}
