//! Polygon's packages, as Codeforces' authors download them.

use crate::project::packages::{Root, keys};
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
    keys::vet(&root.shown, FILE, paths(problem))?;
    let mut sets = Vec::from_iter(judging.children().filter(|node| node.has_tag_name("testset")));
    if sets.len() > 1 {
        sets.retain(|set| set.attribute("name") != Some("pretests"));
    }
    let set = *sets.first().context("it has no <testset>")?;
    for tag in ["time-limit", "memory-limit"] {
        let is_same = |other: &Node| content(*other, tag).ok() == content(set, tag).ok();
        ensure!(sets.iter().all(is_same), "testsets that differ in <{tag}> are not supported");
    }

    let mut package = Package { headers: vec![root.folder.join("files")], ..Package::default() };
    for role in [Role::Checker, Role::Interactor] {
        let Some(asset) = child(problem, "assets").and_then(|it| child(it, role.name())) else { continue };
        let path = |tag: &str| child(asset, tag).and_then(|node| node.attribute("path"));
        let source = path("source").with_context(|| format!("its <{role}> has no source"))?;
        let helper = match child(asset, "source").and_then(|node| cpp_standard(node.attribute("type")?)) {
            Some(standard) => HelperSource::Cpp(root.file(source)?, standard),
            None => HelperSource::File(root.file(source)?),
        };
        package.helpers.push((role, helper));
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
    let tests_of = |set: Node| {
        let count = number(set, "test-count")?;
        let inputs = Pattern::parse(content(set, "input-path-pattern")?)?;
        let answers = content(set, "answer-path-pattern").ok().map(Pattern::parse).transpose()?;
        Ok(Tests { root: root.clone(), count, inputs, answers, is_interactive })
    };
    let sets = sets.into_iter().map(tests_of).collect::<Result<Vec<_>>>()?;
    let list = move || Ok(sets.iter().map(Tests::list).collect::<Result<Vec<_>>>()?.concat());
    Ok(Package { tests: Some(Box::new(list)), ..package })
}

/// The path of each attribute and element under a node.
fn paths(node: Node) -> Vec<String> {
    let mut found = Vec::from_iter(node.attributes().map(|attribute| attribute.name().into()));
    for inner in node.children().filter(Node::is_element) {
        let name = inner.tag_name().name();
        found.push(name.into());
        found.extend(paths(inner).iter().map(|rest| format!("{name}.{rest}")));
    }
    found
}

/// From a type such as `cpp.g++17`. One that names no year is taken for the oldest that testlib builds under.
fn cpp_standard(kind: &str) -> Option<String> {
    let year = match kind.strip_prefix("cpp.")?.rsplit("++").next()? {
        "" => "11",
        "23" => "2b",
        year @ ("11" | "14" | "20") => year,
        _ => "17",
    };
    Some(format!("gnu++{year}"))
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
