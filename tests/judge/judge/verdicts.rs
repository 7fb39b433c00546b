//! Programs that a real judge treats otherwise than a plain run would, and what a failure tells.

use crate::harness::{ECHO, Outcome, Project, has, peak_megabytes, sweep};

fn on<'a>(project: &'a Project, judge: &str) -> &'a Project {
    project.settings(&format!("judge = '{judge}'"))
}

#[test]
fn untouched_memory_counts_where_the_judge_counts_it() {
    let in_heap = "let mut table = vec![0i64; 20_000 * 20_000]; hint::black_box(&mut table)[5] = 1;";
    let in_static = "static mut TABLE: [i64; 40_000_000] = [0; 40_000_000]; hint::black_box(&raw mut TABLE);";
    for body in sweep([in_heap, in_static]) {
        let project = Project::solving(body);
        project.sample("1", "", "");
        for judge in ["codeforces", "dmoj", "other"] {
            on(&project, judge).make("test").verdicts("x/1 MLE").says("counts what is allocated");
        }
        on(&project, "kattis").make("test").verdicts("x/1 AC");
    }
}

#[test]
fn a_threads_unused_stack_does_not_count() {
    let project = Project::solving(
        "thread::Builder::new().stack_size(1 << 30).spawn(|| print!(\"1\")).unwrap().join().unwrap();",
    );
    project.sample("1", "", "1").make("test").verdicts("x/1 AC");
}

#[test]
fn each_judge_gives_its_own_line_ending() {
    let project = Project::solving(
        "let mut word = String::new(); io::stdin().read_line(&mut word).unwrap(); word.pop(); print!(\"{}\", word.len());",
    );
    project.sample("1", "abc\n", "3").sample("2", "abc\r\n", "3");
    on(&project, "codeforces").make("test").verdicts("x/1 WA, x/2 WA").says("ends them in CRLF");
    on(&project, "kattis").make("test").verdicts("x/1 AC, x/2 AC");
}

#[test]
fn a_call_that_is_too_new_for_the_judge_is_refused_with_its_line() {
    let project = Project::solving("print!(\"{}\", number().isqrt());").with_real_compiler();
    project.sample("1", "17", "4");
    on(&project, "cses").make("test").verdicts("x CE").says("rustc 1.75").says("isqrt").says("x.rs:2");
    let outcome = on(&project, "codeforces").make("copy").passes();
    outcome.says("were not checked; `rustup toolchain install 1.89`");
    project.edit("src/bin/x.rs", "fn nap", "fn isqrt(n: i64) -> i64 { n }\nfn nap");
    on(&project, "cses").make("test").verdicts("x CE");
}

#[test]
fn codechef_and_unknown_judges_take_50_000_bytes() {
    let project = Project::solving(&format!("print!(\"{{}}\", \"{}\".len());", "a".repeat(55_000)));
    project.sample("1", "", "55000");
    for judge in ["codechef", "other"] {
        on(&project, judge).make("copy").fails().says("50000");
    }
    on(&project, "codeforces").make("copy").passes();
}

#[test]
fn a_broken_library_is_named() {
    let project = Project::solving("print!(\"{}\", crate::mine::one());");
    project.write("src/mine.rs", "pub fn one() -> u8 { 1 }").sample("1", "", "1");
    project.make("test").verdicts("x/1 AC");
    project
        .edit("src/mine.rs", "{ 1 }", "{ \"1\" }")
        .make("test")
        .passes()
        .says("kept its stale blocks")
        .says("{ \"1\" }");
    project
        .write("src/bin/y.rs", "fn main() { crate::mine::one(); }")
        .make("test P=y")
        .fails()
        .says("mismatched types");
    project.write("src/mine.rs", "fn (").make("test").fails().says("src/mine.rs");
}

#[test]
fn the_paste_of_a_large_library_is_not_in_the_peak() {
    let project = Project::with_crates();
    project.write("src/bin/x.rs", "fn main() { print!(\"{}\", ac_library::ModInt998244353::new(3).pow(2)) }");
    let outcome = on(project.sample("1", "", "9"), "library-checker").make("test").passes();
    assert!(peak_megabytes(&outcome.stdout) < 6.0, "{}", outcome.stdout);
}

#[test]
fn p_takes_a_pattern_and_knows_the_archive() {
    let project = Project::solving(ECHO);
    for name in ["x", "cf1_a", "cf1_b"] {
        project.write(&format!("src/bin/{name}.rs"), project.read("src/bin/x.rs"));
        project.write(&format!("samples/{name}/1.in"), "1").write(&format!("samples/{name}/1.out"), "1");
    }
    project.make("test P=cf1_*").verdicts("cf1_a/1 AC, cf1_b/1 AC");
    project.make("test P=cf2_*").fails().says("cf2_*");
    project.make("archive P=x").passes();
    project.make("test P=x").fails().says("it was archived").says("archive/src/bin/x.rs");
}

#[test]
fn only_an_answer_that_looks_constructed_gets_a_line_on_checkers() {
    let project = Project::solving(ECHO);
    for (output, answer, is_built) in [
        ("YES\n3 1 2", "YES\n1 2 3", true),
        ("YES\n3", "YES\n2", true),
        ("1 7", "3 5", true),
        ("abba", "baab", true),
        ("0110", "1001", true),
        ("2\n1", "1\n2", true),
        ("5", "6", false),
        ("YES", "NO", false),
        ("1 7", "3 4 1", false),
        ("abc", "ab", false),
    ] {
        let outcome = project.sample("1", output, answer).make("test").verdicts("x/1 WA").lacks("println");
        assert_eq!(outcome.text().contains("`any_answer = true`"), is_built, "{output}");
    }
}

#[test]
fn any_answer_leaves_an_output_unjudged_until_there_is_a_checker() {
    let project = Project::solving(ECHO);
    project.settings("any_answer = true").sample("1", "1", "1").sample("2", "1", "2");
    project.make("test").verdicts("x/1 AC, x/2 ran");
    project.helper("generator", "print!(\"1\")").helper("reference", "print!(\"2\")");
    project.make("stress RUNS=2").passes().says("no checker yet").lacks("agreed");
    project.helper("checker", "process::exit(1)").make("test").verdicts("x/1 WA, x/2 WA");
}

#[test]
fn dmoj_allows_no_threads() {
    let project = Project::solving("thread::spawn(|| print!(\"1\")).join().unwrap();");
    on(project.sample("1", "", "1"), "dmoj").make("test").verdicts("x/1 RE").says("allows no threads");
}

/// Runs the tests on one processor, beside ten busy processes.
pub fn on_a_busy_machine(project: &Project, command: &str) -> Outcome {
    let pin = "taskset -pc $(taskset -pc $$ | sed 's/.*[ ,-]//') $$ >/dev/null";
    let busy = "for _ in $(seq 10); do (while :; do :; done) & busy=\"$busy $!\"; done";
    project.shell(&format!("{pin}; {busy}; make {command}; code=$?; kill $busy; exit $code"))
}

#[test]
fn on_a_busy_machine_only_a_solution_on_a_timer_is_held_to_the_clock() {
    if !has("taskset") {
        return;
    }
    let timer = "let start = time::Instant::now(); while start.elapsed().as_millis() < 650 {}";
    // It stops after 200 ms of user and system time together, since a limit counts both.
    let working = "while fs::read_to_string(\"/proc/self/stat\").unwrap().split(' ').skip(13).take(2)
        .map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>() < 20 {}";
    for (body, verdict) in [(timer, "x/1 TLE"), (working, "x/1 AC")] {
        let project = Project::solving(body);
        project.settings("time_limit_ms = 500").sample("1", "", "").make("test");
        on_a_busy_machine(&project, "test").verdicts(verdict);
    }
}

/// Sums each case, a count and then a row, but for a slip where there are four values.
const SUMS: &str = "use crate::{debug::debug, stdio::streams};
fn main() {
    let (mut input, mut output) = streams();
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        let values: Vec<u64> = input.vec(n);
        debug!(values);
        output.line(values.iter().sum::<u64>() + if n == 4 { SLIP } else { 0 });
    }
}";

#[test]
fn a_failure_shows_its_case_and_what_debug_printed_there() {
    let row = |case: u64| if case == 70 { "4\n11 12 13 14\n".into() } else { format!("2\n{case} 1\n") };
    let sum = |case: u64| format!("{}\n", if case == 70 { 50 } else { case + 1 });
    let project = Project::new();
    project.sample(
        "1",
        format!("100\n{}", String::from_iter((1..=100).map(row))),
        String::from_iter((1..=100).map(sum)),
    );
    for (slip, verdict) in [("1", "x/1 WA"), ("values[4]", "x/1 RE")] {
        let outcome =
            project.write("src/bin/x.rs", SUMS.replace("SLIP", slip)).make("test").verdicts(verdict);
        outcome
            .says("case      140 | 4\n")
            .says("141 | 11 12 13 14\n")
            .says("values = [11, 12, 13, 14]")
            .lacks("[69, 1]");
    }
}

#[test]
fn a_dialogue_with_no_interactor_is_fed_its_transcript() {
    let run = |body: &str| {
        let project = Project::solving(body);
        project.settings("interactive = true\ntime_limit_ms = 500");
        project
            .write("samples/x/transcript1.input.txt", "3\n<\n")
            .write("samples/x/transcript1.output.txt", "? 2\n! 1\n");
        project.make("test")
    };
    run(r#"number(); println!("? 2"); line(); println!("! 1");"#)
        .verdicts("x/transcript1 ran")
        .says("interactor.rs");
    let buffered = r#"let mut out = io::BufWriter::new(io::stdout());
        number(); writeln!(out, "? 2"); FLUSH line(); writeln!(out, "! 1");"#;
    run(&buffered.replace("FLUSH", "")).verdicts("x/transcript1 TLE").says("flush");
    run(&buffered.replace("FLUSH", "out.flush();")).verdicts("x/transcript1 ran");
    run(r#"number(); for _ in 0..5 { println!("? 3"); line(); }"#).verdicts("x/transcript1 ran");
    run(r#"let n = number() as usize; println!("{}", [1, 2][n]);"#).verdicts("x/transcript1 RE");
    run("number(); loop { hint::black_box(0); }").verdicts("x/transcript1 TLE");
}
