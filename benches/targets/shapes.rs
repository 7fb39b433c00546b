//! The plain calls on nine shapes of input, beside the floor and the same program on the last release.

use crate::harness::Project;
use crate::measure::{Row, at_most, bench, on_release, reported};

struct Shape {
    name: &'static str,
    count: usize,
    /// A generator's statement, which prints one of the items.
    item: &'static str,
    /// A solution's statements, after it has read their number `n`.
    work: &'static str,
    /// The time over the release's that is wanted.
    wanted: f64,
    /// What it must stay under, where that is not reached.
    guarded: Option<f64>,
}

const SUMS: &str = "for _ in 0..n { let (a, b): (u64, u64) = input.read(); output.line(a + b); }";

const SHAPES: [Shape; 9] = [
    Shape {
        name: "pairs",
        count: 500_000,
        item: "output.line((random.range(0..=E18), random.range(0..=E18)))",
        work: SUMS,
        wanted: 0.80,
        guarded: Some(1.03),
    },
    Shape {
        name: "mixed",
        count: 500_000,
        item: "output.line((random.mixed(0..=E18 as u64), random.mixed(0..=E18 as u64)))",
        work: SUMS,
        wanted: 0.75,
        guarded: Some(1.05),
    },
    Shape {
        name: "wide",
        count: 500_000,
        item: "output.line([(); 2].map(|()| random.range(-E18..=E18 - 1) * 10 * E18 + random.range(0..=10 * E18)))",
        work: "for _ in 0..n { let (a, b): (i128, i128) = input.read(); output.line(a + b); }",
        wanted: 0.28,
        guarded: Some(0.35),
    },
    Shape {
        name: "array",
        count: 1_000_000,
        item: "output.put(random.range(0..=E9)).put(' ')",
        work: "let mut values: Vec<u32> = input.vec(n); values.reverse(); output.line(values);",
        wanted: 0.70,
        guarded: Some(0.96),
    },
    Shape {
        name: "signed",
        count: 1_000_000,
        item: "output.put(random.range(-E9..=E9)).put(' ')",
        work: "let mut sum = 0; for value in input.vec::<i64>(n) { sum += value; output.line(sum); }",
        wanted: 0.80,
        guarded: Some(1.0),
    },
    Shape {
        name: "queries",
        count: 500_000,
        item: "output.line((random.range(0..=1), random.range(1..=size), random.range(1..=size)))",
        work: "let mut sum = 0; for _ in 0..n { let (kind, a, b): (u8, usize, usize) = input.read(); sum += kind as usize + a + b; } output.line(sum);",
        wanted: 0.68,
        guarded: Some(0.93),
    },
    Shape {
        name: "floats",
        count: 500_000,
        item: "output.line(chhapak::stdio::Fixed(2e6 * random.fraction() - 1e6, 6))",
        work: "for _ in 0..n { let x: f64 = input.read(); output.line(crate::stdio::Fixed(x / 2.0, 12)); }",
        wanted: 0.29,
        guarded: None,
    },
    Shape {
        name: "words",
        count: 1_000_000,
        item: r#"{ let length = random.range(1..=12); output.line(random.string(length, "abcdefghijklmnopqrstuvwxyz")) }"#,
        work: r"for _ in 0..n { let word = input.word(); output.bytes(&word[..word.len().min(8)]).put('\n'); }",
        wanted: 0.62,
        guarded: None,
    },
    Shape {
        name: "grid",
        count: 3000,
        item: r#"output.line(random.string(3000, ".#"))"#,
        work: "let rows: Vec<Vec<u8>> = (0..n).map(|_| input.word().to_vec()).collect(); for row in &rows { output.line(row[0] as usize + row.len()); }",
        wanted: 0.60,
        guarded: Some(0.88),
    },
];

pub fn shapes() -> Vec<Row> {
    let (project, release) = (Project::new(), on_release());
    let measure = |Shape { name, count, item, work, wanted, guarded }: Shape| {
        let source = format!(
            "fn main() {{ let (mut input, mut output) = crate::stdio::streams(); let n: usize = input.read(); {work} }}"
        );
        release
            .write("src/bin/x.rs", &source)
            .shell("make paste && rustc --edition=2021 -O src/bin/x.rs")
            .passes();
        project.write("src/bin/x.rs", &source).settings(&format!("bench = ['1 {count}']"));
        std::fs::copy(release.path("x"), project.path("old")).expect("the release's program is there");
        project.helper(
            "generator",
            &format!(
                "const E9: i128 = 1_000_000_000; const E18: i128 = E9 * E9;
                 let (mut random, size, _) = chhapak::random::Random::from_arguments();
                 let (_, mut output) = chhapak::stdio::streams();
                 output.line(size); for _ in 0..size {{ {item}; }} output.put('\\n');"
            ),
        );
        let [ours, _, old] = bench(&project, "PEER=old")[0];
        let over_release =
            at_most(format!("{name}: over the release"), 1.0 / old.over_solution, guarded.unwrap_or(wanted));
        [
            reported(format!("{name}: ms"), ours.milliseconds),
            reported(format!("{name}: the floor over the release"), 1.0 / old.over_floor),
            if guarded.is_some() { over_release.aiming_at(wanted) } else { over_release },
        ]
    };
    SHAPES.into_iter().flat_map(measure).collect()
}
