//! How fast the solutions and the snippets run.

use crate::harness::Project;
use crate::measure::{
    Entry, LEVEL, RELEASE, Row, SOLUTIONS, at_least, at_most, bench, git, on_release, race, reported,
};

struct Wanted {
    /// The most time over the floor's, on uniform and on mixed input.
    most_floors: Option<[f64; 2]>,
    /// The release's time over ours.
    least_gain: f64,
    aim: Option<f64>,
}

const NO_SLOWER: Wanted = Wanted { most_floors: None, least_gain: LEVEL, aim: None };

/// In the order of `SOLUTIONS`.
const WANTED: [Wanted; 4] = [
    Wanted { most_floors: Some([2.2, 2.8]), ..NO_SLOWER },
    Wanted { most_floors: Some([2.0, 2.0]), ..NO_SLOWER },
    Wanted { least_gain: 1.01, aim: Some(1.09), ..NO_SLOWER },
    NO_SLOWER,
];

pub fn solutions() -> Vec<Row> {
    let mut rows = Vec::new();
    for (problem, Wanted { most_floors, least_gain, aim }) in SOLUTIONS.into_iter().zip(WANTED) {
        let project = Project::with_shipped(problem);
        let old = git(&format!("show {RELEASE}:src/bin/{problem}.rs"));
        project.shell(&format!("{old} >old.rs && rustc --edition=2021 -O old.rs")).passes();
        let inputs = bench(&project, "PEER=old");
        if problem == "machhli_chhapak" {
            rows.extend(other_statements(&project));
        }
        assert_eq!(inputs.len(), 2);
        for (index, [solution, floor, reference, old]) in inputs.into_iter().enumerate() {
            let label = |what: &str| format!("{problem}, {}: {what}", ["uniform", "mixed"][index]);
            let over_floor = reported(label("solution / floor"), solution.over_floor);
            rows.extend([
                reported(label("ms"), solution.milliseconds),
                reported(label("the floor's ms"), floor.milliseconds),
                Row { target: most_floors.map(|most| 0.0..=most[index]), ..over_floor },
                reported(label("reference / solution"), reference.over_solution),
                Row { aim, ..at_least(label("release / solution"), old.over_solution, least_gain) },
                at_most(label("peak MB"), solution.megabytes, 8.0),
            ]);
        }
    }
    rows
}

fn other_statements(project: &Project) -> Vec<Row> {
    const INPUTS: [&str; 5] =
        ["500000 uniform 1", "500000 uniform 5", "500000 uniform 10", "5000 uniform 1000", "500000 mixed"];
    let lines = format!("bench = {:?}", INPUTS.map(|input| format!("1 {input}")));
    let entries = bench(project.write("samples/machhli_chhapak/problem.toml", lines), "PEER=old");
    let row = |(input, [_, _, _, old]): (&str, [Entry; 4])| {
        at_least(format!("machhli_chhapak, {input}: release / solution"), old.over_solution, LEVEL)
    };
    INPUTS.into_iter().zip(entries).map(row).collect()
}

pub fn scaling() -> Vec<Row> {
    let scale = |problem: &str| {
        let (project, lines) =
            (Project::with_shipped(problem), "bench = ['1 500000 uniform 3', '1 5000000 uniform 3']");
        let [[small], [large]] =
            bench(project.write(&format!("samples/{problem}/problem.toml"), lines), "")[..]
        else {
            panic!("expected two inputs")
        };
        [
            at_most(
                format!("{problem}: time for ten times the queries"),
                large.milliseconds / small.milliseconds,
                13.0,
            ),
            at_most(format!("{problem}: peak MB for those"), large.megabytes, 8.0),
        ]
    };
    SOLUTIONS.into_iter().flat_map(scale).collect()
}

/// The same program on proconio and ported to `input`.
pub fn macros() -> Vec<Row> {
    let gain = |body: &str| {
        let project = Project::new();
        let original = format!("use proconio::{{fastout, input}};\n#[fastout]\nfn main() {{ {body} }}\n");
        let ported = original.replace("use proconio::{fastout, ", "use crate::input::{");
        project.write("src/bin/x.rs", ported.replace("#[fastout]", "use crate::printing::{print, println};"));
        project.write("samples/x/reference.rs", original).settings("bench = ['1 2000000']").helper(
            "generator",
            "let (mut random, size, _) = chhapak::random::Random::from_arguments();
             chhapak::writer::Writer::stdout().line(size).join((0..size).map(|_| random.bits() as u32), ' ').put('\\n');",
        );
        project.make("paste").passes();
        let [_, _, reference] = bench(&project, "")[0];
        reference.over_solution
    };
    let reading = r#"input! { values: [u32] } println!("{}", values.iter().fold(0, |a, b| a ^ b));"#;
    let printing = r#"input! { n: u64 } for i in 0..n { println!("{}", i * 2003); }"#;
    vec![
        at_least("2,000,000 u32: proconio's input! / ours", gain(reading), 2.0),
        at_least("2,000,000 lines: #[fastout] / our println!", gain(printing), 1.0),
    ]
}

pub fn factorize() -> Vec<Row> {
    let project = Project::solving(
        "for _ in 0..1000 { print!(\"{} \", crate::primes::factorize(number() as u64)[0].0) }",
    );
    let manifest = project.read("Cargo.toml")
        + "\ndependencies.num-prime = { version = '0.7', default-features = false }";
    project.write("Cargo.toml", manifest).saved_at("Cargo.toml", 0).settings("bench = ['1 1000']");
    project.helper(
        "reference",
        "for _ in 0..1000 { print!(\"{} \", num_prime::nt_funcs::factorize64(number() as u64).keys().next().unwrap()) }",
    );
    project.helper(
        "generator",
        "let (mut random, size, _) = chhapak::random::Random::from_arguments();
         let mut prime = || loop { let n = random.range(1 << 29..=1 << 30); if num_prime::nt_funcs::is_prime64(n) { break n } };
         for _ in 0..size { println!(\"{}\", prime() * prime()) }",
    );
    let [solution, _, reference] = bench(&project, "")[0];
    vec![
        at_least("1,000 products of 30-bit primes: num-prime / factorize", reference.over_solution, 3.0),
        reported("ms for those", solution.milliseconds),
    ]
}

/// The sieve and the product of matrices, beside the release's.
pub fn maths() -> Vec<Row> {
    let measure = |body: &str| {
        let projects = [Project::new(), on_release()];
        for project in &projects {
            project.write("src/bin/x.rs", format!("fn main() {{ {body} }}"));
            project.shell("make paste && rustc --edition=2021 -O src/bin/x.rs").passes();
        }
        race(9, [(&projects[0], "./x"), (&projects[1], "./x")])
    };
    let sieve = measure("assert_eq!(crate::primes::sieve(500_000_000).len(), 26_355_867);");
    let product = measure(
        "let entry = |row: usize, column| crate::modular::Mod::<998_244_353>::from(row + 2).pow(column as u64);
         let matrix = crate::matrix::Matrix::from_fn(1024, 1024, entry);
         std::hint::black_box(&matrix * &matrix);",
    );
    vec![
        at_most("sieve(500,000,000) / the release's", sieve.ratio, 1.2),
        at_most("peak MB for that, of which the result has 201", sieve.megabytes, 215.0),
        at_most("a product of side 1024 / the release's", product.ratio, 1.2),
    ]
}
