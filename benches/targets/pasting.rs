//! What blocks cost: in bytes, in compile time, and to paste and trim.

use crate::harness::Project;
use crate::measure::{Row, SOLUTIONS, at_most, race, reported};

const RANGE_AFFINE: &str = include_str!("programs/range_affine.rs");

fn kilobytes(text: &str) -> f64 {
    text.len() as f64 / 1024.0
}

pub fn template() -> Vec<Row> {
    let project = &Project::new();
    project.write("hello.rs", r#"fn main() { println!("hello"); }"#).make("new P=x").passes();
    let compiling = race(
        15,
        [(project, "rustc --edition=2021 -O src/bin/x.rs"), (project, "rustc --edition=2021 -O hello.rs")],
    );
    vec![at_most("compiling: the template / one println!", compiling.ratio, 4.0)]
}

pub fn sizes() -> Vec<Row> {
    let project = Project::with_crates();
    project.make("new P=template").passes();
    project.write("src/bin/range_affine.rs", RANGE_AFFINE).make("trim P=range_affine").passes();
    SOLUTIONS.iter().for_each(|name| _ = project.copy(&format!("src/bin/{name}.rs")));
    let size = |(name, most): (&str, f64)| {
        at_most(format!("{name}: KB"), kilobytes(&project.read(&format!("src/bin/{name}.rs"))), most)
    };
    let modular =
        at_most("modular, pasted: KB", kilobytes(&project.make("snippet S=modular").passes().stdout), 6.0);
    let solutions = SOLUTIONS.into_iter().zip([26.0, 14.0, 22.0, 9.0]);
    [("template", 12.0), ("range_affine", 32.0)]
        .into_iter()
        .chain(solutions)
        .map(size)
        .chain([modular])
        .collect()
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

pub fn crowd() -> Vec<Row> {
    let project = &Project::new();
    project.make("new P=x").passes();
    let solution = project.read("src/bin/x.rs");
    (0..3000).for_each(|number| {
        _ = project.write(&format!("src/bin/p{number}.rs"), format!("// {number}\n{solution}"))
    });
    vec![at_most(
        "make paste with nothing to do, on 3,000 problems: seconds",
        race(3, [(project, "make paste"), (project, ":")]).seconds,
        2.0,
    )]
}
