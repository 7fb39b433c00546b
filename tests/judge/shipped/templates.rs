//! The templates, as contestants fill them in.

use crate::harness::Project;

const SOLUTION: &str = "src/bin/x.rs";

/// A new problem, with `main`'s body replaced and some items before it.
fn filled_in(judge: &str, items: &str, body: &str) -> Project {
    let project = Project::new();
    project.make(&format!("new P=x JUDGE={judge}")).passes();
    let text = project.read(SOLUTION);
    let (head, rest) = text.split_once("fn main() {\n").unwrap();
    let tail = rest.split_once("\n}\n").unwrap().1;
    project.write(SOLUTION, format!("{head}{items}\nfn main() {{\n{body}\n}}\n{tail}"));
    project
}

const OPEN: &str = "let (mut input, mut output) = streams();";

#[test]
fn exit_println_new_handles_and_threads_lose_nothing() {
    let project = filled_in(
        "codeforces",
        "fn solve(input: &mut Input, output: &mut Output) { output.line(input.read::<u8>()); }
         fn again() { let (mut input, mut output) = streams(); solve(&mut input, &mut output); }",
        &format!(
            r#"{OPEN}
            for n in input.array::<u8, 2>() {{ if n == 0 {{ println!("-1"); continue; }} output.line(n); }}
            again();
            again();
            let work = move || {{ solve(&mut input, &mut output); output.line(-2); std::process::exit(0) }};
            std::thread::Builder::new().stack_size(1 << 26).spawn(work).unwrap().join().unwrap();"#
        ),
    );
    project.sample("1", "5 0 1 2 3", "5\n-1\n1\n2\n3\n-2\n").make("test").verdicts("x/1 AC");
    // The imports that it does not use earn no warning under a failure.
    project.sample("1", "5 0 1 2 3", "0").make("test").verdicts("x/1 WA").lacks("warning");
}

#[test]
fn every_module_and_block_prints_in_order() {
    let project = filled_in(
        "codeforces",
        r#"macro_rules! say { ($n:expr) => { print!("{} ", $n) } }
        mod plain { pub fn two() { println!("2") } pub mod inner { pub fn three() { say!(3) } } }
        mod open { use super::*; pub fn four() { println!("4"); say!(5) } }"#,
        &format!(
            "{OPEN} output.line(input.index());
             plain::two(); output.put('|'); plain::inner::three(); output.put('|'); open::four();
             output.put('|'); crate::answers::yes(); output.line(7);"
        ),
    );
    project.write("src/answers.rs", r#"pub fn yes() { println!("yes") }"#).sample(
        "1",
        "2",
        "1\n2\n|3 |4\n5 |yes\n7\n",
    );
    project.make("test P=x").verdicts("x/1 AC").says("gave each module our printing");
    project.make("test P=x").verdicts("x/1 AC").lacks("gave each module");
    project.make("copy P=x").passes();

    project.edit(SOLUTION, r#"crate::printing::println!("yes")"#, r#"println!("yes")"#);
    project.make("test P=x").verdicts("x/1 AC").says("this uses the standard stdout");
}

#[test]
fn the_usual_collections_are_imported_and_may_be_imported_again() {
    for judge in ["codeforces", "atcoder"] {
        let body = "let _: (HashMap<u8, u8>, VecDeque<u8>, BinaryHeap<Reverse<u8>>) = Default::default();";
        let project = filled_in(judge, "use std::collections::HashMap;", body);
        project.sample("1", "", "").make("test").verdicts("x/1 AC");
    }
}

#[test]
fn println_is_refused_where_the_judge_reads_a_file() {
    let project = filled_in("codeforces", "", r#"if false { println!("-1") }"#);
    project.settings("output_file = 'x.out'").sample("1", "", "");
    project
        .make("test")
        .verdicts("x CE")
        .says("x.rs:14: `println!` writes to stdout, but the judge reads x.out");
}

#[test]
fn a_second_reader_of_stdin_is_refused_with_both_lines() {
    let body = format!(
        "{OPEN} let (n, mut line): (u8, _) = (input.read(), String::new());
         std::io::stdin().read_line(&mut line).unwrap(); output.line((n, line));"
    );
    let outcome = filled_in("codeforces", "", &body).sample("1", "1\nab\n", "1 ab").make("test");
    outcome.verdicts("x CE").says(
        "x.rs:15: this reads the standard stdin, which misses what our reader on line 14 has read ahead",
    );
}

#[test]
fn atcoders_template_loses_nothing_and_says_what_is_faster() {
    let body = r#"input! { n: u32 } for _ in 0..n { println!("1"); two(); } std::process::exit(0);"#;
    let project = filled_in("atcoder", r#"fn two() { println!("2") }"#, body);
    project.sample("1", "2", "1\n2\n1\n2").make("test").verdicts("x/1 AC").lacks("hint");
    project.settings("judge = 'atcoder'\ntime_limit_ms = 60000").sample(
        "1",
        "300000",
        "1\n2\n".repeat(300_000),
    );
    project.make("test").verdicts("x/1 AC").says("use crate::printing::{print, println};");
    project.edit(SOLUTION, "use proconio::input;", "use proconio::input; use crate::printing::println;");
    project.make("test").verdicts("x/1 AC").lacks("hint");
}

#[test]
fn forty_kilobytes_of_own_code_fit_codeforces_without_the_vector_block() {
    let padding =
        String::from_iter((0..1019).map(|index| format!("#[allow(unused)] const C{index:04}: u8 = 100;\n")));
    let body = format!(r#"{OPEN} let n = input.read(); output.line(input.vec::<i64>(n)).line("end");"#);
    let project = filled_in("codeforces", &padding, &body);
    assert!(project.read(SOLUTION).find("// Pasted from").unwrap() > 40 << 10);
    project.sample("1", "3 1 -2 30", "1 -2 30\nend");
    project.make("copy").passes().says("goes without vector_io to fit codeforces's limit");
    project.make("test").verdicts("x/1 AC").says("goes without vector_io");
    project.make("test").verdicts("x/1 AC").lacks("trimmed");
    project.edit(SOLUTION, &padding, "").make("test P=x").verdicts("x/1 AC").lacks("goes without");
    assert!(project.read(SOLUTION).contains("mod vector_io"));
}

#[test]
fn the_smallest_engine_reads_and_writes_as_std_does() {
    let project = Project::new();
    let main = r#"fn main() { let (mut input, mut output) = stdio::streams();
        while !input.is_done() {
            let (a, b, c, x): (i64, u64, i128, f64) = input.read();
            output.line((a, b, c, stdio::Fixed(x, 3))).bytes(input.word()).put('\n');
        } }"#;
    let random = &mut crate::random::Random::new(1);
    let (mut input, mut expected) = (String::new(), String::new());
    for shift in (0..64).cycle().take(5000) {
        let (a, b) = (random.bits() as i64 >> shift, random.bits() >> shift);
        let (c, x) = (i128::from(a) * i128::from(b), random.range(-999..=999) as f64 / 8.0);
        input += &format!("{a}  {b}\t{c} {x}\r\nw{shift}\n");
        expected += &format!("{a} {b} {c} {x:.3}\nw{shift}\n");
    }
    project.copy("src/io/stdio").write("src/io/main.rs", format!("mod stdio; {main}")).write("input", input);
    let run =
        "rustc --edition=2021 --cfg=chhapak_portable --cfg=chhapak_small src/io/main.rs && ./main <input";
    assert!(project.shell(run).passes().stdout == expected);
}
