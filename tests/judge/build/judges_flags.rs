//! Each judge's edition, flags, crates, size limit and files, and the builds that serve them.

use crate::harness::{ECHO, Project, program};

#[test]
fn a_compile_error_is_shown_and_stops_no_other_problem() {
    let project = Project::solving(ECHO);
    project.sample("1", "1", "1").write("src/bin/a.rs", program(r#"let n: u8 = "one";"#));
    project.make("test").verdicts("a CE, x/1 AC").says("mismatched types").says("src/bin/a.rs:2:");
}

#[test]
fn a_solution_is_compiled_alone() {
    let project = Project::solving(r#"print!("{}", include_str!("secret.txt"));"#);
    project.write("src/bin/secret.txt", "1").sample("1", "", "1").make("test").verdicts("x CE");
}

#[test]
fn the_edition_and_flags_are_the_judges() {
    let project =
        Project::solving(r#"if let Some(n) = Some(1) && n > 0 { print!("{}", cfg!(ONLINE_JUDGE)) }"#);
    project.sample("1", "", "true").make("test").verdicts("x/1 AC");
    project.settings("judge = 'kattis'").make("test").verdicts("x CE");
    project.settings("judge = 'library-checker'").make("test").verdicts("x/1 WA").says(r#"found "false""#);
    project
        .write("src/bin/x.rs", program(r#"let gen = true; print!("{gen}");"#))
        .make("test")
        .verdicts("x CE");
    project.settings("").make("test").verdicts("x/1 AC");
}

#[test]
fn the_source_size_limit_is_the_judges() {
    let (project, start) = (Project::new(), program(ECHO) + "//");
    let of_size =
        |size: usize| format!("{start}{}", "x".repeat(size - start.len() - start.matches('\n').count()));
    project.sample("1", "1", "1").write("src/bin/x.rs", of_size(65_535)).make("test").verdicts("x/1 AC");
    let outcome = project.write("src/bin/x.rs", of_size(65_536)).make("test").verdicts("x CE");
    outcome.says("has 65536 bytes, over codeforces's source size limit of 65535");
    project.settings("judge = 'kattis'").make("test").verdicts("x/1 AC");
}

#[test]
fn a_crate_needs_the_manifest() {
    let project = Project::solving(r#"use proconio::input; input! { n: u8 } println!("{n}");"#);
    project.sample("1", "1", "1").settings("judge = 'atcoder'").make("test").verdicts("x/1 AC");
    project.write("Cargo.toml", "package = { name = 'contest' }").saved_at("Cargo.toml", 0);
    project.make("test").verdicts("x CE").says("run `cargo add proconio@=0.5.0 --features derive`");
    project.write("src/bin/x.rs", program("use num_modular::ModularPow;"));
    project.make("test").verdicts("x CE").lacks("atcoder offers");
    project.write("src/bin/x.rs", program("use itertools::Itertools;")).settings("");
    project.make("test").verdicts("x CE").says("run `cargo add itertools@=0.14.0`, and it is pasted");
}

#[test]
fn kattis_builds_for_this_processor() {
    let project = Project::solving(
        r#"print!("{}", cfg!(target_feature = "popcnt") || !cfg!(target_arch = "x86_64"));"#,
    );
    project.sample("1", "", "true").settings("judge = 'kattis'").make("test").verdicts("x/1 AC");
}

#[test]
fn debug_finds_overflows_and_failed_assertions_and_shows_the_line() {
    let project =
        Project::solving("let n = number();\ndebug_assert!(n != 0);\nprintln!(\"{}\", (n + 1).max(1));");
    project.sample("1", i64::MAX.to_string(), "1").sample("2", "0", "1");
    project.make("test DEBUG=0").verdicts("x/1 AC, x/2 AC");
    let outcome =
        project.make("test DEBUG=1").verdicts("x/1 RE, x/2 RE").says("attempt to add with overflow");
    outcome.says("src/bin/x.rs:4: println!").says("src/bin/x.rs:3: debug_assert!(n != 0);");
}

#[test]
fn named_files_replace_the_streams() {
    let project = Project::solving(r#"fs::copy("in.txt", "out.txt").unwrap(); println!("noise");"#);
    project.settings("input_file = 'in.txt'\noutput_file = 'out.txt'").write("out.txt", "mine");
    project.sample("1", "5", "5").make("test").verdicts("x/1 AC");
    project.shell("echo 77 | make run P=x").passes().says("77");
    assert_eq!(project.read("out.txt"), "mine");
    project.write("src/bin/x.rs", program(ECHO)).make("test").verdicts("x/1 WA").says("wrote no out.txt");
}

#[test]
fn only_what_changed_is_rebuilt() {
    let project = Project::solving(r#"println!("1");"#);
    project.sample("1", "", "1").make("test").verdicts("x/1 AC");
    project
        .shell("ls -i target/chhapak/*/x >before && make test && ls -i target/chhapak/*/x | cmp - before")
        .verdicts("x/1 AC");
    project
        .edit("src/bin/x.rs", r#""1""#, r#""2""#)
        .saved_at("src/bin/x.rs", 0)
        .make("test")
        .verdicts("x/1 WA");
}
