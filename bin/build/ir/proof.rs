//! Tells whether two programs compile to the same code, from the LLVM IR of each.
//!
//! The walk starts at what the system can call or read: `main`, `#[used]` statics and unmangled
//! symbols. Each function, constant and type gets a number as it is met, since its name depends on
//! code that the program may not use. Two programs are the same if the two walks read the same.

use crate::build::IrModule;
use crate::build::ir::name_at;
use std::collections::{HashMap, HashSet};

/// What a walk reads.
pub struct CanonicalForm {
    text: String,
    /// The names that it met. The IR has more, such as the destructor of an unused `static`.
    names: HashSet<String>,
}

impl PartialEq for CanonicalForm {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl CanonicalForm {
    /// Whether the walk met the function of this `define` line.
    pub fn has_met(&self, definition: &str) -> bool {
        definition.find('@').is_some_and(|start| self.names.contains(name_at(&definition[start..])))
    }

    /// `None` if the text has no `main`, and so is not understood.
    pub fn of(ir: &str) -> Option<Self> {
        let module = IrModule::parse(ir);
        module.definitions.get("@main")?;
        let mut walk =
            Walk { module: &module, numbers: HashMap::new(), met: Vec::new(), text: module.assembly.clone() };
        for root in &module.roots {
            walk.text += root;
            walk.name(root);
        }
        let mut done = 0;
        while let Some(name) = walk.met.get(done) {
            module.definitions[name].lines().for_each(|line| walk.line(line));
            done += 1;
        }
        Some(Self { text: walk.text, names: walk.met.into_iter().map(String::from).collect() })
    }
}

struct Walk<'a> {
    module: &'a IrModule<'a>,
    numbers: HashMap<&'a str, usize>,
    met: Vec<&'a str>,
    text: String,
}

impl<'a> Walk<'a> {
    /// Writes the number of a defined name. Any other is a local's, or that of something in `std`.
    fn name(&mut self, name: &'a str) {
        if !self.module.definitions.contains_key(name) {
            return self.text += name;
        }
        let number = *self.numbers.entry(name).or_insert(self.met.len());
        if number == self.met.len() {
            self.met.push(name);
        }
        self.text += &format!("<{number}>");
    }

    /// Writes a line less its comment and its debug information.
    fn line(&mut self, line: &'a str) {
        let mut rest = line.trim_start();
        if rest.starts_with("#dbg_") || rest.starts_with("call void @llvm.dbg.") {
            return;
        }
        let is_sign = |byte: &u8| matches!(byte, b'@' | b'%' | b'#' | b'"' | b';' | b'!');
        while let Some(start) = rest.as_bytes().iter().position(is_sign) {
            self.text += &rest[..start];
            rest = &rest[start..];
            let length = match rest.as_bytes()[0] {
                b';' => rest.len(),
                b'!' => name_at(rest).len(),
                b'"' => {
                    let length = rest[1..].find('"').map_or(rest.len(), |end| end + 2);
                    self.text += &rest[..length];
                    length
                }
                _ => {
                    let name = name_at(rest);
                    self.name(name);
                    name.len()
                }
            };
            rest = &rest[length..];
        }
        self.text += rest;
        self.text.truncate(self.text.trim_end().len());
        self.text.push('\n');
    }
}
