//! Reads a module and the files that it declares into one text.

use crate::bundle::load::includes::{self, Variables};
use crate::syntax::{self, CfgOptions, Edits, Token, at, before, cfg};
use crate::system::text;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const DEEPEST: usize = 32;

/// What Cargo would tell the compiler.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub options: CfgOptions<'a>,
    pub variables: Variables<'a>,
}

#[derive(Default)]
pub struct Module {
    pub code: String,
    /// The modules within it that were files, and so may be left out.
    pub parts: BTreeSet<String>,
    /// All that it was made from.
    pub files: Vec<PathBuf>,
}

/// The path and the text of each file of a module that this program carries.
pub type BuiltIn = &'static [(&'static str, &'static str)];

/// Reads files, and notes each in `files`, even one that fails.
pub struct Loader<'a> {
    pub setting: Setting<'a>,
    pub files: &'a mut Vec<PathBuf>,
    /// Files that are not looked for on the disk.
    pub built_in: BuiltIn,
}

/// A `mod name;` in some source.
pub struct Declaration<'a, 'b> {
    /// From its attributes to its semicolon.
    pub tokens: &'b [Token<'a>],
    pub name: &'a str,
    pub file: PathBuf,
    /// Where that file's own modules lie.
    pub folder: PathBuf,
    pub is_nested: bool,
    /// The other files that a `cfg_attr` may give it, each after its condition.
    alternatives: Vec<(String, PathBuf)>,
}

impl Loader<'_> {
    pub fn load(&mut self, file: &Path, folder: &Path) -> Result<Module> {
        let mut parts = BTreeSet::new();
        let code = self.read(file, folder, &mut parts, 0)?;
        Ok(Module { code: without_idle_docs(&code)?, parts, files: Vec::new() })
    }

    pub fn load_built_in(&mut self, files: BuiltIn) -> Result<Module> {
        self.built_in = files;
        let first = Path::new(files[0].0);
        self.load(first, &first.with_file_name(""))
    }

    /// One source without its comments, tests, and all else that the options rule out.
    pub fn prepare(&mut self, source: &str, file: &Path, depth: usize) -> Result<String> {
        ensure!(depth < DEEPEST, "it includes itself, or declares itself as a module");
        let code = syntax::tidy(&syntax::spell_out_docs(source)?)?;
        // Parsed as it was saved, so that an error names the right line.
        if let Err(error) = syntax::parse(source) {
            // What `include!` names may be an expression.
            return syn::parse_str::<syn::Expr>(source).map_or(Err(error), |_| Ok(code));
        }
        let settled = cfg::settle(&code, self.setting.options)?;
        let code = if settled == code { code } else { syntax::tidy(&settled)? };
        let code = without_docs(&code, &|_| false)?;
        let variables = self.setting.variables;
        let mut included = Vec::new();
        let mut read = |path: &Path| self.prepare_file(path, depth + 1);
        let code = includes::fill_in(&code, file, variables, &mut read, &mut included)?;
        self.files.extend(included);
        Ok(code)
    }

    fn prepare_file(&mut self, file: &Path, depth: usize) -> Result<String> {
        if let Some((_, source)) = self.built_in.iter().find(|(path, _)| Path::new(path) == file) {
            return self.prepare(&source.replace("\r\n", "\n"), file, depth);
        }
        self.files.push(file.into());
        self.prepare(&text::read_clean(file)?, file, depth).with_context(|| file.display().to_string())
    }

    fn read(
        &mut self,
        file: &Path,
        folder: &Path,
        parts: &mut BTreeSet<String>,
        depth: usize,
    ) -> Result<String> {
        let code = self.prepare_file(file, depth)?;
        let tokens = syntax::lex_if(&code, &["mod"])?;
        let mut edits = Edits::default();
        for child in declarations(&tokens, file, folder) {
            let (attributes, rest) = syntax::split_attributes(child.tokens);
            let kept = attributes.iter().filter(|body| path_in(body).is_none());
            let attributes = String::from_iter(kept.map(|body| format!("#{}\n", body.text)));
            let head = &code[syntax::span(&rest[..rest.len() - 1])];
            let mut versions = Vec::new();
            for (condition, file, folder) in child.versions() {
                let inner = self.read(&file, &folder, parts, depth + 1)?;
                versions.push(format!("{condition}{attributes}{head} {{\n{inner}\n}}"));
            }
            edits.replace(syntax::span(child.tokens), versions.join("\n"));
            parts.insert(child.name.into());
        }
        Ok(edits.apply(&code))
    }
}

impl Declaration<'_, '_> {
    /// Each file that it may stand for: the `cfg` attribute that says when, the file and its folder.
    fn versions(&self) -> Vec<(String, PathBuf, PathBuf)> {
        let mut versions = Vec::new();
        let mut earlier = String::new();
        for (condition, file) in &self.alternatives {
            let attribute = format!("#[cfg(all({earlier}{condition}))]\n");
            versions.push((attribute, file.clone(), file.with_file_name("")));
            earlier += &format!("not({condition}), ");
        }
        if earlier.is_empty() {
            versions.push((String::new(), self.file.clone(), self.folder.clone()));
        } else if self.file.is_file() {
            versions.push((format!("#[cfg(all({earlier}))]\n"), self.file.clone(), self.folder.clone()));
        }
        versions
    }
}

/// The file that `[path = "…"]` or `[cfg_attr(condition, path = "…")]` names, after any condition.
fn path_in<'a>(attribute: &Token<'a>) -> Option<(Option<&'a str>, String)> {
    let value = |tokens: &[Token]| match tokens {
        [key, _, value] if key.text == "path" => syntax::string_value(value.text),
        _ => None,
    };
    match &attribute.inside[..] {
        [name, list] if name.text == "cfg_attr" => {
            let condition = syntax::span(syntax::listed(&list.inside).next()?);
            let condition = &list.text[condition.start - list.range.start..condition.end - list.range.start];
            Some((Some(condition), syntax::listed(&list.inside).find_map(value)?))
        }
        plain => Some((None, value(plain)?)),
    }
}

/// The declarations in the tokens of `file`, whose modules lie in `folder`.
pub fn declarations<'a, 'b>(tokens: &'b [Token<'a>], file: &Path, folder: &Path) -> Vec<Declaration<'a, 'b>> {
    within(tokens, &file.with_file_name(""), folder)
}

/// A `#[path]` counts from `base`.
fn within<'a, 'b>(tokens: &'b [Token<'a>], base: &Path, folder: &Path) -> Vec<Declaration<'a, 'b>> {
    let mut found = Vec::new();
    for item in syntax::items(syntax::past_inner_attributes(tokens)) {
        match item {
            [.., keyword, name, end] if keyword.text == "mod" => {
                let mut path = None;
                let mut alternatives = Vec::new();
                for (condition, file) in syntax::split_attributes(item).0.into_iter().filter_map(path_in) {
                    match condition {
                        Some(condition) => alternatives.push((condition.into(), base.join(file))),
                        None => path = Some(base.join(file)),
                    }
                }
                let inner = folder.join(name.name());
                if end.is_group() {
                    let inner = path.unwrap_or(inner);
                    let children = within(&end.inside, &inner, &inner).into_iter();
                    found.extend(children.map(|child| Declaration { is_nested: true, ..child }));
                    continue;
                }
                let (file, folder) = match path {
                    Some(file) => (file.clone(), file.with_file_name("")),
                    None if inner.join("mod.rs").is_file() => (inner.join("mod.rs"), inner),
                    None => (inner.with_added_extension("rs"), inner),
                };
                let name = name.name();
                found.push(Declaration { tokens: item, name, file, folder, is_nested: false, alternatives });
            }
            // A macro's own `mod name;` counts from its call, which is taken to be beside this file.
            [.., keyword, _, _, body] if keyword.text == "macro_rules" => {
                found.extend(
                    within(&body.inside, base, base).into_iter().filter(|child| child.file.is_file()),
                );
            }
            _ if item.iter().any(|token| token.text == "macro_rules") => {}
            // A call of a macro such as `cfg_if!` may hold some too.
            _ => item.iter().for_each(|token| found.extend(within(&token.inside, base, folder))),
        }
    }
    found
}

/// The code without `#[doc = …]`, but for those given to a macro that is not known to `ignore` them.
fn without_docs(code: &str, ignores: &dyn Fn(&str) -> bool) -> Result<String> {
    fn visit(code: &str, tokens: &[Token], ignores: &dyn Fn(&str) -> bool, edits: &mut Edits) {
        for (index, token) in tokens.iter().enumerate() {
            let is_call = before(tokens, index, 1) == "!" && before(tokens, index, 2) != "#";
            let is_definition = before(tokens, index, 3) == "macro_rules";
            match syntax::attribute(tokens, index) {
                Some((range, body)) if [at(body, 0), at(body, 1)] == ["doc", "="] => {
                    edits.remove(code, range)
                }
                _ if is_definition || is_call && !ignores(before(tokens, index, 2)) => {}
                _ => visit(code, &token.inside, ignores, edits),
            }
        }
    }
    let mut edits = Edits::default();
    visit(code, &syntax::lex_if(code, &["[doc"])?, ignores, &mut edits);
    if edits.is_empty() {
        return Ok(code.into());
    }
    syntax::tidy(&edits.apply(code))
}

/// Drops the docs given to the code's own macros, unless one of its macros asks for an attribute.
pub fn without_idle_docs(code: &str) -> Result<String> {
    let mut defined = BTreeSet::from(["thread_local", "cfg_if", "lazy_static"]);
    let mut is_asked = false;
    for (name, rules) in syntax::macro_definitions(&syntax::lex_if(code, &["[doc"])?) {
        defined.insert(name);
        let mut patterns = rules.inside.split(|token| token.text == ";").filter_map(<[Token]>::first);
        is_asked |= patterns.any(|pattern| asks_for_docs(&pattern.inside, false));
    }
    without_docs(code, &|name| !is_asked && defined.contains(name))
}

/// Whether a macro's pattern reads a doc, or has an attribute that cannot be left out.
fn asks_for_docs(pattern: &[Token], is_optional: bool) -> bool {
    (0..pattern.len()).any(|index| match syntax::attribute(pattern, index) {
        Some((_, body)) => at(body, 0) == "doc" || at(body, 0) == "$" && !is_optional,
        None => {
            let holds_one = pattern[index].inside.len() == 2;
            asks_for_docs(&pattern[index].inside, holds_one && at(pattern, index + 1) == "*")
        }
    })
}
