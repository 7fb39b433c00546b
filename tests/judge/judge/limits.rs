//! Limits, crashes and processes that will not end.

use crate::harness::{ECHO, Outcome, Project, peak_megabytes, wait_until};

const QUICK: &str = "time_limit_ms = 300";
const PATIENT: &str = "time_limit_ms = 60000";

/// Runs a solution that should print `ok`.
#[track_caller]
fn judge(settings: &str, body: &str, verdict: &str) -> Outcome {
    let project = Project::solving(body);
    project.settings(settings).sample("1", "", "ok").make("test").verdicts(&format!("x/1 {verdict}"))
}

#[test]
fn a_loop_or_a_sleep_is_tle_whatever_it_printed() {
    judge(QUICK, r#"println!("ok"); loop {}"#, "TLE").says("over the time limit of 300 ms");
    judge(QUICK, r#"println!("ok"); nap();"#, "TLE");
}

#[test]
fn slow_samples_get_their_whole_limit_and_run_alone() {
    let project = Project::solving(
        r#"let file = fs::File::open(line()).unwrap();
           let is_alone = file.try_lock().is_ok();
           thread::sleep(time::Duration::from_millis(700));
           println!("{is_alone}");"#,
    );
    for name in ["1", "2", "3"] {
        project.sample(name, project.path("Makefile").to_str().unwrap(), "true");
    }
    project.settings(PATIENT).make("test").verdicts("x/1 AC, x/2 AC, x/3 AC");
}

#[test]
fn a_panic_a_signal_or_an_exit_code_is_re() {
    judge("", r#"panic!("out of cheese");"#, "RE").says("out of cheese").says("src/bin/x.rs:2: panic!");
    judge("", "process::abort();", "RE").says("SIGABRT");
    judge("", "unsafe { (8 as *mut u8).write_volatile(1) }", "RE").says("SIGSEGV");
    judge("", r#"println!("ok"); process::exit(3);"#, "RE").says("exit code 3");
}

#[test]
fn a_child_that_outlives_the_solution_is_ended() {
    let child = r#"process::Command::new("sleep").arg("600")"#;
    judge("", &format!(r#"{child}.spawn().unwrap(); println!("ok");"#), "AC");
    if cfg!(target_os = "linux") {
        let apart = format!("use os::unix::process::CommandExt; {child}.process_group(0).spawn().unwrap();");
        judge("", &format!(r#"{apart} println!("ok");"#), "AC");
    }
}

#[test]
fn an_interrupted_judge_leaves_nothing_running() {
    let project = Project::solving(
        r#"process::Command::new("sleep").arg("600").spawn().unwrap();
           fs::write(line(), env::current_dir().unwrap().to_str().unwrap()).unwrap();
           nap();"#,
    );
    for signal in ["INT", "TERM"] {
        project.write(signal, "").settings(PATIENT).sample("1", project.path(signal).to_str().unwrap(), "");
        let job = project.start_make("test");
        wait_until(|| job.so_far().text(), || !project.read(signal).is_empty());
        job.signal(signal);
        job.finish().fails();
        assert!(!std::fs::exists(project.read(signal)).unwrap(), "its temporary folder was left");
    }
}

#[test]
fn large_streams_and_unread_input_block_nothing() {
    let large = "12345678\n".repeat(100_000);
    let project = Project::solving(&format!(r#"eprint!("{{}}", "!".repeat(1 << 20)); {ECHO}"#));
    project.sample("1", &large, &large).make("test").verdicts("x/1 AC");
    Project::solving(r#"println!("ok");"#).sample("1", &large, "ok").make("test").verdicts("x/1 AC");
}

#[test]
fn endless_printing_is_ole() {
    for print in ["println", "eprintln"] {
        let body = format!(r#"let line = "y".repeat(1 << 20); loop {{ {print}!("{{line}}"); }}"#);
        judge(PATIENT, &body, "OLE").says("over the output limit of 256 MB");
    }
}

#[test]
fn endless_allocation_is_mle_soon_after_the_limit() {
    let body = "loop { mem::forget(hint::black_box(vec![1u8; 1 << 20])); }";
    let outcome =
        judge("memory_limit_mb = 64\ntime_limit_ms = 60000", body, "MLE").says("memory limit of 64 MB");
    assert!((64.0..1024.0).contains(&peak_megabytes(&outcome.stdout)), "{}", outcome.stdout);
}

#[test]
fn most_judges_count_only_memory_that_is_touched() {
    let settings = "judge = 'qoj'\nmemory_limit_mb = 16";
    judge(settings, r#"hint::black_box(vec![0u8; 1 << 30]); println!("ok");"#, "AC");
    judge(settings, r#"hint::black_box(vec![1u8; 20 << 20]); println!("ok");"#, "MLE");
}

#[test]
fn recursion_has_the_stack_of_its_judge() {
    let recurse = |frame: usize| {
        format!(
            r#"fn down(depth: u32) {{
                   let mut frame = [1u8; {frame}];
                   if hint::black_box(depth) > 0 {{ down(depth - 1) }}
                   hint::black_box(&mut frame);
               }}
               down(1_000_000); println!("ok");"#
        )
    };
    let roomy = format!("{PATIENT}\nmemory_limit_mb = 1024\n");
    judge(PATIENT, &recurse(64), "AC");
    judge(&roomy, &recurse(300), "RE").says("overflowed its stack");
    judge(&(roomy + "judge = 'kattis'"), &recurse(300), "AC");
}

#[test]
fn a_tiny_program_shows_its_own_peak_after_the_judge_handled_much() {
    let (project, large) = (Project::solving(ECHO), "123456789\n".repeat(3_000_000));
    project.settings(PATIENT).sample("1", &large, large.clone() + "0").sample("2", "1", "1");
    let outcome = project.make("test").verdicts("x/1 WA, x/2 AC");
    let line = outcome.stdout.lines().find(|line| line.starts_with("x/2")).unwrap();
    assert!(peak_megabytes(line) < 8.0, "{line}");
}

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_does_not_count_in_any_thread() {
    let project = Project::solving(
        r#"let used = || fs::read_to_string("/proc/thread-self/schedstat").unwrap().split(' ').next().unwrap().parse::<u64>().unwrap();
           thread::spawn(move || while used() < 250_000_000 {}).join().unwrap();"#,
    );
    project.settings("time_limit_ms = 500").sample("1", "", "").make("test").verdicts("x/1 AC");
    let crowded = "taskset -pc $(grep -Po 'Cpus_allowed_list:\\s*\\K\\d+' /proc/self/status) $$ >&2
        for _ in 1 2 3; do sh -c 'while :; do :; done' & loops=\"$loops $!\"; done
        make test; status=$?; kill $loops; exit $status";
    project.shell(crowded).verdicts("x/1 AC");
}

#[test]
#[ignore = "slow, so only .ci/run runs it"]
fn thousands_of_failures_do_not_add_to_a_later_samples_peak() {
    let project = Project::solving(
        r#"let text = io::read_to_string(io::stdin()).unwrap();
           if text.starts_with("slow") { thread::sleep(time::Duration::from_secs(8)) }
           print!("{text}");"#,
    );
    let input = format!("{}\n", "1".repeat(200)).repeat(12);
    for name in 1..=5000 {
        project.sample(&name.to_string(), &input, "0");
    }
    // The failures after a slow sample wait to be shown.
    project.sample("100", "slow", "0");
    project.settings(&format!("{PATIENT}\nmemory_limit_mb = 16")).sample("last", "1", "1");
    let outcome = project.make("test").fails().says("1 passed, 5000 failed").lacks("MLE");
    let line = outcome.stdout.lines().find(|line| line.starts_with("x/last")).unwrap();
    assert!(peak_megabytes(line) < 8.0, "{line}");
}

#[test]
fn a_second_test_after_a_save_leaves_the_first_its_program() {
    let project = Project::solving(
        r#"let gate = line(); while !fs::exists(&gate).unwrap() { thread::sleep(time::Duration::from_millis(5)) }"#,
    );
    for (name, gate) in [("1", "Makefile"), ("2", "gate"), ("3", "Makefile"), ("4", "Makefile")] {
        project.sample(name, project.path(gate).to_str().unwrap(), "");
    }
    let first = project.settings("time_limit_ms = 200000").start_make("test");
    first.wait_for("x/1  AC");
    project.write("src/bin/x.rs", "fn main() {}").make("test").passes();
    project.write("gate", "");
    first.finish().verdicts("x/1 AC, x/2 AC, x/3 AC, x/4 AC");
}

#[test]
fn an_interrupted_compile_leaves_no_folder() {
    let project = Project::solving("#[allow(long_running_const_eval)] const _: () = loop {};");
    let (job, builds) = (project.start_make("test"), "target/chhapak/solutions/x");
    wait_until(|| job.so_far().text(), || !project.list(builds).is_empty());
    job.signal("INT");
    job.finish().fails();
    assert_eq!(project.list(builds), "");
}

#[test]
fn a_small_limit_is_held_in_every_run() {
    let project = Project::solving("hint::black_box(vec![1u8; 4_400_000]);");
    (0..20).for_each(|name| _ = project.sample(&name.to_string(), "", ""));
    project.settings("memory_limit_mb = 4").make("test").fails().says("0 passed, 20 failed").says("MLE");
}
