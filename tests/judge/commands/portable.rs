//! `make portable`.

use crate::harness::{Project, program};

/// Uses every macro, and ends in each way that runs no destructor. The input's first letter picks
/// the thread that writes, and the second the ending.
const ENDINGS: &str = r#"
    use crate::{input::{input, marker::Chars}, printing::println};
    input! { way: Chars, values: [(u8, crate::modular::Mod<7>)] }
    crate::debug::debug!(way);
    let (place, ending) = (way[0], way[1]);
    let (written, done) = std::sync::mpsc::channel();
    let work = move || {
        let mut output = crate::writer::Writer::stdout();
        output.put(values).put(' ');
        println!("end");
        if ending == 'x' { process::exit(0) }
        mem::forget(output);
        written.send(()).unwrap();
        while place == 'a' { thread::park() }
    };
    match place {
        'm' => work(),
        't' => thread::spawn(work).join().unwrap(),
        's' => thread::scope(|scope| drop(scope.spawn(work))),
        _ => drop(thread::spawn(work)),
    }
    done.recv().unwrap();
    if ending == 'l' { process::exit(0) }"#;

/// Stands before Wine, and has the first solution killed, as Wine's server does now and then.
const KILLS_ONCE: &str = r#"#!/bin/sh
case $1 in *.exe) mkdir "${0%/*}/killed" 2>/dev/null && kill -KILL $$ ;; esac
PATH=${PATH#*:} exec wine "$@"
"#;

#[test]
#[ignore = "needs rustc 1.63, Wine and qemu; .ci/run runs it"]
fn what_is_new_or_for_unix_alone_is_refused_and_the_snippets_work() {
    let project = Project::solving(ENDINGS);
    // The main thread, or one joined, scoped or left alive; an exit there or later, or a return.
    for way in ["mx", "mr", "tx", "tr", "tl", "sr", "sl", "ar", "al"] {
        project.sample(way, format!("{way} 1 2 10"), "2 3 end");
    }
    project.write("src/bin/new.rs", program("let Some(_) = Some(1) else { return };"));
    project.write("src/bin/unix.rs", "use std::os::unix;\nfn main() {}").make("paste").passes();
    project.write("tools/wine", KILLS_ONCE).shell("chmod +x tools/wine").passes();
    crate::system::windows::keep_wine_running();
    let outcome = project
        .shell(r#"PATH=$PWD/tools:$PATH make portable ARM_RUSTC="${ARM_RUSTC:-rustc}""#)
        .fails()
        .says("old new  CE")
        .says("old unix  AC");
    outcome
        .says("windows unix  CE")
        .says("windows x/tx  AC")
        .says("arm x/tx  AC")
        .says("msvc x/tx  AC")
        .says(" passed, 4 failed");
    assert!(project.path("tools/killed").exists());
}
