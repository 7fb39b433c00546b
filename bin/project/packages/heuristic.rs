//! The `tools/` of an AtCoder Heuristic Contest, as source or as built programs.

use crate::project::packages::Root;
use crate::project::{Constants, HelperSource, Package, Role, Sample, Settings, samples};
use crate::system::folders;
use anyhow::{Result, ensure};
use std::env::consts::EXE_SUFFIX;

const ROLES: [Role; 3] = [Role::Visualizer, Role::Tester, Role::Seeder];
/// All that Cargo builds from.
const PARTS: [&str; 4] = ["Cargo.toml", "Cargo.lock", "build.rs", "src"];
/// The usual limit in these contests.
const MEMORY_MB: u64 = 1024;

pub fn read(problem: &Root) -> Result<Option<Package>> {
    let places = [Root::at(&problem.folder.join("tools"), problem.shown("tools")), problem.clone()];
    let is_tools = |root: &Root| {
        let files =
            [Role::Visualizer, Role::Tester].into_iter().flat_map(|it| [source_of(it), program_of(it)]);
        files.map(|file| root.folder.join(file)).any(|file| file.is_file())
    };
    // In the problem's own folder, a lone program of such a name may be the user's.
    let is_whole =
        |root: &Root| root.folder != problem.folder || root.has("Cargo.toml") || root.has("seeds.txt");
    let Some(root) = places.into_iter().find(|root| is_whole(root) && is_tools(root)) else {
        let has_programs = problem.has("tools/vis.exe") || problem.has("tools/tester.exe");
        ensure!(
            !has_programs,
            "{}: its programs are for Windows; unpack their source instead",
            problem.shown("tools")
        );
        return Ok(None);
    };

    let mut files = Vec::new();
    for part in PARTS.into_iter().filter(|part| root.has(part)) {
        files.extend(root.files(part)?);
    }
    let bundle = root.bundle(&root.folder, files, Constants::default())?;
    let mut helpers = Vec::new();
    for role in ROLES {
        if root.has(source_of(role)) {
            helpers.push((role, HelperSource::Cargo(bundle.clone())));
        } else if root.has(program_of(role)) {
            helpers.push((role, HelperSource::Program(root.file(program_of(role))?)));
        }
    }
    let interactive = helpers.iter().any(|(role, _)| *role == Role::Tester).then_some(true);
    let settings =
        Settings { judge: "atcoder".into(), memory_limit_mb: MEMORY_MB, interactive, ..Settings::default() };
    Ok(Some(Package { settings, helpers, tests: Some(Box::new(move || tests(&root))), ..Package::default() }))
}

fn source_of(role: Role) -> String {
    format!("src/bin/{role}.rs")
}

fn program_of(role: Role) -> String {
    format!("{role}{EXE_SUFFIX}")
}

fn tests(root: &Root) -> Result<Vec<Sample>> {
    let folder = root.folder.join("in");
    let inputs =
        folders::entries(&folder)?.into_iter().map(|file| folder.join(file)).filter(|file| file.is_file());
    root.vetted(samples::in_order(inputs.map(Sample::of_input)))
}
