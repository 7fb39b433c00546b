//! Rust source as tokens, so that comments and strings never mislead, and edits that keep its layout.

pub mod cfg;
pub mod mentions;
pub mod path_heads;

pub use cfg::CfgOptions;
pub use mentions::{DECLARING, Import, Mention, Mentions, Path, RENAMED, TYPES};
pub use path_heads::{Head, HeadKind};

use crate::system::text;
use anyhow::{Result, anyhow, bail};
use ra_ap_rustc_lexer::{DocStyle, FrontmatterAllowed, LiteralKind, TokenKind};
use std::fmt;
use std::ops::Range;

/// Reading recurses, so nesting has a limit.
const DEEPEST: usize = 1000;

/// A word, a literal, a sign such as `::`, or a pair of brackets with all between them.
pub struct Token<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
    pub inside: Vec<Token<'a>>,
}

impl<'a> Token<'a> {
    /// A word without any `r#`.
    pub fn name(&self) -> &'a str {
        self.text.trim_start_matches("r#")
    }

    pub fn ends_item(&self) -> bool {
        self.text == ";" || self.text.starts_with('{')
    }

    pub fn is_group(&self) -> bool {
        self.text.starts_with(['(', '[', '{'])
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && !self.text.contains(['"', '\''])
    }
}

/// Source whose brackets nest too deeply to be read.
#[derive(Debug)]
pub struct TooDeep {
    line: usize,
}

impl fmt::Display for TooDeep {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}: expected at most {DEEPEST} brackets within one another", self.line)
    }
}

impl std::error::Error for TooDeep {}

/// The kind and the bytes of each word, sign, literal, comment and run of white space.
fn scan(source: &str) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    let start = source.len() - source.trim_start_matches('\u{feff}').len();
    ra_ap_rustc_lexer::tokenize(&source[start..], FrontmatterAllowed::No).scan(start, |end, token| {
        let start = std::mem::replace(end, *end + token.len as usize);
        Some((token.kind, start..*end))
    })
}

fn is_unclosed(kind: TokenKind) -> bool {
    use LiteralKind::*;
    let TokenKind::Literal { kind, .. } = kind else {
        return matches!(kind, TokenKind::BlockComment { terminated: false, .. });
    };
    match kind {
        Char { terminated } | Byte { terminated } => !terminated,
        Str { terminated } | ByteStr { terminated } | CStr { terminated } => !terminated,
        RawStr { n_hashes } | RawByteStr { n_hashes } | RawCStr { n_hashes } => n_hashes.is_none(),
        Int { .. } | Float { .. } => false,
    }
}

/// The outermost tokens. Doc comments are comments here, and so no tokens.
pub fn lex(source: &str) -> Result<Vec<Token<'_>>> {
    let line = |place: usize| text::line_at(source, place);
    let unpaired = |place: usize| anyhow!("line {}: a bracket or quote has no partner", line(place));
    let leaf = |range: Range<usize>| Token { text: &source[range.clone()], range, inside: Vec::new() };
    let mut tokens = Vec::<Token>::new();
    // Where each open bracket stands, and the tokens before it.
    let mut open = Vec::new();
    for (kind, Range { start, end }) in scan(source) {
        match kind {
            _ if is_unclosed(kind) => return Err(unpaired(start)),
            TokenKind::Whitespace | TokenKind::LineComment { .. } | TokenKind::BlockComment { .. } => {}
            TokenKind::OpenParen | TokenKind::OpenBracket | TokenKind::OpenBrace => {
                if open.len() == DEEPEST {
                    bail!(TooDeep { line: line(start) });
                }
                open.push((start, std::mem::take(&mut tokens)));
            }
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => {
                let pair = |opening: usize| [source.as_bytes()[opening], source.as_bytes()[start]];
                let pairs = |(opening, _): &(usize, _)| matches!(&pair(*opening), b"()" | b"[]" | b"{}");
                let (opening, outer) = open.pop().filter(pairs).ok_or_else(|| unpaired(start))?;
                let inside = std::mem::replace(&mut tokens, outer);
                tokens.push(Token { inside, ..leaf(opening..end) });
            }
            TokenKind::Colon
                if tokens.last().is_some_and(|last| last.text == ":" && last.range.end == start) =>
            {
                tokens.pop();
                tokens.push(leaf(start - 1..end));
            }
            // Stored hashes take a lifetime for two tokens.
            TokenKind::Lifetime { .. } | TokenKind::RawLifetime => {
                tokens.extend([leaf(start..start + 1), leaf(start + 1..end)]);
            }
            _ => tokens.push(leaf(start..end)),
        }
    }
    open.last().map_or(Ok(tokens), |(opening, _)| Err(unpaired(*opening)))
}

/// As `lex`, but with no work and no tokens if the source has none of the sought texts.
pub fn lex_if<'a>(source: &'a str, sought: &[&str]) -> Result<Vec<Token<'a>>> {
    if sought.iter().any(|text| source.contains(text)) { lex(source) } else { Ok(Vec::new()) }
}

/// As `lex`, but half-written code has no tokens.
pub fn lex_draft(source: &str) -> Result<Vec<Token<'_>>> {
    lex(source).or_else(|error| if error.is::<TooDeep>() { Err(error) } else { Ok(Vec::new()) })
}

/// The source with each doc comment that a macro is given spelt as the attribute that it stands for.
pub fn spell_out_docs(source: &str) -> Result<String> {
    let tokens = lex_if(source, &["///", "//!", "/**", "/*!"])?;
    let calls = walk(&tokens).filter(|&(list, index)| is_macro_call(list, index) && list[index].text != "#");
    let mut edits = Edits::default();
    for call in calls.map(|(list, index)| &list[index + 2].range) {
        for (kind, range) in scan(&source[call.clone()]) {
            let range = call.start + range.start..call.start + range.end;
            let (style, text) = match kind {
                TokenKind::LineComment { doc_style: Some(style) } => (style, range.start + 3..range.end),
                TokenKind::BlockComment { doc_style: Some(style), .. } => {
                    (style, range.start + 3..range.end - 2)
                }
                _ => continue,
            };
            let sign = if style == DocStyle::Inner { "#!" } else { "#" };
            edits.replace(range, format!("{sign}[doc = {:?}]", &source[text]));
        }
    }
    Ok(edits.apply(source))
}

pub fn parse(source: &str) -> Result<syn::File> {
    syn::parse_str(source).map_err(|error| anyhow!("line {}: {error}", error.span().start().line))
}

/// The text that a string literal stands for.
pub fn string_value(literal: &str) -> Option<String> {
    syn::parse_str::<syn::LitStr>(literal).ok().map(|literal| literal.value())
}

/// The runs of letters, digits and `_` in any text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The tokens, from whichever depth, that fill these bytes.
pub fn within<'a, 'b>(tokens: &'b [Token<'a>], range: &Range<usize>) -> &'b [Token<'a>] {
    let first = tokens.partition_point(|token| token.range.end <= range.start);
    match tokens.get(first) {
        Some(around) if around.range.start < range.start => within(&around.inside, range),
        _ => &tokens[first..tokens.partition_point(|token| token.range.end <= range.end).max(first)],
    }
}

/// Tokens parted after each `;` and each pair of braces, which is roughly into items.
pub fn items<'a, 'b>(tokens: &'b [Token<'a>]) -> impl Iterator<Item = &'b [Token<'a>]> {
    tokens.split_inclusive(Token::ends_item)
}

/// Tokens parted at their commas.
pub fn listed<'a, 'b>(tokens: &'b [Token<'a>]) -> impl Iterator<Item = &'b [Token<'a>]> {
    tokens.split(|token| token.text == ",").filter(|part| !part.is_empty())
}

/// The bytes from the first token to the last, of which there must be one.
pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].range.start..tokens[tokens.len() - 1].range.end
}

/// The tokens after any inner attributes, such as `#![allow(…)]`.
pub fn past_inner_attributes<'a, 'b>(mut tokens: &'b [Token<'a>]) -> &'b [Token<'a>] {
    while at(tokens, 1) == "!" && attribute(tokens, 0).is_some() {
        tokens = &tokens[3..];
    }
    tokens
}

/// What each of an item's outer attributes holds, and the tokens after them.
pub fn split_attributes<'a, 'b>(item: &'b [Token<'a>]) -> (Vec<&'b Token<'a>>, &'b [Token<'a>]) {
    let mut rest = past_inner_attributes(item);
    let mut bodies = Vec::new();
    while attribute(rest, 0).is_some() && rest[1].is_group() {
        bodies.push(&rest[1]);
        rest = &rest[2..];
    }
    (bodies, rest)
}

pub fn range_of(node: &impl syn::spanned::Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// The parser keeps a copy of each source until told otherwise. No tree from `parse` may outlive this.
pub fn forget_sources() {
    proc_macro2::extra::invalidate_current_thread_spans();
}

/// The text of a token, or nothing past either end.
pub fn at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// The text of the token that stands so many steps before `index`, or nothing.
pub fn before<'a>(tokens: &[Token<'a>], index: usize, steps: usize) -> &'a str {
    at(tokens, index.wrapping_sub(steps))
}

/// Each token's list and its index there, at any depth.
pub fn walk<'a, 'b>(tokens: &'b [Token<'a>]) -> impl Iterator<Item = (&'b [Token<'a>], usize)> {
    let mut pending = vec![(tokens, 0)];
    std::iter::from_fn(move || {
        let (list, index) = pending.pop().filter(|(list, _)| !list.is_empty())?;
        let followers = [(list, index + 1), (&list[index].inside[..], 0)];
        pending.extend(followers.into_iter().filter(|(list, index)| *index < list.len()));
        Some((list, index))
    })
}

/// The braces of each module, at any depth.
pub fn module_bodies<'a, 'b>(tokens: &'b [Token<'a>]) -> impl Iterator<Item = &'b Token<'a>> {
    walk(tokens).filter(|&(list, index)| is_module_body(list, index)).map(|(list, index)| &list[index])
}

/// The name and the rules of each `macro_rules!`, at any depth.
pub fn macro_definitions<'a, 'b>(tokens: &'b [Token<'a>]) -> impl Iterator<Item = (&'a str, &'b Token<'a>)> {
    let keywords = walk(tokens).filter(|&(list, index)| list[index].text == "macro_rules");
    keywords.filter_map(|(list, index)| Some((at(list, index + 2), list.get(index + 3)?)))
}

/// Whether the token at `index` is the name in a call of a macro.
pub fn is_macro_call(tokens: &[Token], index: usize) -> bool {
    at(tokens, index + 1) == "!" && tokens.get(index + 2).is_some_and(Token::is_group)
}

/// Whether the token at `index` is the braces of a `mod name` or a `mod $name`.
pub fn is_module_body(tokens: &[Token], index: usize) -> bool {
    let name_length = if before(tokens, index, 2) == "$" { 2 } else { 1 };
    tokens[index].text.starts_with('{') && before(tokens, index, name_length + 1) == "mod"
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
            if token.is_group() {
                found.push(end - 1..end);
            }
        }
    }
    let mut found = Vec::new();
    add(tokens, &mut found);
    found
}

/// The source without comments or runs of blank lines, and indented with tabs: judges count bytes.
pub fn tidy(source: &str) -> Result<String> {
    let mut tidied = String::new();
    let mut end = 0;
    for range in leaves(&lex(source)?) {
        let gap = &source[end..range.start];
        let text = &source[range.clone()];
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

/// A tidy source without indentation, and with line breaks only between statements. Literals stay as they are.
pub fn flatten(source: &str) -> Result<String> {
    let mut flat = String::new();
    let mut end = 0;
    for range in leaves(&lex(source)?) {
        let gap = &source[end..range.start];
        let text = &source[range.clone()];
        let is_at_bracket = flat.ends_with(['{', '(']) || ["}", ")"].contains(&text);
        flat += match gap.contains('\n') {
            true if is_at_bracket => "",
            true if flat.ends_with([';', '}']) => "\n",
            true => " ",
            false => gap,
        };
        flat += text;
        end = range.end;
    }
    Ok(flat)
}

/// The source on one line, with a space only between two words or two operators.
pub fn pack(source: &str) -> Result<String> {
    let is_wordlike = |letter: char| letter.is_alphanumeric() || "_#'\"".contains(letter);
    let is_operator = |letter: char| !is_wordlike(letter) && !"()[]{},;".contains(letter);
    let mut packed = String::new();
    let mut end = 0;
    for range in leaves(&lex(source)?) {
        let text = &source[range.clone()];
        let could_join = packed.ends_with(is_wordlike) && text.starts_with(is_wordlike)
            || packed.ends_with(is_operator) && text.starts_with(is_operator);
        packed += if could_join && end < range.start { " " } else { "" };
        packed += text;
        end = range.end;
    }
    Ok(packed)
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
        let mut edited = String::new();
        let mut copied = 0;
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
    let rest = source[range.end..].trim_start().strip_prefix(',');
    range.start..rest.map_or(range.end, |rest| source.len() - rest.len())
}
