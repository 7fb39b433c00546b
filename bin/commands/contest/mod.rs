//! The one terminal of a round: takes problems from the browser, tests each save, and acts on single keys.

pub mod ahead;
mod keys;
mod rehearsal;
mod typing;

use crate::build::Mode;
use crate::commands::copy::{self, CheckedCopy};
use crate::commands::test::{Options, Tested};
use crate::commands::watch::{SETTLING, Watch};
use crate::commands::{listen, paste, stress, submit};
use crate::import::{Pasting, scaffold};
use crate::judge::{OwnCode, Referee, explain, report};
use crate::paste::{Request, Trimming};
use crate::project::{Problem, Project, Proposal, Saves, judges, settings, templates};
use crate::system::{Key, clipboard, console, parallel, terminal};
use ahead::Ahead;
use anyhow::{Context, Result, bail};
use keys::{Action, Event, Events};
use std::path::PathBuf;
use std::time::Duration;

const CHECKER: &str = "checker.rs";

struct Round<'a> {
    project: &'a Project,
    options: Options,
    watch: Watch<'a>,
    events: Events,
    /// The last test, unless its solution did not build.
    tested: Option<Tested>,
    ahead: Option<Ahead>,
    is_due: bool,
    /// Whether the last key was an `s` that sent nothing, with no test since.
    was_refused: bool,
    /// When each solution had last been saved as the round began.
    earlier_saves: Saves,
}

pub fn contest(project: &'static Project, judge: Option<String>, port: u16) -> Result<bool> {
    rehearsal::rehearse(project, judge.as_deref().unwrap_or(judges::DEFAULT))?;
    let earlier_saves = project.saves()?;
    let listeners = listen::bind(port)?;
    let events = Events::start()?;
    let changes = events.sender.clone();
    let watch = Watch::new(project, true, move |path| _ = changes.send(Event::Changed(path)))?;
    let usual = judge.unwrap_or(judges::OTHER.into());
    parallel::builder().spawn(move || listen::accept(project, &listeners, &usual, Pasting::Later))?;
    if terminal::is_taken() {
        keys::help().for_each(console::note);
    }
    let options = Options { is_quick: true, ..Options::default() };
    Round {
        project,
        options,
        watch,
        events,
        tested: None,
        ahead: None,
        is_due: true,
        was_refused: false,
        earlier_saves,
    }
    .play()
}

impl Round<'_> {
    fn play(mut self) -> Result<bool> {
        loop {
            while self.is_due {
                self.test()?;
            }
            match self.events.next()? {
                Event::Changed(path) => self.look_at(vec![path], SETTLING)?,
                Event::Pressed(key) => match self.events.action(key) {
                    Some(Action::Quit) => return self.quit(),
                    Some(action) => self.press(action)?,
                    None => {}
                },
                Event::Ended => {}
            }
        }
    }

    /// Gives the round's files their blocks, so that each can be submitted as it stands.
    fn quit(mut self) -> Result<bool> {
        self.ahead = None;
        let mut saves = self.project.saves()?;
        saves.retain(|name, time| self.project.pastes() && self.earlier_saves.get(name) != Some(time));
        let names = Vec::from_iter(saves.into_keys());
        paste::paste(self.project, &names, &Request::default(), Trimming::IfTooLong)
    }

    /// Notes whether these changes, and those up to a quiet of that length, call for a test.
    fn look_at(&mut self, mut paths: Vec<PathBuf>, quiet: Duration) -> Result<()> {
        // The background work can clear up while the save settles.
        if let Some(ahead) = self.ahead.as_mut().filter(|_| paths.iter().any(|path| self.watch.matters(path)))
        {
            ahead.stop();
        }
        paths.extend(self.events.changes(quiet));
        self.is_due |= self.watch.is_due(&paths)?;
        Ok(())
    }

    fn test(&mut self) -> Result<()> {
        self.is_due = false;
        self.was_refused = false;
        self.ahead = None;
        if self.watch.current.is_some() {
            console::line("");
        }
        self.tested = self.events.busy(|_| self.watch.test(&self.options))?;
        self.remind();
        self.look_at(Vec::new(), Duration::ZERO)?;
        if let Some(tested) = self.tested.as_ref().filter(|tested| tested.passed && !self.is_due) {
            self.ahead = Ahead::start(self.project, &tested.problem.name).ok();
        }
        Ok(())
    }

    fn remind(&self) {
        let debug = if self.options.debug { ", in the debug build" } else { "" };
        let proposal = self.proposal().filter(|_| terminal::is_taken());
        let offer = proposal.map_or(String::new(), |proposal| format!("y writes `{proposal}`, "));
        note!("{}{debug}; {offer}{}", self.watch.status(), keys::reminder());
    }

    fn proposal(&self) -> Option<Proposal> {
        self.tested.as_ref()?.failure.as_ref()?.finding.proposal
    }

    /// An action that fails is told, and the round goes on.
    fn press(&mut self, action: Action) -> Result<()> {
        // A save that came just before the key counts first.
        self.look_at(Vec::new(), Duration::ZERO)?;
        if self.is_due && action.copies() {
            clipboard::clear();
        }
        while self.is_due {
            self.test()?;
        }
        console::line("");
        if let Err(error) = self.act(action) {
            console::error(&error);
        }
        if !self.is_due {
            self.remind();
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let project = self.project;
        let was_refused = std::mem::take(&mut self.was_refused);
        match action {
            Action::Copy => self.copy().map(drop),
            Action::Submit => self.submit(was_refused),
            Action::Debug => {
                self.options.debug ^= true;
                self.is_due = true;
                Ok(())
            }
            Action::View => self.view(),
            Action::Add => typing::add_sample(project, &self.problem()?, &mut self.events),
            Action::Run => {
                let tested = built(&self.tested)?;
                typing::run(&tested.problem, &tested.built.compiled.program, &mut self.events)
            }
            Action::Stress => self.stress(),
            Action::Accept => self.accept(),
            Action::Quit => Ok(()),
        }
    }

    fn submit(&mut self, is_forced: bool) -> Result<()> {
        let copy = self.copy()?;
        let problem = self.problem()?;
        if let Some(cause) = submit::objection(self.project, &problem, &copy).filter(|_| !is_forced) {
            self.was_refused = true;
            bail!("not sent, since {cause}; s again sends it anyway");
        }
        submit::send(self.project, &problem, &copy)
    }

    fn accept(&self) -> Result<()> {
        let proposal = self.proposal().context("no hint has proposed a setting")?;
        let Problem { name, folder, settings, .. } = self.problem()?;
        proposal.write(&folder.join(settings::FILE))?;
        say!("wrote `{proposal}` in samples/{name}/{}", settings::FILE);
        if proposal == Proposal::AnyAnswer && !folder.join(CHECKER).exists() {
            let template = templates::helper(self.project, CHECKER, &name, &settings)?;
            scaffold::write_new(&folder.join(CHECKER), template.as_bytes())?;
            say!("to judge its answers, fill in samples/{name}/{CHECKER}");
        }
        Ok(())
    }

    fn problem(&self) -> Result<Problem> {
        Problem::load(self.project, self.watch.current.as_deref().context("save a solution first")?)
    }

    /// The trimmed file if it is ready, or else the tested one if it fits. Any other takes a wait.
    fn copy(&mut self) -> Result<CheckedCopy> {
        let problem = self.problem().inspect_err(|_| clipboard::clear())?;
        let fits = |copy: &CheckedCopy| problem.fits(&copy.text);
        // The debug build is not what the judge runs, so its verdicts do not count.
        let tested = self.tested.as_ref().filter(|_| !self.options.debug);
        let whole = || tested.map(|tested| CheckedCopy::whole(self.project, tested)).filter(fits);
        let ready = self.ahead.as_ref().and_then(Ahead::copy).or_else(whole).or_else(|| {
            clipboard::clear();
            self.ahead.as_mut()?.finish()
        });
        match ready {
            Some(copy) => copy.deliver(self.project, &problem).map(|()| copy),
            None => copy::copy(self.project, &problem.name),
        }
    }

    fn view(&self) -> Result<()> {
        let Tested { problem, built, failure, .. } = built(&self.tested)?;
        let sample = &failure.as_ref().context("no sample has failed")?.sample;
        let mut referee = Referee::new(self.project, problem)?;
        referee.shows_whole = true;
        let mut finding = referee.judge_sample(&built.compiled.program, sample)?;
        if !self.options.debug && OwnCode::of(problem).has_debug() {
            let debug = built.submission.compile(self.project, problem, Mode::Debug)?;
            finding = finding
                .with("debug", explain::debug_lines_of(&referee.judge_sample(&debug.program, sample)?));
        }
        report::finding(&format!("{}/{}", problem.name, sample.name), &finding);
        Ok(())
    }

    /// The key that stops it then does what it always does, unless it is `t` again. A save stops it too.
    fn stress(&mut self) -> Result<()> {
        let name = self.problem()?.name;
        self.ahead = None;
        console::note("stressing, until a key");
        let Self { project, watch, events, is_due, .. } = self;
        let outcome = events.busy(|events| {
            stress::until(project, &name, &mut || {
                let paths = events.changes(Duration::ZERO);
                *is_due |= !paths.is_empty() && watch.is_due(&paths).unwrap_or(true);
                *is_due || events.first_key().is_some()
            })
        });
        if events.first_key() == Some(Key::Letter('t')) {
            events.next_but_changes()?;
        }
        outcome
    }
}

fn built(tested: &Option<Tested>) -> Result<&Tested> {
    tested.as_ref().context("save a solution that compiles first")
}
