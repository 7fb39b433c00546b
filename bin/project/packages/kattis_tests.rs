//! The tests of a Kattis package, each with the validator's flags that its groups give it.

use crate::project::packages::yaml::Keys;
use crate::project::packages::{Root, keys};
use crate::project::{Constants, Sample, Terms, Tolerance, samples};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const GROUPS: [&str; 2] = ["data/sample", "data/secret"];
const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];

pub struct Tests {
    pub root: Root,
    pub is_legacy: bool,
    /// Those that `problem.yaml` gives every test.
    pub flags: Vec<String>,
    pub constants: Constants,
    pub has_validator: bool,
}

impl Tests {
    pub fn list(&self) -> Result<Vec<Sample>> {
        let mut groups = BTreeMap::new();
        let mut tests = Vec::new();
        for group in GROUPS.into_iter().filter(|group| self.root.has(group)) {
            for input in self.root.files(group)? {
                let is_seen =
                    self.is_legacy || input.strip_prefix(&self.root.folder)?.iter().all(is_valid_name);
                if is_seen && input.extension().is_some_and(|ending| ending == "in") {
                    tests.push(self.test(input, &mut groups)?);
                }
            }
        }
        Ok(samples::in_order(tests.into_iter()))
    }

    /// The terms of the secret tests, which serve for the user's own inputs too.
    pub fn usual_terms(&self) -> Result<Terms> {
        self.group_terms(Path::new(GROUPS[1]))
    }

    fn test(&self, input: PathBuf, groups: &mut BTreeMap<PathBuf, Arc<Terms>>) -> Result<Sample> {
        let inside = input.strip_prefix(&self.root.folder)?;
        let extras = inside.with_extension("files");
        let shown = self.root.shown(&extras);
        ensure!(!self.root.has(&extras), "{shown}: files for the solution are not supported");
        let group = inside.with_file_name("");
        if !groups.contains_key(&group) {
            groups.insert(group.clone(), Arc::new(self.group_terms(&group)?));
        }
        let own = self.terms_in(&inside.with_extension("yaml"))?;
        Ok(Sample {
            name: samples::name_in(&self.root.folder, &input),
            terms: Some(own.map_or(groups[&group].clone(), Arc::new)),
            answer: Some(input.with_extension("ans")).filter(|answer| answer.is_file()),
            input: Some(input),
        })
    }

    fn group_terms(&self, group: &Path) -> Result<Terms> {
        let folders = group.ancestors().take_while(|folder| folder.starts_with("data"));
        let mut files = folders.flat_map(|folder| GROUP_FILES.map(|file| folder.join(file)));
        let nearest = files.find_map(|file| self.terms_in(&file).transpose());
        nearest.unwrap_or_else(|| self.terms(Vec::new()).with_context(|| self.root.shown("problem.yaml")))
    }

    /// None if there is no such file, or if it leaves the flags to the group around it.
    fn terms_in(&self, file: &Path) -> Result<Option<Terms>> {
        if !self.root.has(file) {
            return Ok(None);
        }
        let text = self.constants.filled_in(&self.root.text(file)?);
        let read = || {
            let keys = Keys::parse(&text)?;
            keys::vet(&self.root.shown, GROUP_FILES[0], keys.paths())?;
            ensure!(
                keys.text("grading")?.is_none_or(|it| it == "default"),
                "grading: only the default is supported"
            );
            let arguments = keys.words("args")?.unwrap_or_default();
            ensure!(arguments.is_empty(), "arguments for the solution are not supported");
            let flags = keys.words("output_validator_args")?.or(keys.words("output_validator_flags")?);
            flags.map(|flags| self.terms(flags)).transpose()
        };
        read().with_context(|| self.root.shown(file))
    }

    fn terms(&self, more: Vec<String>) -> Result<Terms> {
        let arguments = [self.flags.clone(), more].concat();
        let terms = if self.has_validator { Terms::default() } else { default_validator(&arguments)? };
        Ok(Terms { arguments, ..terms })
    }
}

/// The newer formats ignore a file or a folder of any other name.
fn is_valid_name(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    !name.starts_with(b"-") && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(byte))
}

/// How the default validator compares under these flags.
fn default_validator(flags: &[String]) -> Result<Terms> {
    let mut terms = Terms { ignores_case: true, is_bytewise: true, ..Terms::default() };
    let mut flags = flags.iter().map(String::as_str);
    while let Some(flag) = flags.next() {
        match flag {
            "case_sensitive" => terms.ignores_case = false,
            "space_change_sensitive" => terms.counts_spacing = true,
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let word = flags.next().unwrap_or("");
                let error = word.parse().ok().filter(|error| (0.0..f64::INFINITY).contains(error));
                let error =
                    error.with_context(|| format!("expected a number after {flag}, found {word:?}"))?;
                let exact = Tolerance { covers_integers: true, ..Tolerance::default() };
                let tolerance = terms.tolerance.get_or_insert(exact);
                if flag != "float_relative_tolerance" {
                    tolerance.absolute = error;
                }
                if flag != "float_absolute_tolerance" {
                    tolerance.relative = error;
                }
            }
            _ => bail!("the default validator has no flag {flag:?}"),
        }
    }
    Ok(terms)
}
