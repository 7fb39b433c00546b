//! The pasted snippets in whole programs: one buffer a stream, and no output lost however it ends.

use crate::harness::{Outcome, Project};

/// Builds a program alone, with the blocks for `input` and `block_divide`.
fn build(source: &str) -> Project {
    let project = Project::new();
    let blocks = project.make("snippet S=input,block_divide,printing,stdio,writer").passes().stdout;
    project
        .write("main.rs", format!("{source}{blocks}"))
        .shell("rustc --edition=2021 -O -Dwarnings main.rs")
        .passes();
    project
}

fn run(project: &Project, arguments: &str, input: &str) -> Outcome {
    project.write("input", input).shell(&format!("./main {arguments} <input"))
}

#[test]
fn output_survives_every_ending() {
    let project = build(
        r#"use crate::{reader::Reader, writer::Writer};
        fn work() {
            let (mut output, mut file) = (Writer::stdout(), Writer::create("file"));
            output.line("kept");
            file.line("kept");
            match std::env::args().nth(1).unwrap().as_str() {
                "forget" => std::mem::forget(output),
                "exit" => std::process::exit(0),
                "panic" => panic!("lost"),
                "index" => _ = Reader::stdin().index(),
                "byte" => _ = crate::input::read_value!([u8; 2]),
                "count" => _ = Reader::stdin().vec::<u64>(usize::MAX),
                "zero" => _ = crate::modular::Mod::<7>::new(14).inverse(),
                "block" => crate::block_divide::divide_block::<7>(&mut [1; 64], &std::array::from_fn::<_, 64, _>(|i| 6 + (i == 40) as u32)),
                _ => {}
            }
        }
        fn main() {
            if std::env::args().len() > 2 { std::thread::spawn(work).join().unwrap() } else { work() }
        }"#,
    );
    for thread in ["", "thread"] {
        for (ending, message) in [
            ("return", ""),
            ("forget", ""),
            ("exit", ""),
            ("panic", "lost"),
            ("index", "line 1: expected a 1-based index in 1..="),
            ("byte", "line 2: expected u8 in 0..=255, found \"256\""),
            ("count", "found the end of input"),
            ("zero", "division by zero modulo 7"),
            ("block", "division by zero modulo 7"),
        ] {
            let outcome = run(&project, &format!("{ending} {thread}"), "0\n256\n").says(message);
            assert!(ending == "panic" || outcome.stderr.lines().count() <= 1, "{}", outcome.stderr);
            let outcome = if message.is_empty() { outcome.passes() } else { outcome.fails() };
            assert_eq!(outcome.stdout, "kept\n", "{ending} {thread}");
            assert!(project.read("file") == "kept\n", "{ending} {thread}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_during_the_exit_is_no_panic() {
    let project = build(
        r#"use crate::{printing::println, writer::Writer};
        thread_local!(static OUTPUT: std::cell::RefCell<Writer> = Writer::stdout().into());
        fn main() {
            let asked = |word| std::env::args().any(|argument| argument == word);
            if asked("print") { println!("kept") } else { OUTPUT.with_borrow_mut(|output| _ = output.line("kept")) }
            if asked("exit") { std::process::exit(0) }
        }"#,
    );
    for arguments in ["print", "print exit", "local", "local exit"] {
        assert_eq!(run(&project, arguments, "").passes().text(), "kept\n");
        run(&project, &format!("{arguments} >/dev/full"), "")
            .fails()
            .says("cannot write the output")
            .lacks("panicked");
        let (_, closed) = std::io::pipe().unwrap();
        let mut program = std::process::Command::new(project.path("main"));
        let output = program.args(arguments.split(' ')).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn every_way_in_and_out_keeps_one_order() {
    let project = build(
        r#"use crate::{input::{input, read_value}, printing::println};
        use crate::{reader::Reader, writer::Writer};
        fn main() {
            let (mut reader, mut writer) = (Reader::stdin(), Writer::stdout());
            for turn in 0..10_000 {
                writer.line(reader.read::<u32>());
                input! { n: u32 }
                println!("{n}");
                if turn % 500 == 0 {
                    std::thread::spawn(|| _ = Writer::stdout().line(read_value!(u32))).join().unwrap();
                } else {
                    writer.line(Reader::stdin().read::<u32>());
                }
            }
            assert!(reader.is_done());
        }"#,
    );
    let numbers = String::from_iter((0..30_000).map(|number| format!("{}\n", number * 99_991u32)));
    assert!(run(&project, "", &numbers).passes().stdout == numbers);
}

#[test]
fn the_buffered_macros_print_what_the_standard_ones_do() {
    let program = r#"
        struct Noisy;
        impl std::fmt::Display for Noisy {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                print!("inside ");
                formatter.write_str("noisy")
            }
        }
        fn main() {
            print!("{{short}} ");
            println!();
            println!("a constant line that is a good deal longer than sixty-four bytes, so to speak");
            println!("{} {}", &i64::MIN, u64::MAX);
            println!("{} {}", "text", -1i32);
            print!("{} ", 7usize);
            println!("{}", Noisy);
            for width in 0..20_000 {
                println!("{}", width as isize - 9);
                println!("{:>1$} {Noisy} {width:#x}", "é", width % 40);
                println!("end");
            }
        }"#;
    let [ours, standard] = ["use crate::printing::{print, println};", ""]
        .map(|import| run(&build(&format!("{import}{program}")), "", "").passes().stdout);
    assert!(ours == standard);
}

#[test]
fn a_modulus_that_is_no_small_prime_does_not_compile() {
    for modulus in [1, 1_000_000_008, 2_147_483_647u32] {
        let project =
            Project::solving(&format!(r#"print!("{{}}", crate::modular::Mod::<{modulus}>::new(1));"#));
        project.make("paste").passes();
        project
            .make("test")
            .verdicts("x CE")
            .says("P must be a prime below 2^30; for another, use ac_library");
    }
}

#[test]
fn a_solution_for_atcoder_is_ported_by_two_edits() {
    let project = Project::new();
    project.settings("judge = 'atcoder'").sample(
        "1",
        "2 1 2 2 3 ab 7 8 9",
        "[(0, 1), (1, 2)] ['b', 'a'] 7\n8,9,\n",
    );
    project.write(
        "src/bin/x.rs",
        r#"use proconio::marker::{Chars, Usize1};
        use proconio::{fastout, input, input_interactive, is_stdin_empty, read_value};

        #[fastout]
        fn main() {
            input! { n: usize, edges: [(Usize1, Usize1); n], mut word: Chars, }
            word.reverse();
            println!("{edges:?} {:?} {}", word, read_value!(u8));
            while !is_stdin_empty() {
                input_interactive! { value: i64 }
                print!("{value},");
            }
            println!();
        }
        "#,
    );
    project.make("test").verdicts("x/1 AC").lacks("note");
    project.edit("src/bin/x.rs", "use proconio::", "use crate::input::");
    project
        .edit("src/bin/x.rs", "{fastout, ", "{")
        .edit("src/bin/x.rs", "#[fastout]", "use crate::printing::{print, println};")
        .settings("judge = 'codeforces'");
    project.shell("make snippet S=input >>src/bin/x.rs && make test").verdicts("x/1 AC").lacks("note");
}

#[test]
fn a_failure_is_one_line_after_the_output_so_far() {
    let project = build(
        r#"fn work() {
            let (mut input, mut output) = crate::stdio::streams();
            output.line("kept");
            match std::env::args().nth(1).unwrap().as_str() {
                "panic" => panic!("lost"),
                "count" => _ = input.vec::<u64>(usize::MAX),
                "zero" => _ = output.line(input.read::<crate::modular::Mod<7>>().inverse()),
                "files" => _ = crate::stdio::files("nowhere", "file"),
                _ => {}
            }
        }
        fn main() {
            if std::env::args().len() > 2 { std::thread::spawn(work).join().unwrap() } else { work() }
        }"#,
    );
    for thread in ["", "thread"] {
        assert_eq!(run(&project, &format!("return {thread}"), "").passes().text(), "kept\n");
        assert_eq!(run(&project, &format!("panic {thread}"), "").fails().stdout, "kept\n");
        for (ending, message) in [
            ("count", "line 2: expected u64 in 0..=18446744073709551615, found the end of input"),
            ("zero", "main.rs:7:82: division by zero modulo 7"),
            ("files", "nowhere: No such file or directory (os error 2)"),
        ] {
            let outcome = run(&project, &format!("{ending} {thread} <input; echo $?; :"), "14\n");
            assert_eq!((&outcome.stdout[..], outcome.stderr.trim_end()), ("kept\n1\n", message));
        }
    }
    assert!(!project.path("file").exists());
}

#[test]
fn a_lock_on_stdout_that_another_thread_holds_stops_neither_reading_nor_ending() {
    let project = build(
        r#"use std::io::{BufWriter, Write, stdout};
        fn main() {
            let mut output = BufWriter::new(stdout().lock());
            let n = std::thread::spawn(|| crate::input::read_value!(u32)).join().unwrap();
            writeln!(output, "{n}").unwrap();
            drop(output);
            let (locked, heard) = std::sync::mpsc::channel();
            std::thread::spawn(move || {
                let _held = stdout().lock();
                locked.send(()).unwrap();
                loop { std::thread::park() }
            });
            heard.recv().unwrap();
        }"#,
    );
    assert_eq!(run(&project, "", "42").passes().stdout, "42\n");
}

/// Runs `work(0)` and `work(1)` at the same time.
const TWO_THREADS: &str = "fn main() {
    let start = std::sync::Barrier::new(2);
    std::thread::scope(|scope| for thread in 0..2 {
        let start = &start;
        scope.spawn(move || { start.wait(); work(thread) });
    });
}";

#[test]
fn threads_that_write_at_once_lose_nothing_and_tear_no_println() {
    for work in [
        r#"for i in 0..200_000 { crate::printing::println!("{thread} {i}") }"#,
        r#"let mut output = crate::writer::Writer::stdout();
           for i in 0..200_000 { output.put(format!("{thread} {i}\n")); }
           std::mem::forget(output);"#,
        r#"let mut output = crate::writer::Writer::stdout();
           for i in 0..200_000 {
               if thread == 0 { crate::printing::println!("0 {i}") } else { output.put(format!("1 {i}\n")); }
           }"#,
    ] {
        let project = build(&format!("{TWO_THREADS} fn work(thread: u8) {{ {work} }}"));
        let text = run(&project, "", "").passes().stdout;
        assert_eq!(text.lines().count(), 400_000);
        for thread in ["0 ", "1 "] {
            let numbers = text.lines().filter_map(|line| line.strip_prefix(thread)?.parse::<u32>().ok());
            assert!(numbers.eq(0..200_000));
        }
    }
}

#[test]
fn threads_that_read_at_once_get_each_token_once_or_a_failure() {
    let project = build(&format!(
        r#"{TWO_THREADS} fn work(_: u8) {{
            let mut input = crate::reader::Reader::stdin();
            println!("{{}}", (0..1_000_000).map(|_| input.read::<u64>()).sum::<u64>());
        }}"#
    ));
    project.shell("seq 2000000 >input").passes();
    for _ in 0..5 {
        let outcome = project.shell("./main <input");
        if outcome.stderr.is_empty() {
            let total: u64 = outcome.passes().stdout.lines().map(|sum| sum.parse::<u64>().unwrap()).sum();
            assert_eq!(total, 2_000_000 * 2_000_001 / 2);
        } else {
            outcome.fails().says("two threads read the input at the same time");
        }
    }
}

#[test]
fn the_porting_steps_hold_with_fastout_twice_on_a_method_and_in_a_submodule() {
    let original = r#"use proconio::{fastout, input};
        struct Solver;
        impl Solver {
            #[fastout]
            fn solve(&self) { input! { n: u8 } println!("{n}"); }
        }
        mod second {
            use proconio::{fastout, input};
            #[fastout]
            pub fn solve() { input! { n: u8 } println!("{}", 2 * n); }
        }
        #[fastout]
        fn main() { Solver.solve(); second::solve(); }"#;
    let project = Project::new();
    project
        .settings("judge = 'atcoder'")
        .sample("1", "1 2", "1\n4")
        .write("src/bin/x.rs", original)
        .make("test")
        .verdicts("x/1 AC");
    for import in ["use crate::input::input;", "use crate::proconio::input;"] {
        let imports = format!("{import} use crate::printing::{{print, println}};");
        let ported = original.replace("#[fastout]", "").replace("use proconio::{fastout, input};", &imports);
        project.settings("").write("src/bin/x.rs", ported).make("test").verdicts("x/1 AC");
    }
}

#[test]
fn every_sink_on_stdout_is_sent_on_exit_and_outlasts_another_sinks_failure() {
    let project = build(
        r#"use crate::{printing::println, writer::Writer};
        use std::io::{LineWriter, Write, stdout};
        fn main() {
            let standard = stdout();
            let mut output: crate::stdio::Output = crate::stdio::streams().1;
            match std::env::args().nth(1).unwrap().as_str() {
                "lent" => std::mem::swap(&mut output, &mut Writer::new(&standard)),
                "boxed" => std::mem::swap(&mut output, &mut Writer::new(Box::new(stdout()) as Box<dyn Write + Send>)),
                "lines" => std::mem::swap(&mut output, &mut Writer::new(LineWriter::new(stdout()))),
                "full" => { println!("kept"); Writer::create("/dev/full").line("lost"); }
                _ => { let (_, pipe) = std::io::pipe().unwrap(); println!("kept"); Writer::new(Box::new(pipe)).line("lost"); }
            }
            output.put("kept\n");
            std::process::exit(0);
        }"#,
    );
    for sink in ["lent", "boxed", "lines"] {
        assert_eq!(run(&project, sink, "").passes().text(), "kept\n", "{sink}");
    }
    for sink in ["full", "closed"] {
        assert_eq!(
            run(&project, sink, "").fails().says("cannot write the output").stdout,
            "kept\n",
            "{sink}"
        );
    }
}

#[test]
fn a_prompt_goes_out_while_another_thread_waits_for_input() {
    let project = build(
        r#"fn main() {
            let reply = std::thread::spawn(|| crate::input::read_value!(u32));
            std::thread::sleep(std::time::Duration::from_millis(100));
            crate::printing::println!("?");
            crate::printing::println!("{}", reply.join().unwrap());
        }"#,
    );
    let dialogue = "mkfifo reply; ./main <reply | { exec 3>reply; read prompt; echo 7 >&3; read echo; echo $prompt $echo; }";
    assert_eq!(project.shell(dialogue).passes().stdout, "? 7\n");
}

#[test]
fn input_reads_from_any_handle_after_a_trim() {
    let project = Project::solving(
        "use crate::input::{input, marker::Usize1};
         let (mut input, mut output) = crate::stdio::streams();
         input! { from &mut input, n: usize, places: [Usize1; n], flag: bool }
         output.line(places).show(flag);",
    );
    project.sample("1", "2 5 7 true", "4 6\ntrue").make("trim").passes();
    project.make("test").verdicts("x/1 AC");
}

#[test]
fn any_sink_has_the_output_so_far_after_bad_input_and_after_exit() {
    let project = build(
        r#"use crate::writer::Writer;
        use std::{fs::File, io::BufWriter};
        fn main() {
            let mut lent = File::create("lent").unwrap();
            let mut lent = Writer::new(&mut lent);
            let mut owned = Writer::new(BufWriter::new(File::create("owned").unwrap()));
            let (mut input, mut named) = crate::stdio::files("input", "named");
            let mut locked = Writer::new(BufWriter::new(std::io::stdout().lock()));
            for output in [&mut *lent, &mut *owned, &mut named, &mut *locked] { output.line(1); }
            let code = input.read();
            for output in [&mut *lent, &mut *owned, &mut named, &mut *locked] { output.line(2); }
            std::process::exit(code);
        }"#,
    );
    assert_eq!(run(&project, "", "0").passes().stdout, "1\n2\n");
    assert_eq!(["lent", "owned", "named"].map(|file| project.read(file)), ["1\n2\n"; 3]);
    assert_eq!(run(&project, "", "x").fails().says("line 1: expected i32").stdout, "1\n");
    assert_eq!(["lent", "owned", "named"].map(|file| project.read(file)), ["1\n"; 3]);
}
