//! A YAML file whose keys are asked for by their paths, such as `limits.memory`.

use anyhow::{Result, anyhow, bail};
use yaml_rust2::{Yaml, YamlLoader};

pub struct Keys(Yaml);

impl Keys {
    pub fn parse(text: &str) -> Result<Self> {
        let documents = YamlLoader::load_from_str(text)
            .map_err(|error| anyhow!("line {}: {}", error.marker().line(), error.info()))?;
        let mut documents = documents.into_iter().filter(|it| !it.is_null() && !it.is_badvalue());
        let root = documents.next().unwrap_or(Yaml::Null);
        if documents.next().is_some() {
            bail!("expected one document, found more");
        }
        Ok(Self(root))
    }

    fn at(&self, path: &str) -> Result<Option<&Yaml>> {
        let mut node = &self.0;
        for key in path.split('.') {
            if !matches!(node, Yaml::Hash(_) | Yaml::Null | Yaml::BadValue) {
                bail!("expected keys around {path}, found {}", described(node));
            }
            // A stray sign or a no-break space becomes part of a key, which would then go unread.
            let is_plain =
                |name: &str| name.chars().all(|it| it.is_ascii_alphanumeric() || "_-".contains(it));
            let mut names = node.as_hash().into_iter().flatten().filter_map(|(name, _)| name.as_str());
            if let Some(name) = names.find(|name| !is_plain(name)) {
                bail!("expected a key of letters, digits, _ and -, found {name:.60?}");
            }
            node = &node[key];
        }
        Ok(Some(node).filter(|node| !node.is_null() && !node.is_badvalue()))
    }

    /// The value, if the key has one. It must be what `read` takes.
    fn get<T>(&self, path: &str, kind: &str, read: impl Fn(&Yaml) -> Option<T>) -> Result<Option<T>> {
        let wrong = |node: &Yaml| anyhow!("expected {kind} as {path}, found {}", described(node));
        self.at(path)?.map(|node| read(node).ok_or_else(|| wrong(node))).transpose()
    }

    pub fn text(&self, path: &str) -> Result<Option<String>> {
        self.get(path, "a word", scalar)
    }

    pub fn number(&self, path: &str) -> Result<Option<f64>> {
        self.get(path, "a number", |node| scalar(node)?.parse().ok())
    }

    pub fn count(&self, path: &str) -> Result<Option<u64>> {
        self.get(path, "a whole number", |node| scalar(node)?.parse::<u32>().ok().map(u64::from))
    }

    /// The words of a text, or the items of a list.
    pub fn words(&self, path: &str) -> Result<Option<Vec<String>>> {
        self.get(path, "words", |node| match node {
            Yaml::Array(items) => items.iter().map(scalar).collect(),
            _ => Some(scalar(node)?.split_whitespace().map(String::from).collect()),
        })
    }

    /// The paths of the keys at the top, and of those just within them.
    pub fn paths(&self) -> Vec<String> {
        let names =
            |node: &Yaml| Vec::from_iter(node.as_hash().into_iter().flatten().filter_map(|it| scalar(it.0)));
        let within = |outer: &String| {
            Vec::from_iter(names(&self.0[&outer[..]]).iter().map(|it| format!("{outer}.{it}")))
        };
        names(&self.0).iter().flat_map(|outer| [vec![outer.clone()], within(outer)].concat()).collect()
    }

    /// Each value under the key, at any depth, after its own path from there.
    pub fn leaves(&self, path: &str) -> Result<Vec<(String, String)>> {
        Ok(self.at(path)?.map_or(Vec::new(), leaves))
    }
}

fn leaves(node: &Yaml) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for (key, value) in node.as_hash().into_iter().flatten() {
        let Some(key) = scalar(key) else { continue };
        found.extend(leaves(value).into_iter().map(|(rest, leaf)| (format!("{key}.{rest}"), leaf)));
        found.extend(scalar(value).map(|leaf| (key, leaf)));
    }
    found
}

fn scalar(node: &Yaml) -> Option<String> {
    match node {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

fn described(node: &Yaml) -> String {
    let kind = if node.is_array() { "a list" } else { "keys" };
    scalar(node).map_or(kind.into(), |text| format!("{text:.60?}"))
}
