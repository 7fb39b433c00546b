//! How long a contestant waits in `make contest`.

use crate::harness::{Project, wait_until};
use crate::measure::{LEVEL, Row, at_most, median};
use crate::round::{Round, clipboard};
use std::thread;
use std::time::{Duration, Instant};

const ROUNDS: usize = 25;
/// By then the copy is being trimmed in the background.
const MIDWAY: Duration = Duration::from_millis(300);

pub fn contest() -> Vec<Row> {
    let project = &Project::new();
    let mut round = Round::start(project);
    project.make("new P=x").passes();
    project.sample("1", "5", "5");
    let mut saves = 0;
    let mut save = |round: &mut Round| {
        saves += 1;
        let mark = format!("const _: usize = {saves};\n");
        let edited = project.read("src/bin/x.rs") + &mark;
        let started = Instant::now();
        project.write("src/bin/x.rs", edited);
        round.settle().says("1 passed");
        (started.elapsed().as_secs_f64(), mark)
    };
    save(&mut round);
    let copying = median((0..ROUNDS).map(|_| {
        let (_, mark) = save(&mut round);
        let started = Instant::now();
        round.press("\r");
        wait_until(|| "the copy".into(), || clipboard(project).contains(&mark));
        let seconds = started.elapsed().as_secs_f64();
        round.settle();
        seconds
    }));
    let interrupting = median((0..ROUNDS).map(|_| {
        wait_until(|| "the trimmed copy".into(), || is_trimmed(project, &mut round));
        let (at_rest, _) = save(&mut round);
        thread::sleep(MIDWAY);
        save(&mut round).0 / at_rest
    }));
    round.press("q");
    round.job.finish().passes();
    let padding =
        String::from_iter((0..500).map(|index| format!("#[allow(unused)] const C{index:04}: u8 = 100;\n")));
    vec![
        at_most("from Enter to the clipboard: seconds", copying, 0.2),
        at_most("the same on ac_library::ModInt", first_copy("fn _f() { ac_library::ModInt::new(1); }"), 0.2),
        at_most("the same with 20 KB of one's own code", first_copy(&padding), 0.2),
        at_most("a verdict during background work / without it", interrupting, 1.0 / LEVEL),
    ]
}

/// The seconds from Enter, pressed at the verdict, for the template with these items.
fn first_copy(items: &str) -> f64 {
    let project = &Project::with_crates();
    project.make("new P=x").passes();
    let mut round = Round::start(project.sample("1", "5", "5"));
    project.edit(
        "src/bin/x.rs",
        "fn main() {\n    let (mut input",
        &format!("{items}\nfn main() {{ let (mut input"),
    );
    round.settle().says("1 passed");
    let started = Instant::now();
    round.press("\r");
    wait_until(|| "the copy".into(), || clipboard(project).contains(items));
    let seconds = started.elapsed().as_secs_f64();
    round.press("q");
    round.job.finish().passes();
    seconds
}

fn is_trimmed(project: &Project, round: &mut Round) -> bool {
    thread::sleep(MIDWAY);
    round.press("\r").settle();
    clipboard(project).contains(" trimmed ")
}
