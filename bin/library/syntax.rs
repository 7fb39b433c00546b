//! Rust source as tokens, so that comments and strings never mislead, and edits that keep its layout.

use anyhow::{Result, anyhow};
use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::ops::Range;

/// A word, a literal, a sign such as `::`, or a pair of brackets with all between them.
pub struct Token<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
    pub inside: Vec<Token<'a>>,
}

impl Token<'_> {
    pub fn is_group(&self) -> bool {
        self.text.starts_with(['(', '[', '{'])
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && !self.text.contains(['"', '\''])
    }
}

/// The outermost tokens. Doc comments are comments here, and so no tokens.
pub fn lex(source: &str) -> Result<Vec<Token<'_>>> {
    fn convert<'a>(source: &'a str, stream: TokenStream) -> Vec<Token<'a>> {
        let (mut tokens, mut after_colon) = (Vec::<Token>::new(), false);
        for tree in stream {
            let mut range = tree.span().byte_range();
            if after_colon && &source[range.clone()] == ":" {
                range.start = tokens.pop().map_or(range.start, |colon| colon.range.start);
            }
            let text = &source[range.clone()];
            after_colon =
                text == ":" && matches!(&tree, TokenTree::Punct(sign) if sign.spacing() == Spacing::Joint);
            match tree {
                _ if text.starts_with("//") || text.starts_with("/*") => {}
                TokenTree::Group(group) => {
                    tokens.push(Token { text, range, inside: convert(source, group.stream()) })
                }
                _ => tokens.push(Token { text, range, inside: Vec::new() }),
            }
        }
        tokens
    }
    let stream = source.parse::<TokenStream>();
    Ok(convert(
        source,
        stream.map_err(|error| {
            anyhow!("line {}: a bracket or quote has no partner", error.span().start().line)
        })?,
    ))
}

pub fn parse(source: &str) -> Result<syn::File> {
    syn::parse_str(source).map_err(|error| anyhow!("line {}: {error}", error.span().start().line))
}

pub fn range_of(node: &impl syn::spanned::Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The lexer keeps a copy of each source until told otherwise. No tree from `parse` may outlive this.
pub fn forget_sources() {
    proc_macro2::extra::invalidate_current_thread_spans();
}

/// The text of a token, or nothing past either end.
pub fn at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// Calls `visit` with each token's list and its index there, at any depth.
pub fn walk<'a, 'b>(tokens: &'b [Token<'a>], visit: &mut impl FnMut(&'b [Token<'a>], usize)) {
    for (index, token) in tokens.iter().enumerate() {
        visit(tokens, index);
        walk(&token.inside, visit);
    }
}

/// The attribute that starts here: its bytes, and what its square brackets hold.
pub fn attribute<'a, 'b>(tokens: &'b [Token<'a>], index: usize) -> Option<(Range<usize>, &'b [Token<'a>])> {
    let body = tokens.get(index + 1 + usize::from(at(tokens, index + 1) == "!"))?;
    (tokens[index].text == "#" && body.text.starts_with('['))
        .then(|| (tokens[index].range.start..body.range.end, &body.inside[..]))
}

/// The bytes of each word, literal, sign and single bracket, in order.
pub fn leaves(tokens: &[Token]) -> Vec<Range<usize>> {
    fn add(tokens: &[Token], found: &mut Vec<Range<usize>>) {
        for token in tokens {
            let Range { start, end } = token.range;
            found.push(if token.is_group() { start..start + 1 } else { start..end });
            add(&token.inside, found);
            found.extend(token.is_group().then_some(end - 1..end));
        }
    }
    let mut found = Vec::new();
    add(tokens, &mut found);
    found
}

/// The source without comments or runs of blank lines, and indented with tabs: judges count bytes.
pub fn tidy(source: &str) -> Result<String> {
    let (mut tidied, mut end) = (String::new(), 0);
    for range in leaves(&lex(source)?) {
        let (gap, text) = (&source[end..range.start], &source[range.clone()]);
        let lines: Vec<&str> = gap.split('\n').collect();
        match lines[..] {
            _ if end == 0 || gap.is_empty() => {}
            [_, ref between @ .., last] => {
                let is_spaced = between.iter().any(|line| line.trim().is_empty());
                tidied += if is_spaced && !tidied.ends_with('{') && text != "}" { "\n\n" } else { "\n" };
                tidied += &last[..last.len() - last.trim_start().len()].replace("    ", "\t");
            }
            _ => tidied.push(' '),
        }
        tidied += text;
        end = range.end;
    }
    Ok(tidied)
}

/// Replacements in one source. One that lies within another is ignored.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, place: usize, text: impl Into<String>) {
        self.replace(place..place, text);
    }

    /// Removes the blanks after it too, and its line if nothing else stands there.
    pub fn remove(&mut self, source: &str, range: Range<usize>) {
        let before = source[..range.start].trim_end_matches([' ', '\t']);
        let end = source.len() - source[range.end..].trim_start_matches([' ', '\t']).len();
        let is_alone = (before.is_empty() || before.ends_with('\n')) && source[end..].starts_with('\n');
        self.replace(if is_alone { before.len()..end + 1 } else { range.start..end }, "");
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, !range.is_empty(), std::cmp::Reverse(range.end)));
        let (mut edited, mut copied) = (String::new(), 0);
        for (range, text) in self.0 {
            if range.start >= copied {
                edited.extend([&source[copied..range.start], &text]);
                copied = range.end;
            }
        }
        edited + &source[copied..]
    }
}

/// A list's element, with the comma after it.
pub fn with_comma(source: &str, range: Range<usize>) -> Range<usize> {
    source[range.end..]
        .trim_start()
        .strip_prefix(',')
        .map_or(range.clone(), |rest| range.start..source.len() - rest.len())
}
