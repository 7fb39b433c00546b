//! What the judge needs to know of Rust source, read as tokens so that comments and strings never mislead.

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

/// Lends the source's outermost tokens to `read`.
fn with_tokens<T>(source: &str, read: impl FnOnce(TokenStream) -> T) -> Result<T> {
    let outcome = source
        .parse::<TokenStream>()
        .map(read)
        .map_err(|error| anyhow!("line {}: a bracket or quote has no partner", error.span().start().line));
    // The lexer keeps a copy of each source until told otherwise.
    proc_macro2::extra::invalidate_current_thread_spans();
    outcome
}

/// Calls `visit` with every suffix of every token list in the source, at any depth.
fn walk(source: &str, visit: &mut dyn FnMut(&[TokenTree])) -> Result<()> {
    fn descend(stream: TokenStream, visit: &mut dyn FnMut(&[TokenTree])) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for start in 0..tokens.len() {
            visit(&tokens[start..]);
            if let TokenTree::Group(group) = &tokens[start] {
                descend(group.stream(), visit);
            }
        }
    }
    with_tokens(source, |stream| descend(stream, visit))
}

fn is_punct(token: &TokenTree, letter: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == letter)
}

/// The modules that paths from one of `roots` go through: `a` and `b` for `crate::{a::X, b}`, and `*`.
pub fn modules_used(source: &str, roots: &[&str]) -> Result<BTreeSet<String>> {
    let mut modules = BTreeSet::new();
    let mut add = |path: &[TokenTree]| match path {
        [_, TokenTree::Group(_), ..] => {}
        [_, next, ..] if is_punct(next, '!') => {}
        [first, ..] => drop(modules.insert(first.to_string())),
        [] => {}
    };
    walk(source, &mut |tokens| {
        let [TokenTree::Ident(root), colon, second_colon, path @ ..] = tokens else { return };
        if !(roots.iter().any(|name| root == name) && is_punct(colon, ':') && is_punct(second_colon, ':')) {
            return;
        }
        match path {
            [TokenTree::Group(list), ..] => {
                let list: Vec<TokenTree> = list.stream().into_iter().collect();
                list.split(|token| is_punct(token, ',')).for_each(&mut add);
            }
            _ => add(path),
        }
    })?;
    Ok(modules)
}

/// The modules at the top of the file, which alone `crate::` reaches.
pub fn modules_declared(source: &str) -> Result<BTreeSet<String>> {
    with_tokens(source, |stream| {
        let name = |pair: &[TokenTree]| match pair {
            [TokenTree::Ident(keyword), TokenTree::Ident(name)] if keyword == "mod" => Some(name.to_string()),
            _ => None,
        };
        Vec::from_iter(stream).windows(2).filter_map(name).collect()
    })
}

/// The source without its tests and doc examples, and indented with tabs: judges count bytes.
pub fn for_pasting(source: &str) -> Result<String> {
    let mut kept = source.to_string();
    let mut tests: Vec<Range<usize>> = Vec::new();
    walk(source, &mut |tokens| {
        tests.extend(test_item(tokens).filter(|item| tests.last().is_none_or(|last| last.end <= item.start)));
    })?;
    for item in tests.into_iter().rev() {
        kept.replace_range(item, "");
    }

    let mut inside_literals = BTreeSet::new();
    walk(&kept, &mut |tokens| {
        if let TokenTree::Literal(literal) = &tokens[0] {
            inside_literals.extend(literal.span().start().line + 1..=literal.span().end().line);
        }
    })?;
    let (mut lines, mut in_example): (Vec<String>, bool) = (Vec::new(), false);
    for (number, line) in (1..).zip(kept.lines()) {
        let doc = doc_text(line);
        in_example &= doc.is_some();
        if inside_literals.contains(&number) {
            lines.push(line.into());
        } else if doc.is_some_and(|text| text.starts_with("```")) {
            in_example = !in_example;
            let leads_in = |line: &String| matches!(doc_text(line), Some("" | "# Example" | "# Examples"));
            while lines.last().is_some_and(leads_in) {
                lines.pop();
            }
        } else if !in_example && (doc.is_none() || number == 1) {
            let code = line.trim_start_matches("    ");
            lines.push("\t".repeat((line.len() - code.len()) / 4) + code);
        }
    }
    Ok(lines.join("\n").trim().to_string())
}

fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim();
    line.strip_prefix("///").or(line.strip_prefix("//!")).map(str::trim)
}

/// The bytes of the item that starts here, if one of its attributes makes it a test.
fn test_item(tokens: &[TokenTree]) -> Option<Range<usize>> {
    let (mut rest, mut is_test) = (tokens, false);
    while let [hash, TokenTree::Group(attribute), after @ ..] = rest
        && is_punct(hash, '#')
    {
        is_test |= matches!(attribute.stream().to_string().replace(' ', "").as_str(), "test" | "cfg(test)");
        rest = after;
    }
    is_test.then_some(())?;
    let is_body =
        |token: &TokenTree| matches!(token, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace);
    let end = rest.iter().position(|token| is_body(token) || is_punct(token, ';'))?;
    let last = rest.get(end + 1).filter(|next| is_punct(next, ';')).unwrap_or(&rest[end]);
    Some(tokens[0].span().byte_range().start..last.span().byte_range().end)
}
