//! Telling a gain from noise.

use crate::random::Random;
use chhapak_judge::judge::Matchup;
use chhapak_judge::project::{InputHash, KeptRun, Objective};

const TRIALS: usize = 2000;

/// A word for each input: its score, `x` if it failed, or `-` if the run did not have it.
fn run(scores: &str) -> KeptRun {
    let cases = (0..).map(InputHash).zip(scores.split(' ')).filter(|(_, word)| *word != "-");
    KeptRun { cases: cases.map(|(input, word)| (input, word.parse().ok())).collect(), ..KeptRun::default() }
}

fn shown(ours: &str, theirs: &str, objective: Objective) -> String {
    Matchup::of(&run(ours), &run(theirs), objective).to_string()
}

/// The share of trials with each verdict, on 100 cases of unlike sizes with 5% of normal noise in each run.
fn shares(gain: f64, objective: Objective) -> [f64; 2] {
    let mut random = Random::new(7);
    let mut noisy = |factor: f64| {
        let scores = (1..=100).map(|size| {
            let normal = (0..12).map(|_| random.fraction()).sum::<f64>() - 6.0;
            format!("{:.0}", f64::from(1000 * size * size) * factor * (1.0 + 0.05 * normal))
        });
        run(&Vec::from_iter(scores).join(" "))
    };
    let verdicts =
        Vec::from_iter((0..TRIALS).map(|_| Matchup::of(&noisy(gain), &noisy(1.0), objective).verdict));
    ["better", "worse"].map(|it| verdicts.iter().filter(|&&own| own == it).count() as f64 / TRIALS as f64)
}

#[test]
fn noise_is_called_a_change_once_in_twenty_times() {
    let [better, worse] = shares(1.0, Objective::Max);
    println!("better {better}, worse {worse}");
    assert!((0.035..=0.065).contains(&(better + worse)), "{better} and {worse}");
}

#[test]
fn a_gain_of_three_percent_is_found() {
    for (gain, objective) in [(1.03, Objective::Max), (0.97, Objective::Min)] {
        let [better, worse] = shares(gain, objective);
        println!("better {better}, worse {worse}");
        assert!(better >= 0.9 && worse == 0.0, "{better} and {worse}");
    }
}

/// The figures are SciPy's, by `ttest_1samp` on the logarithms.
#[test]
fn the_interval_is_students() {
    let theirs = "100 100 200 50 900 64";
    for (ours, expected) in [
        ("105 98", "1 won, 1 lost, 0 tied; ratio 1.0144, 95% interval 0.6544 to 1.5724"),
        ("105 98 230", "2 won, 1 lost, 0 tied; ratio 1.0577, 95% interval 0.8666 to 1.2910"),
        ("105 98 230 47 1010 64", "3 won, 2 lost, 1 tied; ratio 1.0377, 95% interval 0.9550 to 1.1274"),
    ] {
        assert_eq!(shown(ours, theirs, Objective::Max), format!("cannot tell; {expected}"));
    }
}

#[test]
fn zeros_failures_and_missing_cases_give_no_ratio() {
    let doubled = "ratio 2.0000, 95% interval 2.0000 to 2.0000";
    for (ours, theirs, expected) in [
        ("2 4 6 - 9", "1 2 3 4 -", format!("better; 3 won, 0 lost, 0 tied; {doubled}")),
        ("2 4 6 5 x 0", "1 2 3 0 x 0", format!("better; 4 won, 0 lost, 2 tied; {doubled}")),
        ("2 4 6 x", "1 2 3 4", format!("cannot tell; 3 won, 1 lost, 0 tied; {doubled}")),
        ("2 4 x x x x x x x", "1 2 1 1 1 1 1 1 1", format!("worse; 2 won, 7 lost, 0 tied; {doubled}")),
        ("1 1 1 1 1 1 1", "x x x 0 0 0 0", "better; 7 won, 0 lost, 0 tied".into()),
        ("2", "1", "cannot tell; 1 won, 0 lost, 0 tied".into()),
        ("2 -", "- 1", "cannot tell; 0 won, 0 lost, 0 tied".into()),
    ] {
        assert_eq!(shown(ours, theirs, Objective::Max), expected, "{ours} against {theirs}");
    }
    assert!(shown("x x x x x x x", "1 1 1 1 1 1 1", Objective::Min).starts_with("worse; 0 won, 7 lost"));
    assert!(shown("0 0 0 0 0 0 0", "1 1 1 1 1 1 1", Objective::Min).starts_with("better; 7 won"));
}
