//! Polygon's packages, as Codeforces' authors download them.

use crate::project::packages::Root;
use crate::project::{HelperSource, Package, Role, Sample, Settings, samples};
use crate::system::MB;
use anyhow::{Context, Result, ensure};
use roxmltree::{Document, Node};
use std::path::PathBuf;

const FILE: &str = "problem.xml";

struct Tests {
    root: Root,
    count: u64,
    inputs: Pattern,
    answers: Option<Pattern>,
    is_interactive: bool,
}

/// A path such as `tests/%02d.a`.
struct Pattern {
    before: String,
    width: usize,
    after: String,
}

pub fn read(root: &Root) -> Result<Option<Package>> {
    if !root.has(FILE) {
        return Ok(None);
    }
    describe(root, &root.text(FILE)?).map(Some).with_context(|| root.shown(FILE))
}

fn describe(root: &Root, text: &str) -> Result<Package> {
    let document = Document::parse(text.trim_start())?;
    let problem = document.root_element();
    let judging = child(problem, "judging").context("it has no <judging>")?;
    let runs = judging.attribute("run-count").unwrap_or("1");
    ensure!(runs == "1", "a run-count of {runs:?} is not supported");
    let sets = || judging.children().filter(|node| node.has_tag_name("testset"));
    let set = sets().find(|set| set.attribute("name") == Some("tests")).or(sets().next());
    let set = set.context("it has no <testset>")?;

    let mut package = Package { headers: vec![root.folder.join("files")], ..Package::default() };
    for role in [Role::Checker, Role::Interactor] {
        let Some(asset) = child(problem, "assets").and_then(|it| child(it, role.name())) else { continue };
        let path = |tag: &str| child(asset, tag).and_then(|node| node.attribute("path"));
        let source = path("source").with_context(|| format!("its <{role}> has no source"))?;
        package.helpers.push((role, HelperSource::File(root.file(source)?)));
        package.lookalikes.extend(path("copy").into_iter().chain([source]).map(|it| root.folder.join(it)));
    }
    let is_interactive = package.supplies(Role::Interactor).is_some();
    let file = |key: &str, stream: &str| {
        judging.attribute(key).filter(|name| !["", stream].contains(name)).map(String::from)
    };
    package.settings = Settings {
        judge: "codeforces".into(),
        time_limit_ms: number(set, "time-limit")?,
        memory_limit_mb: number(set, "memory-limit")?.div_ceil(MB),
        interactive: is_interactive.then_some(true),
        input_file: file("input-file", "stdin"),
        output_file: file("output-file", "stdout"),
        ..Settings::default()
    };
    package.settings.validate()?;
    let tests = Tests {
        root: root.clone(),
        count: number(set, "test-count")?,
        inputs: Pattern::parse(content(set, "input-path-pattern")?)?,
        answers: content(set, "answer-path-pattern").ok().map(Pattern::parse).transpose()?,
        is_interactive,
    };
    Ok(Package { tests: Some(Box::new(move || tests.list())), ..package })
}

fn child<'a>(node: Node<'a, 'a>, tag: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| child.has_tag_name(tag))
}

fn content<'a>(node: Node<'a, 'a>, tag: &str) -> Result<&'a str> {
    Ok(child(node, tag).and_then(|it| it.text()).with_context(|| format!("it has no <{tag}>"))?.trim())
}

fn number(node: Node, tag: &str) -> Result<u64> {
    let text = content(node, tag)?;
    text.parse().ok().with_context(|| format!("expected a number in <{tag}>, found {text:?}"))
}

impl Pattern {
    fn parse(text: &str) -> Result<Self> {
        let parse = || {
            let (before, rest) = text.split_once('%')?;
            let (width, after) = rest.split_once('d')?;
            let width = if width.is_empty() { 0 } else { width.parse::<u8>().ok()? };
            Some(Self { before: before.into(), width: width.into(), after: after.into() })
        };
        parse().with_context(|| format!("expected a path such as tests/%02d, found {text:?}"))
    }

    fn path(&self, number: u64) -> PathBuf {
        let Self { before, width, after } = self;
        format!("{before}{number:0width$}{after}").into()
    }
}

impl Tests {
    fn list(&self) -> Result<Vec<Sample>> {
        let tests: Result<Vec<Sample>> = (1..=self.count).map(|number| self.test(number)).collect();
        tests.with_context(|| format!("{} needs a full package, with all its tests", self.root.shown(FILE)))
    }

    fn test(&self, number: u64) -> Result<Sample> {
        let input = self.root.file(self.inputs.path(number))?;
        let answer = self.answers.as_ref().map(|pattern| pattern.path(number));
        let answer = answer.filter(|answer| !self.is_interactive || self.root.has(answer));
        Ok(Sample {
            name: samples::name_in(&self.root.folder, &input),
            input: Some(input),
            answer: answer.map(|answer| self.root.file(answer)).transpose()?,
            terms: None,
        })
    }
}
