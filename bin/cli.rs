//! Reads the command line, and hands over to a command.

use crate::build::Mode;
use crate::commands::snippet::Format;
use crate::commands::{paste, *};
use crate::judge;
use crate::paste::{Request, Trimming, Writing};
use crate::project::{self, Project, Role};
use crate::system::{console, os, parallel, process};
use anyhow::{Result, bail};
use clap::{Args, Parser};
use std::path::PathBuf;
use std::process::ExitCode;

/// A local judge for single-file contest solutions in src/bin/, with their samples in samples/.
///
/// Where a command needs a problem and gets none, it takes the solution saved last.
#[derive(Parser)]
#[command(name = "chhapak", version)]
enum Command {
    /// Take problems from the browser, test the solution saved last, and copy or submit it on a key
    Contest {
        /// The judge to build ahead for, which also serves for a site that no judge has
        #[arg(long)]
        judge: Option<String>,
        #[arg(long, default_value_t = 10045)]
        port: u16,
    },
    /// Run every solution on its samples, or those that a name or a pattern such as 'cf118_*' stands for
    Test(Testing),
    /// Build one solution, or a helper, and run it on stdin
    Run {
        #[command(flatten)]
        build: Build,
        /// The helper to run in place of the solution
        #[arg(long)]
        helper: Option<Role>,
        /// Its arguments, parted by spaces
        #[arg(long, default_value = "", allow_hyphen_values = true)]
        args: String,
    },
    /// Trim a copy of a solution, test it, and put it on the clipboard
    Copy { problem: Option<String> },
    /// Copy a solution, and send it through your client, or else open its page
    Submit {
        problem: Option<String>,
        /// Send it even if it fails its samples, or was sent before
        #[arg(long)]
        force: bool,
    },
    /// The work that `contest` does in the background
    #[command(hide = true)]
    Ahead { problem: String, result: PathBuf },
    /// How a contest's tester starts a solution
    #[command(hide = true, name = judge::tester::START_APART)]
    StartApart { stderr: PathBuf },
    /// Start a problem
    New {
        problem: String,
        /// codeforces, which is the default, atcoder, or any other judge; a wrong name lists them
        #[arg(long)]
        judge: Option<String>,
    },
    /// Add snippets to a solution, or refresh the pasted ones
    Paste {
        problem: Option<String>,
        /// The snippets to add, parted by commas
        #[arg(short, long)]
        snippets: Vec<String>,
        /// Replace edited blocks too, and keep the old file in archive/
        #[arg(long)]
        reset: bool,
    },
    /// Drop from a solution's blocks all that it does not need
    Trim { problem: Option<String> },
    /// Print snippets as blocks, with all that they need
    Snippet {
        /// The snippets, parted by commas or spaces
        snippets: Vec<String>,
        #[arg(long, default_value = "rust")]
        format: Format,
    },
    /// Hunt for a small input on which solution and reference differ
    Stress {
        problem: Option<String>,
        #[command(flatten)]
        options: stress::StressOptions,
    },
    /// Run a scored problem's cases on all cores, keep the run, and compare it with earlier ones
    Score {
        problem: Option<String>,
        #[command(flatten)]
        options: score::ScoreOptions,
    },
    /// List the kept runs of a scored problem
    History { problem: Option<String> },
    /// Time solution, reference, floor and any peer side by side
    Bench {
        problem: Option<String>,
        /// Another solution: a .cpp, .py or .rs file, or a program
        #[arg(long)]
        peer: Option<PathBuf>,
    },
    /// Tabulate the reference for each n, or each a and b, and look for the rule
    Guess {
        problem: Option<String>,
        #[command(flatten)]
        options: guess::GuessOptions,
    },
    /// Take problems from the Competitive Companion browser extension
    Listen {
        /// The port on localhost
        #[arg(long, default_value_t = 10045)]
        port: u16,
    },
    /// Test again on every save
    Watch(Testing),
    /// Move finished problems to archive/
    Archive {
        /// A name, or a pattern such as 'cf118_*'
        problems: String,
    },
    /// Check pasted blocks, format, lints, tests and samples
    Check,
    /// Test the submissions on the old compiler, on Windows and on ARM
    Portable {
        /// rustc 1.63, with the x86_64-pc-windows-gnu target
        #[arg(long, default_value = "/usr/bin/rustc")]
        old_rustc: PathBuf,
        /// A rustc with the aarch64-unknown-linux-gnu target, if the usual one has none
        #[arg(long)]
        arm_rustc: Option<PathBuf>,
    },
}

#[derive(Args)]
struct Build {
    problem: Option<String>,
    /// Turn on overflow checks and debug assertions
    #[arg(long)]
    debug: bool,
}

#[derive(Args)]
struct Testing {
    #[command(flatten)]
    build: Build,
    /// The one sample to run
    #[arg(long)]
    only: Option<String>,
}

pub fn main() -> ExitCode {
    os::keep_heaps_short();
    let command = parallel::on_deep_stack(parse_command_line);
    let outcome = command.and_then(|command| parallel::on_deep_stack(|| dispatch(command)));
    let _nothing_left = process::shut_down();
    ExitCode::from(u8::from(!outcome.inspect_err(console::error).unwrap_or(false)))
}

/// Keeps a bad value to one line, as every other error is.
fn parse_command_line() -> Result<Command> {
    use clap::error::ErrorKind::{InvalidValue, ValueValidation};
    Command::try_parse().map_err(|error| match error.kind() {
        InvalidValue | ValueValidation => {
            let message = error.to_string();
            let first = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or("");
            anyhow::anyhow!(Vec::from_iter(first.split_whitespace()).join(" "))
        }
        _ => error.exit(),
    })
}

fn dispatch(command: Command) -> Result<bool> {
    if let Command::StartApart { stderr } = &command {
        return judge::tester::start_apart(stderr);
    }
    let project: &'static Project = Box::leak(Box::new(Project::find()?));
    let some = |asked: Option<String>| -> Result<Vec<String>> {
        if asked.is_some() {
            return project.select(asked.as_deref());
        }
        let name = project.saved_last()?;
        note!("using {name}, the solution saved last");
        Ok(vec![name])
    };
    let one = |asked: Option<String>| -> Result<String> {
        match &some(asked)?[..] {
            [name] => Ok(name.clone()),
            names => {
                bail!("expected one problem, found {} that match: {:.200}", names.len(), names.join(", "))
            }
        }
    };
    match command {
        Command::Test(Testing { build: Build { problem, debug }, only }) => {
            let is_all = problem.is_none() && only.is_none();
            let names = if is_all { project.select(None)? } else { some(problem)? };
            let writing = if is_all { Writing::UnlessStale } else { Writing::Always };
            Ok(test::test(project, &names, &test::Options { debug, only, writing, ..Default::default() }))
        }
        Command::Run { build: Build { problem, debug }, helper, args } => {
            run::run(project, &one(problem)?, Mode::Plain.or_debug(debug), helper, &args)
        }
        Command::Watch(Testing { build: Build { problem, debug }, only }) => {
            let name = problem.map(|name| one(Some(name))).transpose()?;
            let options = test::Options { debug, only, is_quick: true, ..Default::default() };
            watch::watch(project, name, &options)
        }
        Command::Contest { judge, port } => contest::contest(project, judge, port),
        Command::Ahead { problem, result } => contest::ahead::work(project, &problem, &result),
        Command::Copy { problem } => Ok(copy::copy(project, &one(problem)?)?.passed),
        Command::Submit { problem, force } => submit::submit(project, &one(problem)?, force),
        Command::Archive { problems } => archive::archive(project, project::bare_name(&problems)),
        Command::New { problem, judge } => new::new(project, &problem, judge),
        Command::Paste { problem: None, snippets, reset: false } if snippets.is_empty() => {
            paste::paste_all(project)
        }
        Command::Paste { problem, snippets, reset } => {
            let request = Request { asked: split(&snippets), resets: reset, ..Request::default() };
            paste::paste(project, &some(problem)?, &request, Trimming::Never)
        }
        Command::Trim { problem } => paste::trim(project, &some(problem)?),
        Command::Snippet { snippets, format } => snippet::snippet(project, &split(&snippets), format),
        Command::Stress { problem, options } => stress::stress(project, &one(problem)?, &options),
        Command::StartApart { .. } => unreachable!("it needs no project"),
        Command::Score { problem, options } => score::score(project, &one(problem)?, &options),
        Command::History { problem } => history::history(project, &one(problem)?),
        Command::Bench { problem: None, peer: None } => bench::bench(project, &project.select(None)?, None),
        Command::Bench { problem, peer } => bench::bench(project, &some(problem)?, peer.as_deref()),
        Command::Guess { problem, options } => guess::guess(project, &one(problem)?, &options),
        Command::Listen { port } => listen::listen(project, port),
        Command::Check => check::check(project),
        Command::Portable { old_rustc, arm_rustc } => {
            portable::portable(project, &old_rustc, arm_rustc.as_deref())
        }
    }
}

/// The names in lists such as `reader, writer`.
fn split(lists: &[String]) -> Vec<String> {
    lists.join(" ").replace(',', " ").split_whitespace().map(String::from).collect()
}
