//! A program's LLVM IR, as text: its definitions, and where in the source they stand.

pub mod probe;
pub mod proof;

use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct IrModule<'a> {
    /// Each function, global, named type and group of attributes, by its name with its sign.
    pub definitions: HashMap<&'a str, &'a str>,
    /// What the system can call or read.
    pub roots: Vec<&'a str>,
    pub assembly: String,
}

impl<'a> IrModule<'a> {
    pub fn parse(ir: &'a str) -> Self {
        let mut module = Self::default();
        let mut rest = ir;
        while !rest.is_empty() {
            let ending = if rest.starts_with("define ") { "\n}" } else { "\n" };
            let (definition, after) = rest.split_once(ending).unwrap_or((rest, ""));
            module.add(definition);
            rest = after;
        }
        module.roots.sort_unstable();
        module
    }

    fn add(&mut self, definition: &'a str) {
        let sign = match definition.split(' ').next().unwrap_or("") {
            "module" => return self.assembly += definition,
            "define" => definition.find('@'),
            "attributes" => definition.find('#'),
            first => first.starts_with(['@', '%']).then_some(0),
        };
        let Some(start) = sign else { return };
        let name = name_at(&definition[start..]);
        let linkage = if start == 0 { &definition[name.len()..] } else { definition };
        let mut linkage = linkage.split(' ').take(3);
        if linkage.clone().any(|word| word == "external") {
            return;
        }
        let bare = name[1..].trim_start_matches('"');
        let is_mangled = (bare.starts_with("_ZN") || bare.starts_with("_R")) && !bare.contains("___rustc");
        if name.starts_with('@')
            && !is_mangled
            && !linkage.any(|word| ["internal", "private"].contains(&word))
        {
            self.roots.push(name);
        }
        self.definitions.insert(name, definition);
    }
}

/// The name that starts the text, with its sign and any quotes.
pub fn name_at(text: &str) -> &str {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_');
    let length = match text[1..].strip_prefix('"') {
        Some(quoted) => quoted.find('"').map_or(text.len(), |end| end + 3),
        None => text.as_bytes()[1..].iter().position(|byte| !is_part(byte)).map_or(text.len(), |end| end + 1),
    };
    &text[..length]
}

/// The records of the debug information, by their numbers.
pub struct DebugInfo<'a> {
    records: HashMap<&'a str, &'a str>,
    own_files: HashSet<&'a str>,
}

impl<'a> DebugInfo<'a> {
    /// `file` is the name under which the text was compiled.
    pub fn parse(ir: &'a str, file: &str) -> Self {
        let lines = ir.lines().filter(|line| line.starts_with('!'));
        let records = HashMap::<&str, &str>::from_iter(lines.filter_map(|line| line.split_once(" = ")));
        let is_own_file = |record: &&str| {
            let Some(rest) = record.strip_prefix("!DIFile(filename: \"") else { return false };
            // For MSVC the name is a whole path, with escaped backslashes.
            let name = rest.split('"').next().unwrap_or(rest).replace(r"\\", "/");
            name == file || name.ends_with(&format!("source/{file}"))
        };
        Self { own_files: records.values().copied().filter(is_own_file).collect(), records }
    }

    fn linked(&self, text: &str, name: &str) -> Option<&'a str> {
        self.records.get(field(text, name)?).copied()
    }

    fn is_own(&self, scope: &str) -> bool {
        self.linked(scope, " file: ").is_some_and(|file| self.own_files.contains(file))
    }

    /// The name and the line of a function that the file defines. The name has any generic arguments.
    pub fn function(&self, definition: &str) -> Option<(&'a str, usize)> {
        let record = self.linked(definition.lines().next()?, "!dbg ").filter(|record| self.is_own(record))?;
        let name = record.split_once("name: \"").and_then(|(_, rest)| rest.split('"').next());
        Some((name.unwrap_or(""), line_of(record).unwrap_or(0)))
    }

    /// The line of the file that an instruction came of.
    pub fn line(&self, instruction: &str) -> Option<usize> {
        let place = self.linked(instruction, "!dbg ")?;
        self.linked(place, "scope: ").filter(|scope| self.is_own(scope))?;
        line_of(place)
    }
}

fn field<'a>(record: &'a str, name: &str) -> Option<&'a str> {
    record.split_once(name)?.1.split([',', ')', ' ', '\n']).next()
}

fn line_of(record: &str) -> Option<usize> {
    field(record, "line: ")?.parse().ok()
}
