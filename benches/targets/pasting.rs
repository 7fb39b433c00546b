//! What blocks cost: in bytes, in compile time, and to paste and trim.

use crate::harness::Project;
use crate::measure::{Row, SOLUTIONS, at_most, median, on_release, race, reported};
use std::time::Instant;

const RANGE_AFFINE: &str = include_str!("programs/range_affine.rs");

fn kilobytes(text: &str) -> f64 {
    text.len() as f64 / 1024.0
}

/// Forty reads and writes, of the types that solutions have.
fn busy_main() -> String {
    let pair = |index: usize| {
        let kind = ["usize", "i64", "u32", "u64"][index % 4];
        format!("let v{index}: {kind} = input.read(); output.line(v{index} / 2 + {index});\n")
    };
    String::from_iter((0..20).map(pair))
}

pub fn template() -> Vec<Row> {
    let projects = [Project::new(), on_release()];
    projects.iter().for_each(|project| _ = project.make("new P=x").passes());
    let compile = "rustc --edition=2021 -O src/bin/x.rs";
    let compiling = || race(15, [(&projects[0], compile), (&projects[1], compile)]).ratio;
    let plain = at_most("compiling the template / the release's", compiling(), 1.25).aiming_at(1.1);
    projects.iter().for_each(|project| _ = project.edit("src/bin/x.rs", "    debug!(n);\n", &busy_main()));
    vec![plain, at_most("the same with 40 reads and writes", compiling(), 1.25).aiming_at(1.1)]
}

pub fn sizes() -> Vec<Row> {
    let project = Project::with_crates();
    // As in a clone, it has the lines for the editor.
    let clone = Project::with_editor();
    clone.make("new P=template").passes();
    let template = clone.read("src/bin/template.rs").len() as f64;
    project.write("src/bin/range_affine.rs", RANGE_AFFINE).make("trim P=range_affine").passes();
    SOLUTIONS.iter().for_each(|name| _ = project.copy(&format!("src/bin/{name}.rs")));
    let size = |name: &str| kilobytes(&project.read(&format!("src/bin/{name}.rs")));
    let modular = kilobytes(&project.make("snippet S=modular").passes().stdout);
    let capped = [
        at_most("template: thousands of bytes", template / 1000.0, 53.0),
        at_most("modular, pasted: KB", modular, 6.0),
    ];
    let others =
        SOLUTIONS.into_iter().chain(["range_affine"]).map(|name| reported(format!("{name}: KB"), size(name)));
    capped.into_iter().chain(others).collect()
}

pub fn trim() -> Vec<Row> {
    let project = &Project::with_crates();
    project.write("src/bin/x.rs", RANGE_AFFINE).settings("judge = 'library-checker'").make("paste").passes();
    project.write("whole.rs", project.read("src/bin/x.rs"));
    let trimming = race(
        7,
        [(project, "cp whole.rs src/bin/x.rs && make trim"), (project, "rustc --edition=2024 -O whole.rs")],
    );
    vec![
        at_most("Range Affine Range Sum: make trim / rustc -O", trimming.ratio, 3.0),
        reported("seconds for that", trimming.seconds),
    ]
}

/// Each round has a new solution, so that nothing comes from the cache.
pub fn copy() -> Vec<Row> {
    let [new, old] = &[Project::new(), on_release()];
    for project in [new, old] {
        project.make("new P=x").passes();
        project.sample("1", "5", "5");
    }
    let script = r#"echo "const _: u64 = $$;" >>src/bin/x.rs && make copy P=x"#;
    let copying = race(11, [(new, script), (old, script)]);
    vec![
        at_most("make copy of the template / the release's", copying.ratio, 1.2),
        reported("seconds for that", copying.seconds),
    ]
}

/// Counts the compiler's runs for a whole file, one trimmed to fit, one too long, and one with a typo.
pub fn unchanged() -> Vec<Row> {
    let project = Project::new();
    let sysroot = project.shell("rustc --print=sysroot").passes().stdout;
    project.write(
        "tools/rustc",
        format!(
            "#!/bin/sh\necho >>'{}'\nexec '{}/bin/rustc' \"$@\"",
            project.path("calls").display().to_string().replace('\'', "'\\''"),
            sysroot.trim()
        ),
    );
    project.shell("chmod +x tools/rustc").passes();
    let large = format!("pub const SMALL: &str = \"\";\npub const LARGE: &str = \"{}\";", "a".repeat(70_000));
    project.write("src/tables.rs", large).sample("1", "", "");
    let calls = |body: &str| {
        project.write("src/bin/x.rs", format!("fn main() {{ {body}; }}"));
        let test = r#": >calls; RUSTUP_HOME=none PATH="$PWD/tools:$PATH" make test P=x"#;
        let [first, second] = [(); 2].map(|()| {
            project.shell(test);
            project.read("calls").len()
        });
        assert!(first > 0, "the count saw no compiler");
        second as f64
    };
    let bodies =
        ["crate::stdio::streams()", "crate::tables::SMALL", "crate::tables::LARGE", "crate::stdio::typo()"];
    vec![at_most(
        "make test on four unchanged files: runs of the compiler",
        bodies.map(calls).iter().sum(),
        0.0,
    )]
}

/// From the save to the closing line, on the template and on a solution with a crate.
pub fn watch() -> Vec<Row> {
    let row = |(label, solution): (&str, Option<&str>)| {
        let project = &Project::with_crates();
        project.make("new P=x").passes();
        solution.map(|source| project.write("src/bin/x.rs", source));
        project.make("paste").passes();
        project.write("whole.rs", project.read("src/bin/x.rs"));
        // As in a round, the file has no blocks.
        project.write("src/bin/x.rs", project.read("whole.rs").split("// Pasted from").next().unwrap());
        let job = project.sample("1", "1 0 7", "").start_make("watch P=x");
        let verdicts = || job.so_far().stdout.matches(" failed").count();
        job.wait_for("Ctrl-C stops");
        let round = |round: usize| {
            let edited = format!("{}const _: usize = {round};\n", project.read("src/bin/x.rs"));
            let started = Instant::now();
            project.write("src/bin/x.rs", edited);
            crate::harness::wait_until(|| "a verdict".into(), || verdicts() > round);
            let seconds = started.elapsed().as_secs_f64();
            seconds / race(1, [(project, "rustc --edition=2024 -O whole.rs"), (project, ":")]).seconds
        };
        at_most(format!("a verdict in make watch / rustc -O: {label}"), median((1..=11).map(round)), 0.8)
            .aiming_at(0.5)
    };
    [("the template", None), ("Range Affine Range Sum", Some(RANGE_AFFINE))].map(row).into()
}

pub fn crowd() -> Vec<Row> {
    let project = &Project::new();
    project.make("new P=x").passes();
    let solution = project.read("src/bin/x.rs");
    (0..3000).for_each(|number| {
        _ = project.write(&format!("src/bin/p{number}.rs"), format!("// {number}\n{solution}"))
    });
    let seconds = |rounds| race(rounds, [(project, "make paste"), (project, ":")]).seconds;
    vec![
        at_most("the first make paste with nothing to do, on 3,000 problems: seconds", seconds(1), 13.0)
            .aiming_at(5.0),
        at_most("a later one", seconds(3), 2.0),
    ]
}
