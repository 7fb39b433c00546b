//! Finds a problem's samples, in the layouts that people and official test sets use.

use crate::project::{Terms, nearest};
use crate::system::{folders, os};
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

#[derive(Clone, Default)]
pub struct Sample {
    pub name: String,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
    /// Those that a package sets for this test.
    pub terms: Option<Arc<Terms>>,
}

impl Sample {
    /// One with no answer, named as its file is.
    pub fn of_input(input: PathBuf) -> Self {
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, input: Some(input), ..Self::default() }
    }

    pub fn size(&self) -> u64 {
        self.input.as_ref().and_then(|input| input.metadata().ok()).map_or(u64::MAX, |input| input.len())
    }
}

/// All of these samples, or the one with that name, less any folders before it.
pub fn select(problem: &str, all: Vec<Sample>, only: Option<&str>) -> Result<Vec<Sample>> {
    let Some(only) = only else { return Ok(all) };
    let names = all.iter().map(|sample| sample.name.clone()).collect();
    let typed = only.strip_suffix(".in").unwrap_or(only);
    let full = typed.strip_prefix(&format!("{problem}/")).unwrap_or(typed);
    let is_exact = all.iter().any(|sample| sample.name == full);
    let is_meant =
        |sample: &Sample| sample.name == full || !is_exact && sample.name.ends_with(&format!("/{full}"));
    match Vec::from_iter(all.into_iter().filter(is_meant)) {
        none if none.is_empty() => {
            bail!("samples/{problem} has no sample named {only:?}{}", nearest(only, &names))
        }
        meant => Ok(meant),
    }
}

/// The endings of what the judge said and of what a solution said. No sample has them.
pub const TRANSCRIPT_ENDINGS: [&str; 2] = ["input.txt", "output.txt"];

/// The dialogues from an interactive problem's page.
pub fn transcripts(folder: &Path) -> Result<Vec<Sample>> {
    let [heard, said] = TRANSCRIPT_ENDINGS;
    let transcript = |file: &String| {
        let name = file.strip_suffix(heard)?.strip_suffix('.')?;
        let answer = Some(folder.join(format!("{name}.{said}"))).filter(|path| path.exists());
        Some(Sample { name: name.into(), input: Some(folder.join(file)), answer, terms: None })
    };
    Ok(in_order(folders::entries(folder)?.iter().filter_map(transcript)))
}

pub fn in_order(samples: impl Iterator<Item = Sample>) -> Vec<Sample> {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by_cached_key(|sample| natural_key(&sample.name));
    samples
}

/// Folders that hold both halves of their samples.
const MIXED: [&str; 3] = ["data", "test", "tests"];
/// A folder of inputs, and that of their answers.
const PARTED: [[&str; 2]; 3] = [["in", "out"], ["test_in", "test_out"], ["input", "output"]];

#[derive(Clone, Copy)]
enum Half {
    Input,
    Output,
    /// It gives way to an `Output` of the same name.
    Answer,
}

impl Half {
    fn of(ending: &str) -> Option<Self> {
        match ending {
            "in" => Some(Self::Input),
            "out" => Some(Self::Output),
            "ans" => Some(Self::Answer),
            _ => None,
        }
    }

    /// Also takes Polygon's `01` and `01.a`.
    fn in_test_folder(path: &Path) -> Option<Self> {
        let is_number = path.file_name()?.as_encoded_bytes().iter().all(u8::is_ascii_digit);
        match ending_of(path).as_str() {
            "" if is_number || path.with_extension("a").is_file() => Some(Self::Input),
            "a" => Some(Self::Answer),
            ending => Self::of(ending),
        }
    }
}

fn ending_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Files on their way to being samples. Either half of a pair may be missing.
#[derive(Default)]
struct Pairs(BTreeMap<String, Sample>);

impl Pairs {
    fn add(&mut self, name: String, half: Half, path: PathBuf) {
        if path.is_dir() {
            return;
        }
        let sample = self.0.entry(name.clone()).or_insert(Sample { name, ..Sample::default() });
        match half {
            Half::Input => sample.input = Some(path),
            Half::Answer if sample.answer.is_some() => {}
            Half::Output | Half::Answer => sample.answer = Some(path),
        }
    }

    fn loose(folder: &Path) -> Result<Self> {
        let mut pairs = Self::default();
        for path in folders::entries(folder)?.iter().map(|file| folder.join(file)) {
            if let Some(half) = Half::of(&ending_of(&path)) {
                pairs.add(name_in(folder, &path), half, path);
            }
        }
        Ok(pairs)
    }

    /// A sample in `in/` has its bare name, unless that is among the `taken`.
    fn parted(folder: &Path, sides: [&str; 2], taken: &Self) -> Result<Self> {
        let mut pairs = Self::default();
        for (side, half) in sides.into_iter().zip([Half::Input, Half::Output]) {
            for file in folders::entries(&folder.join(side))? {
                let (stem, ending) = file.rsplit_once('.').unwrap_or((&file, ""));
                if !["", "in", "out", "ans", "txt"].contains(&ending.to_ascii_lowercase().as_str()) {
                    continue;
                }
                let name = match sides[0] {
                    "in" if !taken.0.contains_key(stem) => stem.into(),
                    "input" => format!("input/{}", stem.strip_prefix(side).unwrap_or(stem)),
                    inputs => format!("{inputs}/{stem}"),
                };
                pairs.add(name.trim_end_matches('/').into(), half, folder.join(side).join(&file));
            }
        }
        Ok(pairs)
    }
}

/// A file's path from `folder` on, less its ending.
pub fn name_in(folder: &Path, file: &Path) -> String {
    os::spell(&file.strip_prefix(folder).unwrap_or(file).with_extension(""))
}

/// All under a folder that is not hidden, with links followed.
pub fn tree(folder: &Path) -> impl Iterator<Item = walkdir::Result<walkdir::DirEntry>> + use<> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown)
}

/// The samples that lie in the folder itself.
pub fn loose(folder: &Path) -> Result<Vec<Sample>> {
    Ok(in_order(Pairs::loose(folder)?.0.into_values()))
}

/// The samples in the folder's `in/` and `out/`.
pub fn in_and_out(folder: &Path) -> Result<Vec<Sample>> {
    Ok(in_order(Pairs::parted(folder, PARTED[0], &Pairs::loose(folder)?)?.0.into_values()))
}

/// A plain folder's samples in natural order: 1, 2, 10.
pub fn samples(folder: &Path) -> Result<Vec<Sample>> {
    let mut pairs = Pairs::loose(folder)?;
    for path in MIXED.iter().flat_map(|it| tree(&folder.join(it))).flatten().map(|it| it.into_path()) {
        let is_data = path.starts_with(folder.join(MIXED[0]));
        let half = if is_data { Half::of(&ending_of(&path)) } else { Half::in_test_folder(&path) };
        if let Some(half) = half {
            pairs.add(name_in(folder, &path), half, path);
        }
    }
    let mut samples = Vec::new();
    for sides in PARTED {
        samples.extend(Pairs::parted(folder, sides, &pairs)?.0.into_values());
    }
    Ok(in_order(pairs.0.into_values().chain(samples)))
}

/// Pads each run of digits to one width, so that text order is number order.
fn natural_key(name: &str) -> Vec<u8> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padding = |run: &[u8]| if run[0].is_ascii_digit() { 40usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| [vec![b'0'; padding(run)], run.to_vec()].concat()).collect()
}
