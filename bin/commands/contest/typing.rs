//! The keys after which the user types: adding a sample, and running the solution.

use crate::commands::contest::keys::{Event, Events};
use crate::helpers;
use crate::import::scaffold;
use crate::judge::{Referee, Sandbox, Streams, execute};
use crate::project::{Problem, Project, Role};
use crate::system::{Key, Limits, Program, console, process, text};
use anyhow::{Context, Result, ensure};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

const RUB_OUT: &str = "\x08 \x08";
/// The clock runs while the user types.
const ENDLESS: Duration = Duration::from_secs(86_400);

enum Typed {
    Line(String),
    /// What stood on the line at Ctrl-D.
    Last(String),
    /// Esc was pressed, or the program has ended.
    Over,
}

/// The terminal's own editing would cut a long line, so the keys are shown here.
fn line(events: &mut Events) -> Result<Typed> {
    let mut line = String::new();
    loop {
        let Event::Pressed(key) = events.next_but_changes()? else { return Ok(Typed::Over) };
        match key {
            Key::Letter(letter) => {
                line.push(letter);
                console::part(if letter.is_control() { ' ' } else { letter });
            }
            Key::Backspace if line.pop().is_some() => console::part(RUB_OUT),
            Key::EndOfInput if line.is_empty() => return Ok(Typed::Last(line)),
            Key::Enter | Key::EndOfInput | Key::Escape => {
                console::line("");
                line = line.replace('\u{a0}', " ") + "\n";
                return Ok(match key {
                    Key::Enter => Typed::Line(line),
                    Key::EndOfInput => Typed::Last(line),
                    _ => Typed::Over,
                });
            }
            _ => {}
        }
    }
}

/// None after Esc.
fn text(events: &mut Events, prompt: &str) -> Result<Option<String>> {
    console::note(prompt);
    let mut text = String::new();
    loop {
        match line(events)? {
            Typed::Line(line) => text += &line,
            Typed::Last(line) => return Ok(Some(text + &line)),
            Typed::Over => return Ok(None),
        }
    }
}

pub fn add_sample(project: &Project, problem: &Problem, events: &mut Events) -> Result<()> {
    let Some(input) = text(events, "type or paste the input, then Ctrl-D; Esc gives up")? else {
        return Ok(());
    };
    ensure!(!input.trim().is_empty(), "the input is empty, so no sample was added");
    let mut answer = None;
    if problem.settings.interactive != Some(true) {
        let prompt = "now the answer, then Ctrl-D; with none, the reference gives it";
        let Some(typed) = text(events, prompt)? else { return Ok(()) };
        let is_given = !typed.trim().is_empty();
        answer = if is_given {
            Some(typed.into_bytes())
        } else {
            events.busy(|_| by_reference(project, problem, &input))
        };
    }
    let halves = [("in", Some(input.as_bytes())), ("out", answer.as_deref())];
    let halves = halves.into_iter().filter_map(|(ending, half)| Some((ending, half?))).collect();
    fs::create_dir_all(&problem.folder)?;
    let saved = scaffold::save_sample(&problem.folder, "", halves)?;
    say!("saved as {}", project.shown(&saved));
    Ok(())
}

/// An error is only told, so that the typed input is saved all the same.
fn by_reference(project: &Project, problem: &Problem, input: &str) -> Option<Vec<u8>> {
    let answer = || -> Result<Vec<u8>> {
        let referee = Referee::new(project, problem)?;
        let reference = helpers::required(project, problem, Role::Reference)?;
        referee.vet(&reference, "reference")?;
        let path = process::scratch_file(input)?;
        Ok(fs::read(referee.answer(&reference, &path, problem.helper_limits())?.output.as_path())?)
    };
    answer().context("the sample gets no answer").inspect_err(console::error).ok()
}

/// Passes on each line as it is typed, so that the user can play the judge's side of a dialogue.
pub fn run(problem: &Problem, solution: &Program, events: &mut Events) -> Result<()> {
    const PROMPT: &str = "type or paste the input; Ctrl-D ends it, and Esc stops the run";
    if problem.settings.input_file.is_some() || problem.settings.output_file.is_some() {
        return text(events, PROMPT)?.map_or(Ok(()), |input| run_on_files(problem, solution, &input));
    }
    console::note(PROMPT);
    let sandbox = Sandbox::new()?;
    let (stdin, mut to_solution) = io::pipe()?;
    let (from_solution, stdout) = io::pipe()?;
    let mut command = sandbox.command(solution)?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stdout);
    let running = process::start(command, Limits { clock: ENDLESS, ..problem.helper_limits() })?;
    let (typed, to_pass_on) = mpsc::channel::<String>();
    let ended = events.sender.clone();
    thread::scope(|scope| {
        scope.spawn(move || to_pass_on.iter().try_for_each(|line| to_solution.write_all(line.as_bytes())));
        let waiter = scope.spawn(|| {
            let shown = scope.spawn(|| show(from_solution));
            let outcome = running.wait();
            let _ = shown.join();
            let _ = ended.send(Event::Ended);
            outcome
        });
        let mut typed = Some(typed);
        loop {
            match line(events)? {
                Typed::Line(line) => _ = typed.as_ref().map(|typed| typed.send(line)),
                Typed::Last(line) => _ = typed.take().map(|typed| typed.send(line)),
                Typed::Over => break,
            }
        }
        running.stop(None);
        drop(typed);
        let outcome = waiter.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        events.forget_typing();
        note!("the run ended: {}", outcome.fault().unwrap_or("all well".into()));
        Ok(())
    })
}

fn show(output: impl Read) {
    let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
    lines.for_each(|line| console::print(text::visible(line)));
}

fn run_on_files(problem: &Problem, solution: &Program, input: &str) -> Result<()> {
    let path = process::scratch_file(input)?;
    let run = execute::on_input(solution, &path, problem, Streams::AsSaved, problem.helper_limits())?;
    [run.output.clone(), run.sandbox.stderr_file()].iter().flat_map(fs::File::open).for_each(show);
    run.trust("solution")
}
