//! `make paste`, `make snippet`, and what `make check` makes of blocks.

use crate::harness::Project;

const SOLUTION: &str = "src/bin/x.rs";
const TWICE: &str = r#"//! Doubles.
//!
//! ```
//! assert_eq!(twice(2), 4);
//! ```
pub fn twice(n: i64) -> i64 { crate::sum::sum(n, n) }

#[cfg(test)]
mod tests { const BRACE: &str = "}"; }
"#;

/// `x` uses the user's snippet `twice`, which needs their `sum`.
fn with_own_snippets() -> Project {
    let project = Project::solving(r#"println!("{}", crate::twice::twice(number()));"#);
    project.write("src/twice.rs", TWICE).write("src/sum.rs", "pub fn sum(a: i64, b: i64) -> i64 { a + b }");
    project.sample("1", "21", "42");
    project
}

#[test]
fn a_users_snippet_is_pasted_with_what_it_needs_and_without_its_tests() {
    let project = with_own_snippets();
    let before = project.read(SOLUTION);
    project.make("paste P=x S=twice").passes().says("added sum, twice");
    let after = project.read(SOLUTION);
    assert!(
        after.starts_with(&before)
            && after.contains("//! Doubles.")
            && after.ends_with("// endregion: twice\n")
    );
    assert!(!after.contains("BRACE") && !after.contains("assert_eq"), "{after}");
    project.make("test").verdicts("x/1 AC");
    project.make("paste P=x S=twice,sum").passes().lacks("added");
    assert_eq!(project.read(SOLUTION), after);
}

#[test]
fn a_stale_block_fails_the_check_and_is_refreshed_in_place() {
    let project = with_own_snippets();
    project.make("paste").passes();
    let mine = "// region: my notes\nfn  after( ) {}\n// endregion: my notes";
    project.write(SOLUTION, format!("\u{feff}{}{mine}", project.read(SOLUTION)).replace('\n', "\r\n"));
    let before = project.edit("src/sum.rs", "a + b", "b + a").read(SOLUTION);
    project
        .make("check")
        .fails()
        .says("src/bin/x.rs: its blocks are stale; `make paste` would have refreshed sum");
    project.make("paste").passes().says("refreshed sum\n");
    let hashless = |text: &str| {
        String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with("// region: sum ")))
    };
    assert_eq!(hashless(&project.read(SOLUTION)), hashless(&before).replace("a + b", "b + a"));
}

#[test]
fn a_solution_that_needed_nothing_is_looked_at_again_after_any_change() {
    let project = with_own_snippets();
    let settle = || (0..2).for_each(|_| _ = project.make("paste").passes());
    settle();
    project.edit("src/sum.rs", "a + b", "b + a").make("paste").passes().says("refreshed sum");
    settle();
    project.edit(SOLUTION, "crate::twice", "crate::primes::sieve(1).len() as i64 + crate::twice");
    project.make("paste").passes().says("added montgomery, primes");
    settle();
    project.edit(SOLUTION, "b + a", "a - -b");
    (0..2).for_each(|_| _ = project.make("paste").passes().says("kept the edited block sum"));
}

#[test]
fn an_edited_block_is_kept_and_reported_but_new_spacing_is_no_edit() {
    let project = with_own_snippets();
    project.make("paste").passes();
    project.edit(SOLUTION, "{ a + b }", "{\n\ta+b\n}").make("paste").passes().lacks("edited");
    let edited = project.edit(SOLUTION, "a+b", "a+b+0").edit("src/sum.rs", "a + b", "b + a").read(SOLUTION);
    project.make("paste P=x S=sum").passes().says("kept the edited block sum");
    assert_eq!(project.read(SOLUTION), edited);
}

#[test]
fn a_block_in_the_stored_format_is_known() {
    // The hash is 64-bit FNV-1a of `modsum{}`, worked out apart from the judge.
    let project = with_own_snippets();
    project.write(SOLUTION, "// region: sum f194f19df67b857e\nmod sum {}\n// endregion: sum\n");
    project.make("paste").passes().says("refreshed sum");
}

#[test]
fn todays_format_is_as_the_manual_says() {
    // 64-bit FNV-1a of `mod`, `sum`, `{` and `}`, each with a zero byte, worked out apart from the judge.
    let project = with_own_snippets();
    project.write(SOLUTION, "// region: sum whole ad777452701352b2\nmod sum {}\n// endregion: sum\n");
    project.make("paste").passes().says("refreshed sum");
}

#[test]
fn a_mistake_changes_nothing() {
    let project = with_own_snippets();
    let before = project.read(SOLUTION);
    project
        .make("paste P=x S=twice,raeder")
        .fails()
        .says(r#"no snippet is named "raeder"; the nearest are reader"#);
    project.make("paste P=x S=../Cargo").fails();
    assert_eq!(project.read(SOLUTION), before);
    project.make("paste").passes();
    let unclosed = project.edit(SOLUTION, "// endregion: sum\n", "").read(SOLUTION);
    project.make("paste").fails().says("src/bin/x.rs: line 10: expected a line `// endregion: sum`");
    assert_eq!(project.read(SOLUTION), unclosed);
}

#[test]
fn the_vscode_file_expands_to_the_same_blocks() {
    let project = Project::new();
    let blocks = project.make("snippet S=input").passes().stdout;
    let file: serde_json::Value =
        serde_json::from_str(&project.make("snippet S=input FORMAT=vscode").stdout).unwrap();
    let lines =
        file["input"]["body"].as_array().unwrap().iter().map(|line| format!("{}\n", line.as_str().unwrap()));
    let (body, mut expanded) = (String::from_iter(lines), String::new());
    let mut letters = body.chars();
    while let Some(letter) = letters.next() {
        assert_ne!(letter, '$', "the editor would take this for a placeholder");
        expanded.push(if letter == '\\' {
            letters.next().filter(|next| "$\\".contains(*next)).unwrap()
        } else {
            letter
        });
    }
    assert!(expanded.contains('$') && expanded.contains('\\') && expanded == blocks.trim_start());
    project.make("snippet S=input FORMAT=emacs").fails().says("rust, vscode");
}

#[test]
fn a_nested_module_does_not_hide_a_snippet_of_its_name() {
    let project = Project::solving("println!(\"{}\", crate::vector::SIZE);");
    project.sample("1", "", "3").make("paste S=block_read").passes();
    assert!(project.read("src/bin/x.rs").contains("\nmod vector {"));
    project.write("src/vector.rs", "pub const SIZE: u8 = 3;").make("paste").passes().says("added vector");
    project.make("test").verdicts("x/1 AC");
}
