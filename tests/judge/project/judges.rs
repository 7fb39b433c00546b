//! The project's `judges.toml`, and the warnings on the judges' rules.

use crate::harness::Project;

#[test]
fn a_project_adds_judges_and_changes_ours() {
    let project = Project::solving(r#"print!("{}", cfg!(school));"#);
    let school = "\u{feff}[school]\r\noptions = ['school']\r\n[codeforces]\r\nsource_bytes = 10";
    project.write("judges.toml", school).sample("1", "", "true");
    project.make("test").verdicts("x CE").says("limit of 10");
    project.settings("judge = 'school'").make("test").verdicts("x/1 AC");
    project.edit("judges.toml", "['school']", "[]").make("test").verdicts("x/1 WA");
}

#[test]
fn a_slip_in_the_file_gets_one_line() {
    let project = Project::solving("");
    for (text, cause) in [
        ("[a]\nflags = [", "judges.toml: line 2"),
        ("[a]\nstack = 5", "judges.toml: [a]: unknown field `stack`"),
        ("[a]\neditions = []", "[a]: expected editions"),
        ("['../a']", "expected a judge's name"),
        ("rustc = '1.80'", "under a judge's [name]"),
    ] {
        project.write("judges.toml", text).make("test").verdicts("x FAIL").says(cause);
    }
}

#[test]
fn copy_warns_where_a_judges_rules_bite() {
    let project = Project::solving("print!(\"{}\", crate::montgomery::gcd(4, 6));");
    project.sample("1", "", "2").make("copy").passes().says("codeforces wants the address of a public copy");
    project.settings("judge = 'qoj'").make("copy").passes().lacks("warning");
    project.edit("Cargo.toml", "edition = '2024'", "edition = '2024', repository = 'https://example.org/me'");
    project.settings("").make("copy").passes().lacks("warning");
    project
        .settings("judge = 'luogu'")
        .make("copy")
        .passes()
        .says("forbid code from AI or from other people");
}
