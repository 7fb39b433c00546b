//! What each online judge offers, from our `judges.toml` and the project's.

use crate::project::Client;
use crate::system::text;
use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::LazyLock;
use toml::{Table, Value};

pub const DEFAULT: &str = "codeforces";
/// The judge for an unknown site, whose figures a new judge starts from.
pub const OTHER: &str = "other";
pub const FILE: &str = "judges.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Judge {
    hosts: Vec<String>,
    /// Its compiler's version.
    pub rustc: Option<String>,
    pub editions: Vec<String>,
    pub flags: Vec<String>,
    /// Flags that change only the speed, and take seconds to compile with.
    pub slow_flags: Vec<String>,
    /// What it sets with `--cfg`.
    pub options: Vec<String>,
    pub stack_mb: Option<u64>,
    pub source_bytes: usize,
    counts_crlf: bool,
    /// Whether the lines of its tests end in CRLF.
    pub crlf_input: bool,
    /// Whether memory counts once it is allocated, even if it is never touched.
    pub counts_allocated: bool,
    pub forbids_threads: bool,
    pub ignores_case: bool,
    /// Whether code that a model wrote must come with the address of a public copy.
    pub wants_address: bool,
    /// Whether its contests forbid code from a model or from other people, published or not.
    pub forbids_others_code: bool,
    /// As Cargo.toml spells dependencies.
    pub crates: BTreeMap<String, toml::Value>,
    pub submit: Option<Client>,
    /// All of the above, as it was written.
    #[serde(skip)]
    text: String,
}

impl Hash for Judge {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl Judge {
    /// The bytes that it counts in a source.
    pub fn size_of(&self, source: &str) -> usize {
        let count = |part: &str| memchr::memmem::find_iter(source.as_bytes(), part).count();
        let bare_feeds = count("\n") - count("\r\n");
        source.len() + if self.counts_crlf { bare_feeds } else { 0 }
    }

    /// The newest edition, if the user's client is not told of another.
    pub fn sent_edition(&self) -> Option<&String> {
        self.submit.as_ref().filter(|client| !client.names_edition()).and(self.editions.iter().max())
    }

    fn of(table: Value) -> Result<Self> {
        let text = table.to_string();
        let judge: Self =
            table.try_into().map_err(|error| anyhow!(error.to_string().trim().replace('\n', " ")))?;
        let is_edition = |edition: &String| ["2015", "2018", "2021", "2024"].contains(&edition.as_str());
        let editions = &judge.editions;
        ensure!(
            !editions.is_empty() && editions.iter().all(is_edition),
            "expected editions such as [\"2021\"], found {editions:?}"
        );
        if let Some(stack) = judge.stack_mb {
            ensure!((1..=1_048_576).contains(&stack), "expected stack_mb in 1..=1048576, found {stack}");
        }
        Ok(Self { text, ..judge })
    }
}

pub struct Judges(BTreeMap<String, Judge>);

static OURS: LazyLock<Table> =
    LazyLock::new(|| include_str!("judges.toml").parse().expect("it is well formed"));
pub static BUILT_IN: LazyLock<Judges> = LazyLock::new(|| Judges::with(Table::new()).expect("they are valid"));

impl Judges {
    /// Ours, with the additions and changes in the file.
    pub fn load(path: &Path) -> Result<Self> {
        Self::with(text::parse_toml(&text::read_clean(path)?)?)
    }

    fn with(changes: Table) -> Result<Self> {
        let mut tables = OURS.clone();
        for (name, change) in changes {
            let is_plain =
                !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it));
            ensure!(is_plain, "expected a judge's name of letters, digits, _ and -, found {name:?}");
            let Value::Table(keys) = change else { anyhow::bail!("expected {name} under a judge's [name]") };
            let table = tables.entry(name).or_insert(OURS[OTHER].clone());
            table.as_table_mut().expect("each judge is a table").extend(keys);
        }
        let entry = |(name, table): (String, Value)| {
            let judge = Judge::of(table).with_context(|| format!("[{name}]"))?;
            Ok((name, judge))
        };
        tables.into_iter().map(entry).collect::<Result<_>>().map(Self)
    }

    pub fn all(&self) -> impl Iterator<Item = &Judge> {
        self.0.values()
    }

    pub fn named(&self, name: &str) -> Result<&Judge> {
        self.0.get(name).ok_or_else(|| {
            let known: Vec<&str> = self.0.keys().map(String::as_str).collect();
            anyhow!("expected a judge among {}, found {name:?}", known.join(", "))
        })
    }

    /// The name of the judge at `host`, or else at its nearest parent domain.
    pub fn at_host(&self, host: &str) -> Option<&str> {
        let is_within = |domain: &&String| host == *domain || host.ends_with(&format!(".{domain}"));
        let nearest = |judge: &Judge| judge.hosts.iter().filter(is_within).map(String::len).max();
        let domains = self.0.iter().filter_map(|(name, judge)| Some((nearest(judge)?, name)));
        domains.max().map(|(_, name)| name.as_str())
    }
}
