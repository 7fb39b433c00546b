//! Settles the `cfg` conditions that a judge would get wrong, such as features and `test`, and drops
//! the code that they rule out. Others stay as they are.

use crate::library::syntax::{self, Edits, Token, at};
use anyhow::Result;
use std::ops::Range;
use syn::visit::{self, Visit};

/// Whether an option, such as `test` or `feature="std"`, is set; `None` leaves it to the compiler.
pub type Options<'a> = &'a dyn Fn(&str) -> Option<bool>;

const TRUE: &str = "all()";
const FALSE: &str = "any()";

/// The bytes of each stretch of code that the options rule out; in doubt, of a little more.
pub fn hidden(tokens: &[Token], options: Options) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    syntax::walk(tokens, &mut |list, index| {
        if let Some((range, [name, condition])) = syntax::attribute(list, index)
            && name.text == "cfg"
            && simplify(&condition.inside, options) == FALSE
        {
            let goes_on = |next: &str| {
                next == "else" || next.starts_with(|sign: char| sign != '#' && sign.is_ascii_punctuation())
            };
            let is_last = |&end: &usize| {
                list[end].text == ";" || list[end].text.starts_with('{') && !goes_on(at(list, end + 1))
            };
            let end = (index..list.len())
                .find(is_last)
                .filter(|_| at(list, index + 1) != "!")
                .unwrap_or(list.len() - 1);
            // An item starts with the first of its attributes.
            let start = (0..index / 2)
                .map(|pair| index - 2 * (pair + 1))
                .take_while(|&earlier| list[earlier].text == "#")
                .last();
            found.push(start.map_or(range.start, |start| list[start].range.start)..list[end].range.end);
        }
    });
    found
}

/// The condition with all that is known worked out.
fn simplify(condition: &[Token], options: Options) -> String {
    let [operator, list] = condition else { return option(condition, options) };
    let parts = list.inside.split(|token| token.text == ",").filter(|part| !part.is_empty());
    let mut parts: Vec<String> = parts.map(|part| simplify(part, options)).collect();
    let (neutral, deciding) = match (operator.text, parts.first().map(String::as_str)) {
        ("not", Some(TRUE)) => return FALSE.into(),
        ("not", Some(FALSE)) => return TRUE.into(),
        ("not", Some(part)) => return format!("not({part})"),
        ("all", _) => (TRUE, FALSE),
        ("any", _) => (FALSE, TRUE),
        _ => return option(condition, options),
    };
    parts.retain(|part| part != neutral);
    match &parts[..] {
        _ if parts.iter().any(|part| part == deciding) => deciding.into(),
        [only] => only.clone(),
        _ => format!("{}({})", operator.text, parts.join(", ")),
    }
}

fn option(tokens: &[Token], options: Options) -> String {
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    match options(&words.concat()).filter(|_| !words.contains(&"$")) {
        Some(is_set) => if is_set { TRUE } else { FALSE }.into(),
        None => words.join(" ").replace("$ ", "$"),
    }
}

pub fn settle(source: &str, options: Options) -> Result<String> {
    let mut source = source.to_string();
    // A `cfg_attr` may hold further conditions.
    while let Some(simpler) = simplify_all(&source, options)? {
        source = simpler;
    }
    if !source.contains(TRUE) && !source.contains(FALSE) {
        return Ok(source);
    }
    let file = syntax::parse(&source)?;
    let mut cutter = Cutter { source: &source, edits: Edits::default(), ruled_out: None };
    cutter.visit_file(&file);
    let is_ruled_out = file.attrs.iter().any(|attribute| verdict(attribute) == Some(false));
    Ok(if is_ruled_out { String::new() } else { cutter.edits.apply(&source) })
}

/// Works on tokens, and so reaches into macros, where nothing can safely be cut out.
fn simplify_all(source: &str, options: Options) -> Result<Option<String>> {
    let mut edits = Edits::default();
    syntax::walk(&syntax::lex(source)?, &mut |tokens, index| {
        let attribute = syntax::attribute(tokens, index);
        let (name, list) = match attribute {
            Some((range, [name])) if ["test", "bench"].contains(&name.text) => {
                return edits.replace(range, format!("#[cfg({FALSE})]"));
            }
            Some((_, [name, list])) if ["cfg", "cfg_attr"].contains(&name.text) => (name.text, list),
            None if [at(tokens, index), at(tokens, index + 1)] == ["cfg", "!"]
                && index + 2 < tokens.len() =>
            {
                ("cfg", &tokens[index + 2])
            }
            // A macro may be handed one to make an attribute of.
            None if tokens[index].text == "cfg"
                && tokens.len() > 2
                && at(tokens, index + 1).contains("feature") =>
            {
                ("cfg", &tokens[index + 1])
            }
            _ => return,
        };
        let text = |part: &[Token]| Some(part.first()?.range.start..part.last()?.range.end);
        let mut parts = list.inside.split(|token| token.text == ",");
        let Some((condition, place)) = parts.next().and_then(|part| Some((part, text(part)?))) else {
            return;
        };
        match (name, simplify(condition, options).as_str(), attribute) {
            ("cfg_attr", FALSE, Some((range, _))) => edits.remove(source, range),
            ("cfg_attr", TRUE, Some((range, _))) => {
                let sign = if at(tokens, index + 1) == "!" { "#!" } else { "#" };
                let attributes = parts.filter_map(text).map(|place| format!("{sign}[{}]", &source[place]));
                edits.replace(range, Vec::from_iter(attributes).join(" "));
            }
            (_, simpler, _) if simpler != &source[place.clone()] => edits.replace(place, simpler),
            _ => {}
        }
    });
    Ok((!edits.is_empty()).then(|| edits.apply(source)))
}

fn verdict(attribute: &syn::Attribute) -> Option<bool> {
    let list = attribute.meta.require_list().ok().filter(|list| list.path.is_ident("cfg"))?;
    [FALSE, TRUE]
        .iter()
        .position(|known| list.tokens.to_string().replace(' ', "") == *known)
        .map(|index| index == 1)
}

struct Cutter<'a> {
    source: &'a str,
    edits: Edits,
    /// Where a false attribute starts, until the innermost node around it has seen it.
    ruled_out: Option<usize>,
}

impl Cutter<'_> {
    fn cut_if_ruled_out(&mut self, node: &impl syn::spanned::Spanned) {
        let Some(attribute) = self.ruled_out.take() else { return };
        let mut range = syntax::with_comma(self.source, syntax::range_of(node));
        range.end += usize::from(self.source[range.end..].starts_with(';'));
        // Unless only attributes come before it, it belongs to a part of the node, and stays.
        let before = syntax::lex(&self.source[range.start..attribute]);
        if before.is_ok_and(|tokens| tokens.chunks(2).all(|pair| pair[0].text == "#")) {
            self.edits.remove(self.source, range);
        }
    }
}

macro_rules! cut {
    ($($visit:ident $node:ident)*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            let outer = self.ruled_out.take();
            visit::$visit(self, node);
            self.cut_if_ruled_out(node);
            self.ruled_out = outer;
        }
    )*};
}

impl Visit<'_> for Cutter<'_> {
    cut! {
        visit_item Item visit_impl_item ImplItem visit_trait_item TraitItem visit_foreign_item ForeignItem
        visit_stmt Stmt visit_expr Expr visit_arm Arm visit_variant Variant visit_field Field
        visit_field_value FieldValue visit_field_pat FieldPat visit_fn_arg FnArg visit_generic_param GenericParam
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        match verdict(attribute) {
            Some(true) => self.edits.remove(self.source, syntax::range_of(attribute)),
            Some(false) => self.ruled_out = self.ruled_out.or(Some(syntax::range_of(attribute).start)),
            None => {}
        }
    }
}
