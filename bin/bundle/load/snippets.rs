//! The snippets at hand: the project's modules under `src/`, over those built into the program.

use crate::bundle::load::modules::{self, BuiltIn};
use crate::bundle::{Loader, Module, ROOT};
use crate::project::{Project, nearest};
use crate::syntax::{self, RENAMED, Token};
use crate::system::{folders, text};
use anyhow::{Context, Result, bail};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

macro_rules! shelves {
    ($($shelf:ident: $($name:ident $(($($part:ident)*))?)*;)*) => {
        &[$($((stringify!($name), shelves!($shelf $name $($($part)*)?)),)*)*]
    };
    ($shelf:ident $name:ident) => { &[shelves!($shelf / $name)] };
    ($shelf:ident $name:ident $($part:ident)+) => {
        &[shelves!($shelf / $name / mod), $(shelves!($shelf / $name / $part)),+]
    };
    ($($step:ident)/+) => {
        (concat!($("/", stringify!($step),)+ ".rs"), include_str!(concat!("../../../src", $("/", stringify!($step),)+ ".rs")))
    };
}

/// Each one's name and files. The first declares the others.
const BUILT_IN: &[(&str, BuiltIn)] = shelves! {
    io: block_read block_write checker debug input modular_stdio printing(integers text) reader writer vector_io(pages read write)
        stdio(arrived checked direct ending files fixed input many number_queue numerals outlet output read_buffer readable small
            token_queue writable write_buffer);
    maths: avx2(dispatch lanes) binomials block_divide draws exact failure field fraction games matrix modular modular_product
        montgomery primes random recurrence sieve splitting terms;
};

/// The block that reads and writes.
pub const STDIO: &str = "stdio";
/// The block that makes reading and writing faster, and that a file may go without.
pub const VECTOR_IO: &str = "vector_io";

/// The snippet whose work the code does itself, if it has its own way to read or write a `Mod`.
pub fn replaced_by(tokens: &[Token]) -> Option<String> {
    let is_replaced = syntax::walk(tokens).any(|(list, index)| {
        let is_impl =
            ["Readable", "Writable"].contains(&list[index].text) && syntax::at(list, index + 1) == "for";
        is_impl && list[index..].iter().take_while(|it| !it.ends_item()).any(|it| it.text == "Mod")
    });
    is_replaced.then(|| "modular_stdio".into())
}

/// How `stdio` converts numbers. Each is slower than the one before, and shorter.
#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub enum Engine {
    #[default]
    Vector,
    Portable,
    Small,
}

/// The `cfg` options that our snippets are pasted under.
#[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
pub struct Variant {
    pub engine: Engine,
    /// Whether each write goes straight through the standard stdout.
    pub is_unbuffered: bool,
}

impl Variant {
    /// None if the option is not ours.
    pub fn sets(self, option: &str) -> Option<bool> {
        match option {
            "chhapak_portable" => Some(self.engine != Engine::Vector),
            "chhapak_small" => Some(self.engine == Engine::Small),
            "chhapak_unbuffered" => Some(self.is_unbuffered),
            _ => None,
        }
    }
}

/// Snippets of earlier releases, whose blocks stored solutions still hold.
pub const RETIRED: [&str; 12] = [
    "at_exit",
    "digits",
    "input_stdio",
    "integer_reader",
    "integer_writer",
    "modular_reader",
    "modular_writer",
    "read_buffer",
    "ready",
    "spelling",
    "tokens",
    "write_buffer",
];

enum Origin {
    BuiltIn(BuiltIn),
    /// With the folder of its own modules.
    File(PathBuf, PathBuf),
    /// Two files, as the user would type them, neither of which comes before the other.
    Clash([String; 2]),
}

#[derive(Default)]
pub struct Snippets {
    /// The folder `src`.
    top: PathBuf,
    origins: BTreeMap<String, Origin>,
    /// Those that `lib.rs` marks `#[macro_use]`.
    pub lend_macros: BTreeSet<String>,
    /// The folders and files whose change may change a snippet, or the list of them.
    pub places: Vec<PathBuf>,
}

impl Snippets {
    /// Ours alone, whatever the project has.
    pub fn built_in(project: &Project) -> Self {
        let origins = BUILT_IN.iter().map(|&(name, source)| (name.into(), Origin::BuiltIn(source))).collect();
        Self { top: project.root.join("src"), origins, lend_macros: [ROOT.into()].into(), ..Self::default() }
    }

    pub fn of(project: &Project) -> Result<Self> {
        let mut snippets = Self::built_in(project);
        let top = snippets.top.clone();
        snippets.add_shelf(&top, project)?;
        snippets.origins.remove("main");
        let root = top.join("lib.rs");
        let source = snippets.text(ROOT).unwrap_or_default();
        for module in modules::declarations(&syntax::lex(&source).unwrap_or_default(), &root, &top) {
            if module.tokens.iter().any(|token| token.text == "[macro_use]") {
                snippets.lend_macros.insert(module.name.into());
            }
            if !module.is_nested && module.file.is_file() {
                snippets.origins.insert(module.name.into(), Origin::File(module.file, module.folder));
            }
        }
        Ok(snippets)
    }

    /// A folder that is no module is a shelf. Its own snippets replace those of shelves within it.
    fn add_shelf(&mut self, shelf: &Path, project: &Project) -> Result<()> {
        let mut own = Vec::new();
        self.places.push(shelf.into());
        for entry in folders::entries(shelf)? {
            let name = entry.strip_suffix(".rs").unwrap_or(&entry).to_string();
            let folder = shelf.join(&name);
            let files = [folder.with_added_extension("rs"), folder.join("mod.rs")];
            match files.into_iter().find(|file| file.is_file()) {
                _ if folder == project.solutions() => {}
                Some(file) if syn::parse_str::<syn::Ident>(&name).is_ok() => own.push((name, file, folder)),
                None if folder.is_dir()
                    && !dunce::canonicalize(&folder).is_ok_and(|real| shelf.starts_with(real)) =>
                {
                    self.add_shelf(&folder, project)?;
                }
                _ => {}
            }
        }
        for (name, file, folder) in own {
            self.places.push(file.clone());
            let origin = match self.origins.get(&name) {
                _ if self.is_shipped(&file) && self.file(&name).is_some() => continue,
                Some(Origin::File(other, _)) if !other.starts_with(shelf) && !self.is_shipped(other) => {
                    Origin::Clash([project.shown(other), project.shown(&file)])
                }
                Some(Origin::Clash(_)) if shelf != self.top => continue,
                _ => Origin::File(file, folder),
            };
            self.origins.insert(name, origin);
        }
        Ok(())
    }

    /// Whether one of our snippets lies at this path in a clone.
    fn is_shipped(&self, file: &Path) -> bool {
        BUILT_IN.iter().any(|(_, files)| self.top.join(files[0].0.trim_start_matches('/')) == file)
    }

    /// Whether a block is of one of our snippets, and not of the user's module of its name.
    pub fn is_ours(&self, block: &str) -> bool {
        match self.origins.get(self.module_of(block)) {
            Some(Origin::BuiltIn(_)) => true,
            Some(Origin::File(file, _)) => self.is_shipped(file),
            Some(Origin::Clash(_)) | None => false,
        }
    }

    /// A block's name, less what was added because the solution had taken its module's.
    pub fn module_of<'a>(&self, block: &'a str) -> &'a str {
        block.strip_suffix(RENAMED).filter(|module| self.has(module) && !self.has(block)).unwrap_or(block)
    }

    pub fn names(&self) -> BTreeSet<String> {
        self.origins.keys().filter(|name| *name != ROOT).cloned().collect()
    }

    /// Its first file, unless it is built in.
    pub fn file(&self, name: &str) -> Option<&Path> {
        if let Origin::File(file, _) = self.origins.get(name)? { Some(file) } else { None }
    }

    pub fn has(&self, name: &str) -> bool {
        name == ROOT || self.origins.contains_key(name)
    }

    /// Its first file, as saved.
    pub fn text(&self, name: &str) -> Result<String> {
        match self.origins.get(name) {
            Some(Origin::BuiltIn(files)) => Ok(files[0].1.replace("\r\n", "\n")),
            Some(Origin::File(file, _)) => text::read_clean(file),
            Some(Origin::Clash([first, second])) => {
                bail!(
                    "{first} and {second} are both the module {name}; rename one, or give its folder a mod.rs"
                )
            }
            None if name == ROOT => Ok(String::new()),
            None => bail!("no snippet is named {name:?}{}", nearest(name, &self.names())),
        }
    }

    /// The root comes without its modules.
    pub fn load(&self, name: &str, loader: &mut Loader) -> Result<Module> {
        let code = match self.origins.get(name) {
            Some(Origin::File(file, _)) if name == ROOT => {
                loader.prepare(&self.text(name)?, file, 0).context("src/lib.rs")?
            }
            Some(Origin::File(file, folder)) => return loader.load(file, folder),
            Some(Origin::BuiltIn(files)) => return loader.load_built_in(files),
            Some(Origin::Clash(_)) | None => self.text(name)?,
        };
        Ok(Module { code, ..Module::default() })
    }
}
