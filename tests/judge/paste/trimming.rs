//! `make trim`, the upkeep that other commands do, and `make copy`.

use crate::harness::{Project, has, program, sweep};

const SOLUTION: &str = "src/bin/x.rs";
const SHAPES: &str = r#"//! Shapes.
use std::collections::HashMap;
pub struct Square(pub u8);
pub struct Circle;
impl Square {
    pub fn new(side: u8) -> Self { Self(side) }
    pub fn area(&self) -> u8 { self.0 * self.0 }
    pub fn corners(&self) -> u8 { 4 }
    pub fn clone(&self) -> u8 { 1 }
    #[cfg(windows)] pub fn system(&self) -> u8 { on_windows() }
    #[cfg(not(windows))] pub fn system(&self) -> u8 { 0 }
}
fn on_windows() -> u8 { 1 }
impl Circle { pub fn new() -> HashMap<u8, u8> { HashMap::new() } }
impl Drop for Square { fn drop(&mut self) { print!(" dropped") } }
pub trait Named { fn name(&self) -> &str { "shape" } fn idle(&self) {} }
impl Named for Square { fn name(&self) -> &str { "square" } }
impl Named for Circle {}
pub trait Width { fn width(self) -> usize; }
impl Width for i32 { fn width(self) -> usize { 4 } }
impl Width for u64 { fn width(self) -> usize { 8 } }
#[used] static MARK: u8 = 1;
"#;
const USE: &str = r#"use crate::shapes::*; let square = Square::new(3);
    print!("{} {} {} {}", square.area() + square.system(), square.name(), 5.width(), 5u64.width());"#;

fn trimmed() -> Project {
    let project = Project::solving(USE);
    project.write("src/shapes.rs", SHAPES).sample("1", "", "9 square 4 8 dropped").make("trim").passes();
    project
}

#[test]
fn trimming_drops_single_methods_and_keeps_what_acts_or_serves_other_systems() {
    let project = trimmed();
    let text = project.read(SOLUTION);
    assert!(text.starts_with(&program(USE)) && text.contains("// region: shapes trimmed "));
    for gone in ["corners", "Circle", "HashMap", "idle"] {
        assert!(!text.contains(gone), "{gone} in {text}");
    }
    assert!(["fn on_windows", "static MARK", "//! Shapes."].iter().all(|kept| text.contains(kept)), "{text}");
    project.make("test").verdicts("x/1 AC").lacks("x.rs");
    project.make("trim").passes().says("nothing to trim");
}

#[test]
fn what_is_needed_again_grows_back_even_where_the_call_would_compile_without_it() {
    let project = trimmed();
    project
        .edit(SOLUTION, "square.area()", "square.corners() + 5")
        .make("test")
        .verdicts("x/1 AC")
        .says("made whole shapes");
    project.make("trim").passes();
    project.edit(
        SOLUTION,
        "5u64.width());",
        "5u64.width()); assert_eq!(mem::size_of_val(&(&square).clone()), 1);",
    );
    project.make("test").verdicts("x/1 AC").says("made whole shapes");
    project.make("trim").passes();
    let before = project.edit(SOLUTION, "square.corners()", "square.area() + nonsense").read(SOLUTION);
    project.make("test").verdicts("x CE").says("nonsense").lacks("no method");
    assert_eq!(project.read(SOLUTION), before, "a typo causes no write");
}

#[test]
fn a_refresh_keeps_it_trimmed_and_naming_it_makes_it_whole() {
    let project = trimmed();
    project
        .edit("src/shapes.rs", "self.0 * self.0", "self.0.pow(2)")
        .make("paste")
        .passes()
        .says("refreshed shapes");
    assert!(project.read(SOLUTION).contains("pow(2)") && !project.read(SOLUTION).contains("corners"));
    project.make("paste S=shapes").passes().says("made whole shapes");
    assert!(
        project.read(SOLUTION).contains("// region: shapes whole ")
            && project.read(SOLUTION).contains("corners")
    );
    let edited = project.edit(SOLUTION, "{ 4 }", "{ 2 + 2 }").read(SOLUTION);
    project.make("trim").passes().says("nothing to trim");
    assert_eq!(project.read(SOLUTION), edited);
}

#[test]
fn a_file_over_the_limit_is_trimmed_or_its_blocks_are_listed() {
    let project = Project::solving(r#"print!("{}", crate::tables::SMALL.len());"#);
    project.write(
        "src/tables.rs",
        format!("pub const SMALL: &str = \"a\";\npub const LARGE: &str = \"{}\";", "a".repeat(70_000)),
    );
    project.sample("1", "", "1").make("test").verdicts("x/1 AC").says("added tables");
    let outcome = project.edit(SOLUTION, "tables::SMALL", "tables::LARGE").make("test").verdicts("x CE");
    let lines = Vec::from_iter(
        outcome.stdout.lines().skip(1).take(2).map(|line| line.trim().split_once("  ").unwrap().1),
    );
    assert_eq!(lines, ["tables", "your own code"]);
}

#[test]
fn of_the_commands_that_build_only_a_test_writes() {
    let project = Project::solving("crate::stdio::streams().1.line(1);");
    project.helper("generator", "").helper("reference", r#"print!("1");"#).sample("1", "", "1");
    let is_untouched = || project.shell("date -r src/bin/x.rs +%s").stdout == "7\n";
    for command in ["run", "stress RUNS=1", "copy"] {
        project.saved_at(SOLUTION, 7).make(command).passes().lacks("added");
        assert!(is_untouched(), "{command}");
    }
    project.make("test").passes().says("src/bin/x.rs: added avx2, stdio, vector_io\n");
    project.saved_at(SOLUTION, 7).make("test").passes().lacks("added");
    assert!(is_untouched());
}

#[test]
fn an_error_and_a_panic_name_the_users_line_though_a_block_above_it_grows() {
    let project = Project::solving("crate::mine::one(); late();");
    project.write("src/mine.rs", "pub fn one() {}").sample("1", "", "").make("paste").passes();
    project.write(SOLUTION, project.read(SOLUTION) + "fn late() { crate::stdio::streams(); panic!() }\n");
    let place = format!("src/bin/x.rs:{}:", project.read(SOLUTION).lines().count());
    project
        .write("src/mine.rs", "pub fn one() {\nlet _ = 1;\nlet _ = 2;\n}")
        .make("run")
        .fails()
        .says(&place);
    project.edit(SOLUTION, "panic!()", "nonsense");
    for command in sweep(["test P=x", "run", "copy"]) {
        project.make(command).fails().says(&place);
    }
}

#[test]
fn a_file_that_fits_without_the_vector_code_needs_no_proof_and_stays_as_it_is() {
    let padding =
        String::from_iter((0..500).map(|index| format!("#[allow(unused)] const C{index:04}: u8 = 100;\n")));
    for (items, value) in [(&padding[..], "n"), ("", "ac_library::ModInt998244353::new(n).val()")] {
        let project = Project::with_crates();
        project.make("new P=x").passes();
        project.edit(SOLUTION, "output.line(n);\n}\n", &format!("output.line({value});\n}}\n{items}"));
        project.sample("1", "5", "5").make("test P=x").verdicts("x/1 AC").says("goes without vector_io");
        let edited = project.edit(SOLUTION, "    debug!(n);\n", "    let n = n + 0;\n").read(SOLUTION);
        project.make("test P=x").verdicts("x/1 AC");
        assert!(project.read(SOLUTION) == edited && !edited.contains(" trimmed "));
    }
}

#[test]
fn copy_submits_a_trimmed_copy_and_exits_as_the_samples_do() {
    let project = Project::solving(USE);
    project.write("src/shapes.rs", SHAPES).sample("1", "", "9 square 4 8 dropped");
    project
        .make("copy")
        .passes()
        .says("x/1  AC")
        .says(" of 65535 bytes; found no clipboard")
        .says("target/submit/x.rs: ");
    assert!(
        project.read("target/submit/x.rs").contains("fn area")
            && !project.read("target/submit/x.rs").contains("corners")
    );
    assert_eq!(project.read(SOLUTION), program(USE));
    project.edit(SOLUTION, "new(3)", "new(2)").make("copy").fails().says("x/1  WA");
    project.edit(SOLUTION, "new(2)", "new(nonsense)").make("copy").fails().says("does not compile");
    assert!(project.read("target/submit/x.rs").contains("new(2)"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_clipboard_outlives_the_command() {
    if has("xvfb-run") && has("xclip") {
        let project = Project::solving("// é");
        project
            .sample("1", "", "")
            .shell("xvfb-run -a sh -c 'make copy && sleep 1 && xclip -o -selection clipboard >pasted'")
            .passes()
            .says("on the clipboard");
        assert_eq!(project.read("pasted"), program("// é"));
    }
}

#[test]
fn an_impl_that_a_macro_makes_in_an_unnamed_module_is_kept() {
    let library = "pub trait Plain {} pub fn need<T: Plain>(_: T) {} pub fn unwanted() {}
        mod wide {
            macro_rules! inner { ($name:ident, $($kind:ident),*) => { mod $name { use std::num::{$($kind),*}; $(outer!($kind);)* } } }
            macro_rules! outer { ($kind:ident) => { const _: () = { impl crate::marks::Plain for $kind {} }; } }
            const _: () = { inner!(numbers, NonZeroU8); };
        }";
    let project = Project::solving("crate::marks::need(num::NonZeroU8::MIN);");
    project.write("src/marks.rs", library).sample("1", "", "").make("copy P=x").passes();
    assert!(!project.read("target/submit/x.rs").contains("unwanted"));
}

#[test]
fn atcoder_wants_an_address_for_our_snippets() {
    let project = Project::new();
    project.make("new P=x JUDGE=atcoder").passes();
    assert!(!project.read(SOLUTION).contains("// region"));
    project.sample("1", "5", "5").make("copy").passes().lacks("language models");
    project.write(SOLUTION, program("crate::random::Random::new(1);")).sample("1", "", "");
    project.make("copy").passes().says("warning: language models wrote our snippets");
    project
        .edit("Cargo.toml", "name = 'contest'", "name = 'contest', repository = 'https://code.example/mine'")
        .saved_at("Cargo.toml", 0);
    project.make("copy").passes().lacks("language models");
    assert!(
        project
            .read("target/submit/x.rs")
            .contains("\n// Pasted from https://code.example/mine\n// region: random ")
    );
}

#[test]
fn the_judges_compiler_is_used_if_rustup_has_it() {
    let project = Project::solving(r#"print!("{}", cfg!(old));"#);
    let sysroot = project.shell("rustc --print=sysroot").passes().stdout;
    let rustc = |version: &str, flags: &str| {
        format!(
            "#!/bin/sh\n[ $1 = -V ] && exec echo rustc {version}\nexec '{}/bin/rustc' {flags} \"$@\"",
            sysroot.trim()
        )
    };
    let make = |command: &str| {
        project.shell(&format!(
            r#"chmod -R +x tools; RUSTUP_HOME="$PWD/tools" PATH="$PWD/tools:$PATH" make {command}"#
        ))
    };
    project.write("tools/rustc", rustc("1.95.0", "")).sample("1", "", "true");
    make("copy")
        .fails()
        .says("built with rustc 1.95.0, newer than codeforces's 1.89, so new syntax")
        .says("`rustup toolchain install 1.89`");
    project.write("tools/toolchains/linked/bin/rustc", rustc("1.89.0", "--cfg=old"));
    make("copy").passes().lacks("newer");
    make("test").verdicts("x/1 AC");
    project.write("tools/toolchains/linked/bin/rustc", rustc("1.89.1", ""));
    make("test").verdicts("x/1 WA");
}

#[test]
fn a_block_that_an_editor_reindented_is_trimmed_all_the_same() {
    let project = Project::solving(USE);
    project.write("src/shapes.rs", SHAPES).make("paste").passes();
    project
        .write(SOLUTION, project.read(SOLUTION).replace('\t', "  ").replace('\n', "\r\n"))
        .make("trim")
        .passes();
    let text = project.read(SOLUTION);
    assert!(!text.contains("corners") && text.matches('\n').count() == text.matches("\r\n").count());
}

#[test]
fn blocks_that_serve_are_kept_if_fresh_ones_do_not_compile() {
    let project = trimmed();
    let before = project.edit("src/shapes.rs", "fn area", "fn surface").read(SOLUTION);
    project.make("paste").passes().says("kept its stale blocks");
    project.make("test P=x").verdicts("x/1 AC").says("kept its stale blocks").says("no method named `area`");
    assert_eq!(project.read(SOLUTION), before);
    project.edit(SOLUTION, "// endregion: shapes", "").make("test").verdicts("x FAIL").says("endregion");
}

#[test]
fn a_macro_call_loses_its_rows_about_unused_types_but_not_one_that_is_needed() {
    let snippet = "pub struct Used; pub struct Idle; pub struct Helper([u8; 3]);
        macro_rules! sized { ($($type:ident: $as:ty;)*) => {$( impl $type { pub fn size() -> usize { size_of::<$as>() } } )*} }
        sized! { Used: u8; Idle: u16; }";
    for (row, answer, may_keep_all) in [("Used: u8", "1", false), ("Used: Helper", "3", true)] {
        let project = Project::solving(r#"print!("{}", crate::rows::Used::size());"#);
        project
            .write("src/rows.rs", snippet.replace("Used: u8", row))
            .sample("1", "", answer)
            .make("trim")
            .passes();
        assert!(may_keep_all || !project.read(SOLUTION).contains("Idle"));
        project.make("test").verdicts("x/1 AC").lacks("x.rs");
    }
}

#[test]
fn only_a_test_waits_for_a_trim_and_a_file_that_cannot_be_trimmed_still_runs() {
    let project = Project::solving(r#"print!("{}", crate::tables::SMALL.len());"#);
    let large =
        format!("pub const SMALL: &str = \"a\";\npub const LARGE: &str = \"{}\";", "a".repeat(70_000));
    project.write("src/tables.rs", large).sample("1", "", "1");
    assert_eq!(
        project.make("run").passes().says("source size limit of 65535; `make copy` trims it").stdout,
        "1"
    );

    // Under this compiler no two texts compile to the same code.
    let sysroot = project.shell("rustc --print=sysroot").passes().stdout;
    let fickle =
        r#"for last; do :; done; case "$*" in *llvm-ir*) echo "@run$$ = global i8 0" >>"$last";; esac"#;
    project
        .write("tools/rustc", format!("#!/bin/sh\n'{}/bin/rustc' \"$@\" || exit\n{fickle}", sysroot.trim()));
    let test = r#"chmod +x tools/rustc; RUSTUP_HOME=none PATH="$PWD/tools:$PATH" make test P=x"#;
    project
        .shell(test)
        .verdicts("x CE")
        .says("left whole, since no smaller file could be proved")
        .says("  tables");
    project.make("trim").passes();
    project.make("test P=x").verdicts("x/1 AC");
}

#[test]
fn a_comment_or_a_new_layout_leaves_a_proof_standing() {
    let project = trimmed();
    let text = project.edit(SOLUTION, "let square =", "// A remark.\n    let square\n=").read(SOLUTION);
    project.make("test P=x").verdicts("x/1 AC");
    assert_eq!(project.read(SOLUTION), text);
}

#[test]
fn a_replacement_all_over_the_file_is_traced_to_the_edited_blocks_and_reset_undoes_it() {
    let project = Project::solving("let n: i32 = 1; crate::stdio::streams().1.line(n);");
    project.sample("1", "", "1").make("test").verdicts("x/1 AC");
    let edited = project.edit(SOLUTION, "i32", "i64").read(SOLUTION);
    project.make("test P=x").verdicts("x CE").says("stdio").says("edited; `make paste P=x RESET=1`");
    project.make("paste P=x RESET=1").passes().says("kept the old file as archive/reset/x.1.rs");
    assert_eq!(project.read("archive/reset/x.1.rs"), edited);
    assert!(project.read(SOLUTION).contains("let n: i64"));
    project.make("test P=x").verdicts("x/1 AC");
}

#[test]
fn a_full_disk_leaves_no_half_of_a_submission() {
    let project = Project::solving(&format!("// {}", "long ".repeat(4000)));
    project.sample("1", "", "").make("copy").passes();
    // The program is in the cache by now, so only the submission is larger than this limit.
    let copy = "rm target/submit/x.rs; trap '' XFSZ; ulimit -f 8; make copy";
    project.shell(copy).fails().says("cannot write");
    assert_eq!(project.list("target/submit"), "");
}

#[test]
fn the_note_says_so_if_the_judges_compiler_cannot_build_the_crates() {
    let project = Project::solving("rand::random::<u8>();");
    let manifest = "package = { name = 'contest', edition = '2021' }\ndependencies.rand = '0.8'";
    project
        .write("Cargo.toml", manifest)
        .saved_at("Cargo.toml", 0)
        .settings("judge = 'cses'")
        .sample("1", "", "");
    project.write(
        "tools/toolchains/old/bin/rustc",
        "#!/bin/sh\ncase $1 in -V) echo rustc 1.75.0;; --print=sysroot) ;; *) exit 1;; esac",
    );
    let tools = r#"chmod -R +x tools; PATH="$(rustc --print=sysroot)/bin:$PATH" RUSTUP_HOME="$PWD/tools""#;
    let copy = project.shell(&format!("{tools} make copy")).passes();
    copy.says("; 1.75 cannot build the crates").lacks("rustup toolchain install");
}

#[test]
fn what_a_glob_brings_in_on_another_system_is_kept() {
    let snippet = "#[cfg(windows)] pub use far::*; #[cfg(not(windows))] pub use near::*;
        pub mod far { pub fn get() -> u8 { (7101 % 100) as u8 } } pub mod near { pub fn get() -> u8 { 1 } }";
    let project = Project::solving(r#"print!("{}", crate::twins::get());"#);
    project.write("src/twins.rs", snippet).make("trim").passes();
    assert!(project.read(SOLUTION).contains("trimmed") && project.read(SOLUTION).contains("7101"));
}
