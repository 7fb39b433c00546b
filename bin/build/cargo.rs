//! Asks Cargo about crates and has it build them, in a package apart, so that the project's own
//! lock file and `target/` are never touched.

use crate::project::Project;
use crate::system::{cache, process, text};
use anyhow::{Context, Result, anyhow};
use cargo_metadata::semver::{Version, VersionReq};
use cargo_metadata::{
    Artifact, BuildScript, Dependency, DependencyKind, Message, Metadata, MetadataCommand, Package, PackageId,
};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use toml::{Table, Value, toml};

const JSON: &str = "--message-format=json-render-diagnostics";

const LIBRARIES: [&str; 3] = ["rlib", "rmeta", std::env::consts::DLL_EXTENSION];
/// What Cargo takes for a workspace that is no package and names no resolver.
const VIRTUAL_RESOLVER: &str = "1";

/// Dependencies as Cargo.toml spells them.
pub type Wanted = BTreeMap<String, Value>;

/// The name that source code uses for a package.
pub fn library_name(package: &str) -> String {
    package.trim_end_matches("-rs").replace('-', "_")
}

/// What decides the crates' versions: the project's files, and those of any workspace that it may be in.
pub fn manifest_files(project: &Project) -> Vec<PathBuf> {
    let manifest = project.manifest();
    let named = manifest.get("package").and_then(|package| package.get("workspace")?.as_str());
    let above = project.root.ancestors().filter(|folder| folder.join("Cargo.toml").is_file());
    let folders = above.map(PathBuf::from).chain(named.map(|path| project.root.join(path)));
    folders.flat_map(|folder| ["Cargo.toml", "Cargo.lock"].map(|file| folder.join(file))).collect()
}

/// The folder whose lock file, patches and resolver hold for the project.
fn workspace_root(project: &Project) -> Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo.args(["locate-project", "--workspace", "--message-format=plain"]);
    Ok(Path::new(ask(cargo, &project.root)?.trim_end()).with_file_name(""))
}

fn ask(mut cargo: Command, folder: &Path) -> Result<String> {
    let task = cargo.get_args().next().unwrap_or_default().display().to_string();
    cargo.current_dir(folder);
    process::ask_tool(cargo)?.map_err(|errors| anyhow!("cargo {task} failed\n{errors}"))
}

/// Solutions run here, whatever target Cargo is set to build for.
fn host(project: &Path) -> Result<String> {
    let mut cargo = Command::new("cargo");
    cargo.arg("-vV");
    let about = ask(cargo, project)?;
    let host = about.lines().find_map(|line| line.strip_prefix("host: "));
    Ok(host.context("cargo names no host")?.into())
}

/// Runs a build for this system, with the project's settings, and returns Cargo's messages.
pub fn compile(mut cargo: Command, project: &Path, target: &Path) -> Result<Vec<Message>> {
    cargo.args([JSON, "--target", &host(project)?, "--target-dir"]).arg(target);
    Ok(Message::parse_stream(ask(cargo, project)?.as_bytes()).flatten().collect())
}

fn metadata(command: &MetadataCommand, folder: &Path) -> Result<Metadata> {
    Ok(MetadataCommand::parse(ask(command.cargo_command(), folder)?)?)
}

/// The project's own package.
pub fn own_package(project: &Project) -> Result<Package> {
    let packages = metadata(MetadataCommand::new().no_deps(), &project.root)?.packages;
    let is_ours =
        |package: &Package| package.manifest_path.parent().is_some_and(|folder| folder == project.root);
    packages.into_iter().find(is_ours).context("Cargo.toml has no [package]")
}

/// A dependency's key in Cargo.toml, and its value there.
fn spell(dependency: &Dependency) -> (String, Value) {
    let Dependency { name, req, features, uses_default_features, rename, optional, .. } = dependency.clone();
    let mut table =
        toml! { features = features default-features = uses_default_features optional = optional };
    let git = dependency.source.as_ref().and_then(|source| source.repr.strip_prefix("git+"));
    let version = req.to_string();
    let place = match (git.map(|url| url.split_once('?').unwrap_or((url, ""))), &dependency.path) {
        (Some((url, query)), _) => Vec::from_iter([("git", url)].into_iter().chain(query.split_once('='))),
        (None, Some(path)) => vec![("path", path.as_str())],
        (None, None) => {
            let registry = dependency.registry.as_deref().map(|index| ("registry-index", index));
            Vec::from_iter(registry.into_iter().chain([("version", version.as_str())]))
        }
    };
    table.extend(place.into_iter().map(|(key, value)| (key.to_string(), value.replace("%2F", "/").into())));
    // Cargo takes a `package` key for a new name, even where it is the same.
    if rename.is_some() {
        table.insert("package".into(), name.clone().into());
    }
    (rename.unwrap_or(name), table.into())
}

/// The package's dependencies that no feature has to turn on.
pub fn required(package: &Package) -> Wanted {
    package.dependencies.iter().filter(|dependency| !dependency.optional).map(spell).collect()
}

/// The table under this key, made if it is not there.
fn table_in<'a>(outer: &'a mut Table, key: &str) -> &'a mut Table {
    let inner = outer.entry(key).or_insert(Table::new().into());
    inner.as_table_mut().expect("only tables are put here")
}

/// A package in the cache, with no code, and with the versions that the project has locked.
pub struct ScratchPackage {
    folder: PathBuf,
    /// Cargo runs there, to find the project's settings and toolchain.
    project: PathBuf,
}

impl ScratchPackage {
    /// One that needs just these crates.
    pub fn needing(project: &Project, wanted: &Wanted) -> Result<Self> {
        let dependencies = Value::try_from(wanted)?;
        Self::of(project, toml! { dependencies = dependencies }, "2021")
    }

    /// One with the dependencies and features of the project's own package.
    pub fn like(project: &Project, own: &Package) -> Result<Self> {
        let features = Value::try_from(&own.features)?;
        let mut manifest = toml! { features = features };
        for dependency in &own.dependencies {
            let section = match dependency.kind {
                DependencyKind::Normal => "dependencies",
                DependencyKind::Build => "build-dependencies",
                _ => "dev-dependencies",
            };
            let outer = match &dependency.target {
                Some(system) => table_in(table_in(&mut manifest, "target"), &system.to_string()),
                None => &mut manifest,
            };
            table_in(outer, section).extend([spell(dependency)]);
        }
        Self::of(project, manifest, own.edition.as_str())
    }

    fn of(project: &Project, mut manifest: Table, edition: &str) -> Result<Self> {
        manifest.extend(toml! {
            package = { name = "crates", version = "0.0.0", edition = edition }
            lib = { path = "lib.rs" }
            workspace = {}
        });
        let root = workspace_root(project)?;
        let own: Table = text::read_clean(&root.join("Cargo.toml"))?.parse()?;
        if let Some(resolver) = ["package", "workspace"].iter().find_map(|key| own.get(*key)?.get("resolver"))
        {
            table_in(&mut manifest, "workspace").insert("resolver".into(), resolver.clone());
        } else if !own.contains_key("package") {
            table_in(&mut manifest, "workspace").insert("resolver".into(), VIRTUAL_RESOLVER.into());
        }
        if let Some(Value::Table(mut patches)) = own.get("patch").cloned() {
            let registries = patches.iter_mut().filter_map(|(_, registry)| registry.as_table_mut());
            for path in registries.flat_map(Table::iter_mut).filter_map(|(_, patch)| patch.get_mut("path")) {
                *path = root.join(path.as_str().unwrap_or("")).display().to_string().into();
            }
            manifest.insert("patch".into(), patches.into());
        }
        let manifest = manifest.to_string();
        let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
        let home = project.cache().join("crates");
        let folder = home.join(cache::key((&manifest, &lock)));
        if !folder.exists() {
            let draft = process::scratch_in(&home)?;
            for (file, content) in [("Cargo.toml", &manifest[..]), ("Cargo.lock", &lock), ("lib.rs", "")] {
                fs::write(draft.path().join(file), content)?;
            }
            // If another run got there first, its folder is as good as ours.
            let _ = fs::rename(draft.path(), &folder);
        }
        Ok(Self { folder: dunce::canonicalize(folder)?, project: project.root.clone() })
    }

    fn cargo(&self, task: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.arg(task).arg("--manifest-path").arg(self.folder.join("Cargo.toml"));
        cargo
    }

    /// Its crates and all that they need, as on this system.
    pub fn resolve(&self) -> Result<Metadata> {
        let platform = format!("--filter-platform={}", host(&self.project)?);
        let manifest = self.folder.join("Cargo.toml");
        metadata(MetadataCommand::new().manifest_path(manifest).other_options([platform]), &self.project)
    }

    /// The features of each crate that a program would link, by its name and version. `resolve`
    /// would add those that only build scripts and other systems turn on.
    pub fn features(&self) -> Result<BTreeMap<(String, String), Vec<String>>> {
        let mut cargo = self.cargo("tree");
        cargo.args(["--target", &host(&self.project)?]);
        cargo.args(["--edges=normal,no-proc-macro", "--prefix=none", "--format={f} {p}"]);
        let tree = ask(cargo, &self.project)?;
        let entry = |line: &str| {
            let (features, package) = line.split_once(' ')?;
            let (name, rest) = package.split_once(" v")?;
            let version = rest.split(' ').next()?;
            Some(((name.into(), version.into()), features.split_terminator(',').map(String::from).collect()))
        };
        Ok(tree.lines().filter_map(entry).collect())
    }

    fn compile(&self, cargo: Command) -> Result<Vec<Message>> {
        compile(cargo, &self.project, &self.folder.with_file_name("target"))
    }

    /// Checks a package and all that it needs, and returns Cargo's messages.
    pub fn check(&self, package: &Package) -> Result<Vec<Message>> {
        let mut cargo = self.cargo("check");
        cargo.args(["--lib", &format!("--package={}@{}", package.name, package.version)]);
        self.compile(cargo)
    }

    /// Runs a package's build script, and returns what it told Cargo.
    pub fn build_script(&self, package: &Package) -> Result<Option<BuildScript>> {
        let script = |message: Message| match message {
            Message::BuildScriptExecuted(script) if script.package_id == package.id => Some(script),
            _ => None,
        };
        Ok(self.check(package)?.into_iter().find_map(script))
    }

    /// Builds its crates with `rustc`, or else the usual compiler, and returns Cargo's messages.
    fn build(&self, rustc: Option<&Path>) -> Result<Vec<Message>> {
        let mut cargo = self.cargo("build");
        cargo.arg("--release");
        // Cargo would leave out the bitcode, which `-C lto` needs later.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes");
        cargo.envs(rustc.map(|rustc| ("RUSTC", rustc)));
        self.compile(cargo)
    }
}

/// The flags that hand rustc these packages under these names. Only the messages say where files lie.
pub fn extern_flags<'a>(
    messages: &[Message],
    packages: impl Iterator<Item = (&'a String, &'a PackageId)>,
) -> Vec<String> {
    let artifacts = Vec::from_iter(messages.iter().filter_map(|message| match message {
        Message::CompilerArtifact(artifact) if !artifact.target.is_custom_build() => Some(artifact),
        _ => None,
    }));
    let files = artifacts.iter().flat_map(|artifact| &artifact.filenames);
    let folders = BTreeSet::from_iter(files.filter_map(|file| file.parent()));
    let mut flags = Vec::from_iter(folders.iter().map(|folder| format!("-Ldependency={folder}")));
    // A crate that a macro also uses is built twice. Ours is optimised, or only checked.
    let rank = |artifact: &&&Artifact| {
        let is_checked = artifact.filenames.iter().all(|file| file.extension() == Some("rmeta"));
        (artifact.profile.opt_level.clone(), is_checked)
    };
    for (name, id) in packages {
        let ours = artifacts.iter().filter(|artifact| artifact.package_id == *id).max_by_key(rank);
        let files = ours.into_iter().flat_map(|artifact| &artifact.filenames);
        let libraries = files.filter(|file| file.extension().is_some_and(|end| LIBRARIES.contains(&end)));
        flags.extend(libraries.map(|file| format!("--extern={name}={file}")));
    }
    flags
}

/// Builds the crates, and returns the flags that hand them to rustc.
pub fn rustc_flags(project: &Project, wanted: &Wanted, rustc: Option<&Path>) -> Result<Vec<String>> {
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let workshop = ScratchPackage::needing(project, wanted)?;
    if fs::File::create_new(workshop.folder.join("announced")).is_ok() {
        let names = Vec::from_iter(wanted.keys().cloned());
        note!("building {}, once", names.join(" and "));
    }
    let messages = workshop.build(rustc)?;
    let graph = workshop.resolve()?;
    let root = graph.resolve.as_ref().and_then(|resolve| Some(&resolve[resolve.root.as_ref()?]));
    let direct = root.iter().flat_map(|root| &root.deps);
    Ok(extern_flags(&messages, direct.map(|dependency| (&dependency.name, &dependency.pkg))))
}

fn version_of(spec: &Value) -> &str {
    spec.get("version").unwrap_or(spec).as_str().unwrap_or("*")
}

/// What to give `cargo add` for a dependency.
pub fn add_arguments(package: &str, spec: &Value) -> String {
    let features = spec.get("features").and_then(Value::as_array).into_iter().flatten();
    let features = Vec::from_iter(features.filter_map(Value::as_str)).join(",");
    let flag = if features.is_empty() { "" } else { " --features " };
    format!("{package}@{}{flag}{features}", version_of(spec))
}

/// The version that a lock file has for a dependency.
fn locked(lock: &Table, dependency: &Dependency) -> Option<Version> {
    let packages = lock.get("package")?.as_array()?.iter();
    let named = packages.filter(|it| it.get("name").and_then(Value::as_str) == Some(&dependency.name));
    named.flat_map(|it| Version::parse(version_of(it))).filter(|it| dependency.req.matches(it)).max()
}

/// A line for each of a judge's crates of which the project has another version.
pub fn other_versions(project: &Project, offered: &Wanted, site: &str) -> Result<Vec<String>> {
    if offered.is_empty() {
        return Ok(Vec::new());
    }
    let lock = fs::read_to_string(workspace_root(project)?.join("Cargo.lock")).unwrap_or_default();
    let lock: Table = toml::from_str(&lock).unwrap_or_default();
    let remark = |dependency: &Dependency| {
        let Dependency { name, req, .. } = dependency;
        let spec = offered.get(name)?;
        let theirs = VersionReq::parse(version_of(spec)).ok()?;
        let least = version_of(spec).trim_start_matches('=');
        let (ours, is_same) = match locked(&lock, dependency) {
            Some(version) => (version.to_string(), theirs.matches(&version)),
            None => (req.to_string(), Version::parse(least).ok().is_none_or(|least| req.matches(&least))),
        };
        let advice = format!("run `cargo add {}`", add_arguments(name, spec));
        (!is_same).then(|| {
            format!("note: built with {site}'s {name} {least}, where this project has {ours}; {advice}")
        })
    };
    Ok(own_package(project)?.dependencies.iter().filter_map(remark).collect())
}
