//! The plain calls on each shape of input, beside the floor and the same program on the last release.

use crate::harness::Project;
use crate::measure::{Row, Usage, at_most, median, on_release, reported};
use chhapak::random::Random;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

struct Shape {
    name: &'static str,
    count: usize,
    /// A generator's statement, which prints the item at `index`.
    item: &'static str,
    /// A solution's statements, after it has read their number `n`.
    work: &'static str,
    /// The time over the release's that is wanted.
    wanted: f64,
}

const NO_SLOWER: f64 = 1.03;
const NO_INPUT: &str = "()";
const SUMS: &str = "for _ in 0..n { let (a, b): (u64, u64) = input.read(); output.line(a + b); }";

const SHAPES: [Shape; 15] = [
    Shape {
        name: "pairs",
        count: 500_000,
        item: "output.line((random.range(0..=E18), random.range(0..=E18)))",
        work: SUMS,
        wanted: NO_SLOWER,
    },
    Shape {
        name: "mixed",
        count: 500_000,
        item: "output.line((random.mixed(0..=E18 as u64), random.mixed(0..=E18 as u64)))",
        work: SUMS,
        wanted: NO_SLOWER,
    },
    Shape {
        name: "wide",
        count: 500_000,
        item: "output.line([(); 2].map(|()| random.range(-E18..=E18 - 1) * 10 * E18 + random.range(0..=10 * E18)))",
        work: "for _ in 0..n { let (a, b): (i128, i128) = input.read(); output.line(a + b); }",
        wanted: 0.9,
    },
    Shape {
        name: "array",
        count: 1_000_000,
        item: "output.put(random.range(0..=E9)).put(' ')",
        work: "let mut values: Vec<u32> = input.vec(n); values.reverse(); output.line(values);",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "signed",
        count: 1_000_000,
        item: "output.put(random.range(-E9..=E9)).put(' ')",
        work: "let mut sum = 0; for value in input.vec::<i64>(n) { sum += value; output.line(sum); }",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "queries",
        count: 500_000,
        item: "output.line((random.range(0..=1), random.range(1..=size), random.range(1..=size)))",
        work: "let mut sum = 0; for _ in 0..n { let (kind, a, b): (u32, usize, usize) = input.read(); sum += kind as usize + a + b; } output.line(sum);",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "floats",
        count: 500_000,
        item: "output.line(chhapak::stdio::Fixed(2e6 * random.fraction() - 1e6, 6))",
        work: "for _ in 0..n { let x: f64 = input.read(); output.line(crate::stdio::Fixed(x / 2.0, 12)); }",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "words",
        count: 1_000_000,
        item: r#"{ let length = random.range(1..=12); output.line(random.string(length, "abcdefghijklmnopqrstuvwxyz")) }"#,
        work: r"for _ in 0..n { let word = input.word(); output.bytes(&word[..word.len().min(8)]).put('\n'); }",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "grid",
        count: 3000,
        item: r#"output.line(random.string(3000, ".#"))"#,
        work: "let rows: Vec<Vec<u8>> = (0..n).map(|_| input.word().to_vec()).collect(); for row in &rows { output.line(row[0] as usize + row.len()); }",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "commands",
        count: 500_000,
        item: r#"output.line((random.choose(&["add", "query"]), random.range(1..=size), random.range(1..=size)))"#,
        work: "let mut sum = 0; for _ in 0..n { let length = input.word().len(); let (a, b): (usize, usize) = input.read(); sum += length * a + b; } output.line(sum);",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "crlf",
        count: 1_000_000,
        item: r#"output.put(random.range(0..=E9)).put("\r\n")"#,
        work: "let mut sum = 0; for _ in 0..n { sum += input.read::<u64>(); } output.line(sum);",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "ranges",
        count: 1_000_000,
        item: "if index < size / 2 { output.put(random.range(0..=E9)).put(' ') } else { let [a, b] = [(); 2].map(|()| random.range(0..=size / 2)); output.line((a.min(b), a.max(b))) }",
        work: "let mut sums = vec![0; n / 2 + 1]; for i in 0..n / 2 { sums[i + 1] = sums[i] + input.read::<u64>(); } for _ in 0..n / 2 { let (l, r): (usize, usize) = input.read(); output.line(sums[r] - sums[l]); }",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "full",
        count: 1_000_000,
        item: "output.line(random.bits())",
        work: "for _ in 0..n { let x: u64 = input.read(); output.line(!x); }",
        wanted: NO_SLOWER,
    },
    Shape {
        name: "println",
        count: 2_000_000,
        item: NO_INPUT,
        work: r#"use crate::printing::println; for i in 0..n { println!("{}", i * 2003); }"#,
        wanted: 0.45,
    },
    Shape {
        name: "println2",
        count: 2_000_000,
        item: NO_INPUT,
        work: r#"use crate::printing::println; for i in 0..n { println!("{} {}", i, i * 2003); }"#,
        wanted: 0.45,
    },
];

const ROUNDS: usize = 81;

/// The places of the programs that `build` makes.
const OURS: usize = 0;
const RELEASE: usize = 1;
const FLOOR: usize = 2;
const PORTABLE: usize = 3;
const PLAIN: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Feed {
    File,
    Pipe,
}

/// The processor time of one run, in milliseconds. Its input and output lie in `folder`.
fn time(program: &Path, folder: &Path, feed: Feed) -> f64 {
    let input = File::open(folder.join("input")).unwrap();
    let output = folder.join(program.file_name().unwrap());
    // Giving back the last output's pages is not the program's work.
    let _ = fs::remove_file(&output);
    let (stdin, cat) = match feed {
        Feed::File => (Stdio::from(input), None),
        Feed::Pipe => {
            let mut cat = Command::new("cat").stdin(input).stdout(Stdio::piped()).spawn().unwrap();
            (cat.stdout.take().unwrap().into(), Some(cat))
        }
    };
    let usage = Usage::of(Command::new(program).stdin(stdin).stdout(File::create(output).unwrap()));
    cat.map(|mut cat| cat.wait().unwrap());
    usage.milliseconds
}

/// Ours, the release's, the floor, ours on its portable path, and the plain one. Each has a name of its own.
fn build(shape: &Shape, project: &Project, release: &Project) -> Vec<PathBuf> {
    let source = format!(
        "fn main() {{ let (mut input, mut output) = crate::stdio::streams(); let n: usize = input.read(); {} }}",
        shape.work
    );
    for (project, name) in [(project, "ours"), (release, "release")] {
        let build = format!("make paste && rustc --edition=2021 -O src/bin/x.rs -o {name}");
        project.write("src/bin/x.rs", &source).shell(&build).passes();
    }
    let mut programs = vec![project.path("ours"), release.path("release"), project.path("floor")];
    if shape.item != NO_INPUT {
        for (name, file) in
            [("portable", "src/io/stdio/mod.rs"), ("plain", "benches/targets/programs/plain_stdio.rs")]
        {
            let module = format!("#[path = \"{}/{file}\"] mod stdio;", env!("CARGO_MANIFEST_DIR"));
            let build = format!("rustc --edition=2021 -O --cfg=chhapak_portable other.rs -o {name}");
            project.write("other.rs", module + &source).shell(&build).passes();
            programs.push(project.path(name));
        }
    }
    programs
}

/// For each round, each program's time. The order is random, so that none always follows the same one.
fn rounds(programs: &[PathBuf], folder: &Path, feed: Feed) -> Vec<Vec<f64>> {
    let mut random = Random::new(1);
    let round = |_| {
        let mut times = vec![0.0; programs.len()];
        for turn in random.permutation(programs.len()).into_iter().map(|place| place - 1) {
            times[turn] = time(&programs[turn], folder, feed);
        }
        times
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(round));
    let output = |program: &PathBuf| fs::read(folder.join(program.file_name().unwrap())).unwrap();
    assert!(
        programs.iter().filter(|it| !it.ends_with("floor")).all(|it| output(it) == output(&programs[OURS]))
    );
    rounds
}

fn ratio(rounds: &[Vec<f64>], above: usize, below: usize) -> f64 {
    median(rounds.iter().map(|times| times[above] / times[below]))
}

fn geometric_mean(figures: &[f64]) -> f64 {
    (figures.iter().map(|figure| figure.ln()).sum::<f64>() / figures.len() as f64).exp()
}

fn generate(Shape { item, count, .. }: &Shape, project: &Project, folder: &Path) {
    let generator = format!(
        "const E9: i128 = 1_000_000_000; const E18: i128 = E9 * E9;
         let (mut random, size, _) = chhapak::random::Random::from_arguments();
         let (_, mut output) = chhapak::stdio::streams();
         output.line(size); for index in 0..size {{ {item}; }} output.put('\\n');"
    );
    let run = format!("make run P=x HELPER=generator ARGS='1 {count}' >'{}/input'", folder.display());
    project.helper("generator", &generator).shell(&run).passes();
}

pub fn shapes() -> Vec<Row> {
    let (project, release) = (Project::new(), on_release());
    project
        .write("floor.rs", include_str!("../../bin/build/programs/floor.rs"))
        .shell("rustc --edition=2021 -O floor.rs")
        .passes();
    let in_memory = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let folder = in_memory.path();
    let on_disk = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (mut rows, mut portable) = (Vec::new(), Vec::new());
    for shape in &SHAPES {
        let programs = build(shape, &project, &release);
        generate(shape, &project, folder);
        let label = |what: &str| format!("{}: {what}", shape.name);
        let from_file = rounds(&programs, folder, Feed::File);
        let from_pipe = rounds(&programs[..=RELEASE], folder, Feed::Pipe);
        rows.extend([
            reported(label("ms"), median(from_file.iter().map(|times| times[OURS]))),
            reported(label("over the floor"), ratio(&from_file, OURS, FLOOR)),
            at_most(label("over the release"), ratio(&from_file, OURS, RELEASE), shape.wanted),
            at_most(label("the same through a pipe"), ratio(&from_pipe, OURS, RELEASE), shape.wanted),
        ]);
        if shape.item != NO_INPUT {
            portable.push(ratio(&from_file, PORTABLE, RELEASE));
            rows.push(reported(label("portable, over the release"), ratio(&from_file, PORTABLE, RELEASE)));
            rows.push(at_most(label("portable, over str::parse"), ratio(&from_file, PORTABLE, PLAIN), 1.0));
        }
        if shape.name == "pairs" {
            fs::copy(folder.join("input"), on_disk.path().join("input")).unwrap();
            let to_disk = rounds(&programs[..=RELEASE], on_disk.path(), Feed::File);
            rows.push(at_most(label("over the release, to a disk"), ratio(&to_disk, OURS, RELEASE), 0.92));
        }
    }
    rows.push(
        at_most("portable, over the release: the mean", geometric_mean(&portable), 1.75).aiming_at(1.35),
    );
    rows
}
