//! Every kind of handle on stdin and stdout, mixed at random, against the tokens that were sent.

use crate::harness::Project;
use crate::random::Random;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{Command, Stdio};

/// Copies each token to a line. Its argument has three letters for each: how to read, how to write, and where.
const COPIER: &str = r#"
    use crate::input::{input, read_value};
    use crate::printing::{print, println};
    use crate::stdio::{Input, Output, connect, streams};
    use crate::{reader::Reader, writer::Writer};
    use std::io::{stdin, stdout};

    fn read(way: u8, input: &mut Input) -> String {
        match way {
            b'a' => input.read::<i64>().to_string(),
            b'b' => input.read::<i128>().to_string(),
            b'c' => String::from_utf8(input.bytes()).unwrap(),
            b'd' => streams().0.vec::<i64>(1)[0].to_string(),
            b'e' => Reader::stdin().parse::<i64>().to_string(),
            b'f' => Reader::new(stdin().lock()).array::<i64, 1>()[0].to_string(),
            b'g' => { input! { n: i64 } n.to_string() }
            b'h' => read_value!(from input, String),
            b'i' => connect(Box::new(stdin()), Box::new(stdout())).0.parse_vec::<String>(1).concat(),
            _ => { assert!(!input.is_done()); format!("{}{}", input.char(), Reader::stdin().read::<String>()) }
        }
    }

    fn write(way: u8, token: &str, output: &mut Output) {
        let number: i64 = token.parse().unwrap();
        match way {
            b'a' => _ = output.line(number),
            b'b' => _ = output.line(token),
            b'c' => _ = streams().1.row([number]),
            b'd' => _ = Writer::stdout().line(number as i128),
            b'e' => _ = Writer::new(stdout().lock()).line(number),
            b'f' => println!("{number}"),
            b'g' => { print!("{token}"); output.put('\n'); }
            _ => writeln!(output, "{token}").unwrap(),
        }
    }

    fn main() {
        let (mut input, mut output) = streams();
        for step in std::env::args().nth(1).unwrap().into_bytes().chunks(3) {
            let (reading, writing) = (step[0], step[1]);
            let copy = move |input: &mut Input, output: &mut Output| write(writing, &read(reading, input), output);
            match step[2] {
                b'a' => std::thread::scope(|scope| drop(scope.spawn(|| copy(&mut input, &mut output)))),
                b'b' => {
                    let moved = std::thread::spawn(move || { copy(&mut input, &mut output); (input, output) });
                    (input, output) = moved.join().unwrap();
                }
                _ => copy(&mut input, &mut output),
            }
        }
        assert!(input.is_done());
        std::process::exit(0);
    }
"#;

/// Each read of stdin gets one piece, of at most `longest` bytes.
fn run_in_pieces(
    project: &Project,
    steps: &str,
    mut text: &[u8],
    longest: usize,
    random: &mut Random,
) -> String {
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    let output = std::fs::File::create(project.path("output")).unwrap();
    let mut command = Command::new(project.path("main"));
    let mut child =
        command.arg(steps).stdin(Stdio::from(OwnedFd::from(theirs))).stdout(output).spawn().unwrap();
    drop(command);
    while !text.is_empty() {
        text = &text[ours.send(&text[..random.range(1..=longest).min(text.len())]).unwrap()..];
    }
    ours.send(&[]).unwrap();
    assert!(child.wait().unwrap().success());
    project.read("output")
}

#[test]
fn any_mix_of_handles_and_threads_keeps_each_token_once_and_in_order() {
    let project = Project::new();
    let with_vectors = project.make("snippet S=input,printing,writer,stdio").passes().stdout;
    let on_old_processor = with_vectors.replace("is_x86_feature_detected!(\"avx2\")", "false");
    assert!(on_old_processor != with_vectors);
    let source = |name: &str, file: &str| {
        format!("#[path = \"{}/src/io/{file}.rs\"] mod {name};", crate::harness::repository().display())
    };
    let files = ["input", "printing/mod", "reader", "stdio/mod", "writer"];
    let sources = String::from_iter(files.map(|file| source(file.trim_end_matches("/mod"), file)));
    let unbuffered = "--cfg=chhapak_portable --cfg=chhapak_unbuffered";
    for (blocks, options) in [(with_vectors, ""), (on_old_processor, ""), (sources, unbuffered)] {
        project.write("main.rs", format!("{COPIER}{blocks}"));
        project.shell(&format!("rustc --edition=2021 -O {options} main.rs")).passes();
        for (seed, longest) in (0..12).zip([1, 7, 100, 5000].into_iter().cycle()) {
            let mut random = Random::new(seed);
            let (mut steps, mut text, mut expected) = (String::new(), String::new(), String::new());
            for _ in 0..200 {
                let step = random.string(1, "abcdefghij") + &random.string(1, "abcdefgh");
                let place = random.string(1, "abcccccccc");
                for _ in 0..random.mixed(1..=if place == "c" { 99 } else { 2 }) {
                    let number = random.mixed(10..=i64::MAX as u64) as i64 * [1, -1][random.range(0..=1)];
                    text += &format!("{number}{}", [" ", "\n", "\r\n", " \t "][random.range(0..=3)]);
                    expected += &format!("{number}\n");
                    steps += &format!("{step}{place}");
                }
            }
            assert!(
                run_in_pieces(&project, &steps, text.as_bytes(), longest, &mut random) == expected,
                "{seed}"
            );
        }
    }
}
