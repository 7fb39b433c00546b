//! What a problem's web address and title say: its host, its identity, and a short name.

use crate::import::scaffold;
use crate::project::judges;
use anyhow::{Result, ensure};
use http::Uri;

const LONGEST_NAME: usize = 24;

#[derive(PartialEq)]
pub struct Address {
    pub host: String,
    segments: Vec<String>,
    query: Vec<String>,
}

impl Address {
    /// Leaves out what does not change the problem: the scheme, `www.`, the language and the fragment.
    pub fn parse(url: &str) -> Self {
        let url = url.trim().split('#').next().unwrap_or_default();
        let (before_query, query) = url.split_once('?').unwrap_or((url, ""));
        let mut parts = before_query.split('/').filter(|part| !part.is_empty());
        let origin = parts.by_ref().take(2).collect::<Vec<_>>().join("//");
        let uri = origin.parse::<Uri>().unwrap_or_default();
        let host = uri.host().map_or(origin, str::to_ascii_lowercase);
        let mut segments: Vec<String> = parts.map(String::from).collect();
        if segments.first().is_some_and(|first| is_language(first)) {
            segments.remove(0);
        }
        let names_language =
            |pair: &str| matches!(pair.split('=').next(), Some("lang" | "language" | "locale" | "hl"));
        let pairs = query.split('&').filter(|pair| !pair.is_empty() && !names_language(pair));
        let query = pairs.map(String::from).collect();
        Self { host: host.trim_start_matches("www.").into(), segments, query }
    }

    /// The judge's own name for the problem, where the address gives it.
    fn own_name(&self, title: &str) -> Option<String> {
        let segments: Vec<&str> = self.segments.iter().map(String::as_str).collect();
        let name = match (judges::BUILT_IN.at_host(&self.host).unwrap_or_default(), &segments[..]) {
            (
                "codeforces",
                [.., "contest" | "gym", contest, "problem", index]
                | [.., "problem" | "gymProblem", contest, index],
            ) => {
                format!("cf{contest}_{index}")
            }
            ("codeforces", [.., "contest" | "gym", contest, "problems"])
                if !split_label(title).0.is_empty() =>
            {
                format!("cf{contest}_{}", split_label(title).0)
            }
            ("cses", ["problemset", "task", number]) => format!("cses{number}"),
            ("qoj", [.., "problem", number]) => format!("qoj{number}"),
            ("yukicoder", ["problems", "no", number]) => format!("yuki{number}"),
            ("atcoder", [.., "tasks", task])
            | ("kattis" | "library-checker" | "luogu" | "dmoj", [.., "problems" | "problem", task]) => {
                task.to_string()
            }
            _ => return None,
        };
        Some(name.to_lowercase())
    }

    /// What the judge calls the problem that we call `name`. They differ where we had to change it.
    pub fn judges_name(&self, name: &str, title: &str) -> String {
        match (self.own_name(title), split_label(title).0) {
            (Some(own), _) if self.short_name(title) == name => own,
            // DOMjudge takes the label that starts the title.
            (None, label) if !label.is_empty() => label.into(),
            _ => name.into(),
        }
    }

    /// Whether two addresses, each with its title, are of one problem.
    pub fn is_same(&self, title: &str, other: &Self, other_title: &str) -> bool {
        match (self.own_name(title), other.own_name(other_title)) {
            (Some(name), Some(other_name)) => {
                name == other_name
                    && judges::BUILT_IN.at_host(&self.host) == judges::BUILT_IN.at_host(&other.host)
            }
            _ => self == other && title.trim() == other_title.trim(),
        }
    }

    /// A valid name that is easy to type, such as `cf118_a`, `abc096_a` or `two_stones`.
    pub fn short_name(&self, title: &str) -> String {
        let ((label, words), from_address) = (split_label(title), self.own_name(title).unwrap_or_default());
        let site = self.host.rsplit('.').nth(1).unwrap_or("");
        let slugs = [&from_address, words, &format!("{site} {label}"), "problem"].map(slug);
        let name = slugs.into_iter().find(|slug| !slug.is_empty()).unwrap_or_default();
        if name.starts_with(|first: char| first.is_ascii_digit()) || scaffold::check_name(&name).is_err() {
            return format!("p_{name}");
        }
        name
    }
}

/// The URL, if it is that of a web page. No program takes such a text for an option or a file.
pub fn web_page(url: &str) -> Result<&str> {
    let is_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some();
    let is_plain = !url.contains(|letter: char| letter.is_control() || letter.is_whitespace());
    ensure!(is_plain && url.parse().is_ok_and(is_web), "expected an http or https URL, found {url:?}");
    Ok(url)
}

fn is_language(segment: &str) -> bool {
    ["br", "cn", "de", "en", "es", "fr", "ja", "ko", "pt", "ru", "uk", "zh"].contains(&segment)
}

/// Parts a label such as `B.`, `C -`, `#17.` or `Problem 4:` from the title's own words.
fn split_label(title: &str) -> (&str, &str) {
    let title = title.trim().trim_start_matches("Problem ").trim_start_matches(['#', ' ']);
    let (label, rest) =
        title.split_at(title.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(0));
    let is_label = label.len() == 1 || label.contains(|letter: char| letter.is_ascii_digit());
    match [".", ":", "：", " - "].iter().find_map(|mark| rest.strip_prefix(mark)) {
        Some(words) if is_label => (label, words),
        _ => ("", title),
    }
}

/// Lower-case ASCII words joined by `_`: as many whole ones as fit.
fn slug(text: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(text, " ").to_ascii_lowercase().replace('\'', "");
    let mut words =
        ascii.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug: String = words.next().unwrap_or("").chars().take(LONGEST_NAME).collect();
    for word in words {
        if slug.len() + 1 + word.len() > LONGEST_NAME {
            break;
        }
        slug = format!("{slug}_{word}");
    }
    slug
}
