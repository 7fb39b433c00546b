//! Reads a module and the files that it declares into one text.

use crate::library::conditions::{self, Options};
use crate::library::syntax::{self, Edits, Token, at};
use crate::system::text;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const DEEPEST: usize = 32;

#[derive(Default)]
pub struct Module {
    pub code: String,
    /// The modules within it that were files, and so may be left out.
    pub parts: BTreeSet<String>,
    pub files: Vec<PathBuf>,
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
}

/// One source without its comments, tests, and all else that the options rule out.
pub fn prepare(source: &str, options: Options) -> Result<String> {
    // Parsed as it was saved, so that an error names the right line.
    syntax::parse(source)?;
    syntax::tidy(&conditions::settle(&syntax::tidy(source)?, options)?)
}

pub fn load(file: &Path, folder: &Path, options: Options) -> Result<Module> {
    let mut module = Module::default();
    module.code = module.read(file, folder, options, 0)?;
    Ok(module)
}

impl Module {
    fn read(&mut self, file: &Path, folder: &Path, options: Options, depth: usize) -> Result<String> {
        ensure!(depth < DEEPEST, "{} declares itself as a module", file.display());
        let code = prepare(&text::read_clean(file)?, options).with_context(|| file.display().to_string())?;
        self.files.push(file.into());
        let (tokens, mut edits) = (syntax::lex(&code)?, Edits::default());
        for child in declarations(&tokens, file, folder) {
            let inner = self.read(&child.file, &child.folder, options, depth + 1)?;
            for index in 0..child.tokens.len() {
                if let Some((range, body)) = syntax::attribute(child.tokens, index)
                    && at(body, 0) == "path"
                {
                    edits.remove(&code, range);
                }
            }
            edits.replace(child.tokens[child.tokens.len() - 1].range.clone(), format!(" {{\n{inner}\n}}"));
            self.parts.insert(child.name.into());
        }
        Ok(edits.apply(&code))
    }
}

/// The declarations in the tokens of `file`, whose modules lie in `folder`.
pub fn declarations<'a, 'b>(tokens: &'b [Token<'a>], file: &Path, folder: &Path) -> Vec<Declaration<'a, 'b>> {
    within(tokens, &file.with_file_name(""), folder)
}

/// A `#[path]` counts from `base`.
fn within<'a, 'b>(tokens: &'b [Token<'a>], base: &Path, folder: &Path) -> Vec<Declaration<'a, 'b>> {
    let mut found = Vec::new();
    for item in tokens.split_inclusive(|token| token.text == ";" || token.text.starts_with('{')) {
        let path = (0..item.len()).find_map(|index| match syntax::attribute(item, index)?.1 {
            [key, _, value] if key.text == "path" => {
                Some(base.join(syn::parse_str::<syn::LitStr>(value.text).ok()?.value()))
            }
            _ => None,
        });
        match item {
            [.., keyword, name, end] if keyword.text == "mod" => {
                let inner = folder.join(name.text.trim_start_matches("r#"));
                if end.is_group() {
                    let inner = path.unwrap_or(inner);
                    found.extend(
                        within(&end.inside, &inner, &inner)
                            .into_iter()
                            .map(|child| Declaration { is_nested: true, ..child }),
                    );
                    continue;
                }
                let (file, folder) = match path {
                    Some(file) => (file.clone(), file.with_file_name("")),
                    None if inner.join("mod.rs").is_file() => (inner.join("mod.rs"), inner),
                    None => (inner.with_added_extension("rs"), inner),
                };
                found.push(Declaration { tokens: item, name: name.text, file, folder, is_nested: false });
            }
            _ if item.iter().any(|token| token.text == "macro_rules") => {}
            // A call of a macro such as `cfg_if!` may hold some too.
            _ => item.iter().for_each(|token| found.extend(within(&token.inside, base, folder))),
        }
    }
    found
}
