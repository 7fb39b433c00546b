//! What `make score` and `make history` cost.

use crate::harness::{ECHO, Project, program};
use crate::measure::{Row, at_most, on_release, race, reported};

fn scored(project: Project, count: u64) -> Project {
    let points =
        r#"eprintln!("points {}", fs::read_to_string(argument(2)).unwrap().trim()); process::exit(7)"#;
    project.write("src/bin/x.rs", program(ECHO)).helper("checker", points);
    (1..=count).for_each(|case| _ = project.write(&format!("samples/x/{case}.in"), case.to_string()));
    project.make("score").passes().says(&format!("total {}", count * (count + 1) / 2));
    project
}

pub fn score() -> Vec<Row> {
    let [many, few] = &[5000, 500].map(|count| scored(Project::new(), count));
    let on_many = race(5, [(many, "make score"), (few, "make score")]);
    let on_few = race(15, [(few, "make score"), (&scored(on_release(), 500), "make score")]);
    let long = &scored(Project::new(), 1000);
    long.shell("cd samples/x/best/runs && for n in $(seq 2 200); do cp 1.txt $n.txt; done").passes();
    long.make("history").passes().says(" 200   1000 ");
    vec![
        at_most("make score: 500 cases / the release's", on_few.ratio, 1.12).aiming_at(1.0),
        at_most("make score: 5,000 cases / 500", on_many.ratio, 12.5).aiming_at(11.0),
        reported("seconds for 5,000", on_many.seconds),
        at_most("the judge's peak memory: 5,000 cases / 500", on_many.megabytes / on_few.megabytes, 1.35)
            .aiming_at(1.25),
        at_most(
            "make history, 200 runs of 1,000 cases: seconds",
            race(5, [(long, "make history"), (long, ":")]).seconds,
            1.0,
        ),
    ]
}
