//! Our reader and writer beside the standard streams. The oracle is the same program with the standard
//! `println!` for each of our writes.

use crate::harness::{Outcome, Project, sweep};
use crate::random::Random;

const SOLUTION: &str = "src/bin/x.rs";
const SLOWER: &str = "so our writes go through `stdout()`";
const IMPORTS: &str = "#![allow(unused)] use std::io::{BufWriter, Write, stdin, stdout};";
const OUR_IMPORTS: &str = "use crate::printing::{print, println};";

/// Ways to write the line `$`, each with its twin. `held` is a `BufWriter` that lasts as long as `main`.
const OUR_WRITES: [[&str; 2]; 5] = [
    ["println!(\"{}\", $);", "println!(\"{}\", $);"],
    ["print!(\"{}\", $); println!();", "print!(\"{}\", $); println!();"],
    ["crate::stdio::streams().1.line($);", "println!(\"{}\", $);"],
    ["crate::writer::Writer::new(stdout().lock()).line($);", "println!(\"{}\", $);"],
    ["for _ in 0..3000 { println!(\"{}\", $); }", "for _ in 0..3000 { println!(\"{}\", $); }"],
];
const STANDARD_WRITES: [&str; 6] = [
    "std::println!(\"{}\", $);",
    "writeln!(stdout().lock(), \"{}\", $).unwrap();",
    "writeln!(BufWriter::new(stdout()), \"{}\", $).unwrap();",
    "print!(\"{}\", $); stdout().flush().unwrap(); println!();",
    "stdout().write_all(b\"part \").unwrap(); println!(\"{}\", $);",
    "for _ in 0..3000 { held.write_all(format!(\"{}\\n\", $).as_bytes()).unwrap(); }",
];
const OUR_READS: [&str; 2] = ["crate::stdio::streams().0.read::<u32>()", "crate::input::read_value!(u32)"];
const STANDARD_READS: [&str; 2] = [
    "stdin().lines().next().unwrap().unwrap().trim().parse::<u32>().unwrap()",
    "{ let mut line = String::new(); stdin().read_line(&mut line).unwrap(); line.trim().parse::<u32>().unwrap() }",
];

/// Holds the solution to the lines of its input file, and answers each `?` with a number.
const INTERACTOR: &str = r#"for (index, expected) in fs::read_to_string(argument(1)).unwrap().lines().enumerate() {
        if io::stdin().lines().next().is_none_or(|line| line.unwrap() != expected) { eprintln!("line {index}"); process::exit(1) }
        if expected == "?" { println!("7") }
    }"#;

#[derive(Clone, Copy, Debug)]
struct Mix {
    is_live: bool,
    writes_standard: bool,
    reads_standard: bool,
    reads_ours: bool,
}

/// Statements, each with its twin.
fn statements(mix: Mix, random: &mut Random) -> Vec<[String; 2]> {
    let mut statements = Vec::new();
    let write = |pair: [&str; 2], value: &str| pair.map(|code| code.replace('$', value));
    for step in 0..4 {
        statements.push(write(*random.choose(&OUR_WRITES), &step.to_string()));
        if mix.writes_standard {
            statements.push(write([*random.choose(&STANDARD_WRITES); 2], "\"std\""));
        }
        let is_standard = mix.reads_standard && (!mix.reads_ours || step % 2 == 1);
        let read = random.choose(if is_standard { &STANDARD_READS } else { &OUR_READS });
        let prompts = write(*random.choose(&OUR_WRITES[..4]), "\"?\"");
        let echo =
            |prompt: &str, read: &str| format!("{prompt} let n = {read}; println!(\"{{}}\", n + {step});");
        statements.push([echo(&prompts[0], read), echo(&prompts[1], STANDARD_READS[0])]);
    }
    statements
}

fn check(mix: Mix, seed: u64) {
    let random = &mut Random::new(seed);
    let (mut main, mut library, mut twin) = (String::new(), String::from(IMPORTS), String::new());
    for (index, [ours, standard]) in statements(mix, random).into_iter().enumerate() {
        twin += &standard;
        if ours.contains("held") || random.range(0..=1) == 0 {
            main += &format!("{ours}\n");
        } else {
            library += &format!("pub fn step{index}() {{ {ours} }}\n");
            main += &format!("crate::mine::step{index}();\n");
        }
    }
    let held = if mix.writes_standard { "let mut held = BufWriter::new(stdout());" } else { "" };
    let project = Project::new();
    project.write("twin.rs", format!("{IMPORTS} fn main() {{ {held} {twin} }}"));
    let expected = project.shell("rustc --edition=2021 twin.rs && yes 7 | ./twin").passes().stdout;
    project.write("src/mine.rs", library + "pub fn unreached() { std::println!(); stdin().lines(); }");
    project.write(SOLUTION, format!("{IMPORTS} {OUR_IMPORTS} fn main() {{ {held}\n{main}}}"));
    if mix.is_live {
        project.helper("interactor", INTERACTOR).write("samples/x/1.in", expected);
    } else {
        project.sample("1", "7\n".repeat(4), expected);
    }
    let outcome = project.make("test P=x");
    if mix.reads_standard && mix.reads_ours {
        // The second step's read is the first standard one, and the first step's is ours.
        let per_step = 2 + usize::from(mix.writes_standard);
        let outcome =
            outcome.verdicts("x CE").says("this reads the standard stdin").says("our reader on line");
        let mut lines = [2, 4].map(|step| format!("x.rs:{}: ", 1 + step * per_step)).into_iter();
        assert!(lines.any(|line| outcome.text().contains(&line)), "{}", outcome.text());
    } else if mix.writes_standard || mix.reads_standard && mix.is_live {
        outcome.verdicts("x/1 AC").says(SLOWER).lacks("spacing");
    } else {
        outcome.verdicts("x/1 AC").lacks(SLOWER).lacks("spacing");
    }
}

#[test]
fn random_programs_print_what_their_twins_do_or_are_refused() {
    let mut seed = 0;
    for (reads_standard, reads_ours) in sweep([(true, false), (false, true), (true, true)]) {
        for (is_live, writes_standard) in sweep([(true, true), (true, false), (false, true), (false, false)])
        {
            seed += 1;
            check(Mix { is_live, writes_standard, reads_standard, reads_ours }, seed);
        }
    }
}

/// `body` starts on line 2.
fn solving(body: &str) -> Project {
    let project = Project::new();
    project.write(SOLUTION, format!("{IMPORTS} {OUR_IMPORTS} fn main() {{\n{body}\n}}"));
    project
}

fn prints(project: &Project, input: &str, expected: &str) -> Outcome {
    project.sample("1", input, expected).make("test P=x").verdicts("x/1 AC")
}

#[test]
fn proconio_keeps_our_println_fast_but_in_a_dialogue() {
    for judge in ["codeforces", "atcoder"] {
        let project = solving("println!(\"?\");\nproconio::input! { n: u8 } println!(\"{}\", n);");
        prints(project.settings(&format!("judge = '{judge}'")), "7", "?\n7").lacks(SLOWER);
        project.edit(SOLUTION, "input! { n", "input_interactive! { n").helper("interactor", INTERACTOR);
        prints(&project, "?\n7", "").says("x.rs:3: this reads the standard stdin in a dialogue");
    }
}

#[test]
fn a_librarys_own_println_macro_keeps_the_order() {
    let project = solving("println!(\"1\"); crate::mine::say(); println!(\"4\");");
    let own = "mod quiet { macro_rules! println { () => {} } }";
    project.write("src/mine.rs", format!("{own} pub fn say() {{ print!(\"2 \"); println!(\"3\"); }}"));
    prints(&project, "", "1\n2 3\n4").says("x.rs:2: this uses the standard stdout");
}

#[test]
fn the_standard_streams_as_sources_and_sinks_are_no_second_route() {
    let project = solving(
        "use crate::{reader::Reader, writer::Writer};
         let first: u8 = Reader::new(std::io::BufReader::new(stdin().lock())).read();
         let second: u8 = crate::input::read_value!(u8);
         println!(\"{}\", first);
         let mut output = Writer::new(BufWriter::new(stdout().lock()));
         output.line(second);",
    );
    prints(&project, "1 2", "1\n2").lacks(SLOWER);
    let boxed = "let source: Box<dyn std::io::Read + Send> = Box::new(stdin());
        println!(\"{}\", crate::reader::Reader::new(source).read::<u8>());";
    prints(&solving(boxed), "3", "3");
}

#[test]
fn a_descriptor_is_a_route_too_and_a_copy_keeps_the_order() {
    let project = solving(
        "println!(\"1\");
         let mut raw: std::fs::File = unsafe { std::os::fd::FromRawFd::from_raw_fd(1) };
         raw.write_all(b\"2\\n\").unwrap(); std::mem::forget(raw);",
    );
    prints(&project, "", "1\n2").says("x.rs:3: this uses the standard stdout");
    project.make("copy").passes().lacks("left whole");
    project.edit(SOLUTION, "\nmod stdio {", "\nmod stdio { // mine");
    project.make("test P=x").verdicts("x CE").says("x.rs:3: ").says("RESET=1");
}
