//! Settles the `cfg` conditions that a judge would get wrong, such as features and `test`, and drops
//! the code that they rule out. Others stay as they are.

use crate::syntax::{self, Edits, Token, at};
use anyhow::Result;
use syn::visit::{self, Visit};

/// Whether an option, such as `test` or `feature="std"`, is set; `None` leaves it to the compiler.
pub type CfgOptions<'a> = &'a dyn Fn(&str) -> Option<bool>;

const TRUE: &str = "all()";
const FALSE: &str = "any()";

/// Words of a condition that a submitted file meets in the same way on every system.
const SAME_EVERYWHERE: [&str; 10] =
    ["all", "any", "not", "true", "false", "debug_assertions", "overflow_checks", "feature", "test", "doc"];

/// The condition of the `cfg`, `cfg!`, `cfg_attr` or `cfg_select!` whose name is at `index`.
pub fn at_token<'a, 'b>(tokens: &'b [Token<'a>], index: usize) -> Option<&'b [Token<'a>]> {
    let list = tokens.get(index + 1 + usize::from(at(tokens, index + 1) == "!"))?;
    match tokens[index].text {
        "cfg" | "cfg_attr" => syntax::listed(&list.inside).next(),
        "cfg_select" => Some(&list.inside),
        _ => None,
    }
}

pub fn depends_on_system(condition: &[Token]) -> bool {
    let is_option = |token: &Token| token.is_word() && !SAME_EVERYWHERE.contains(&token.text);
    condition.iter().any(|token| is_option(token) || depends_on_system(&token.inside))
}

/// Whether the options rule the condition out.
pub fn is_false(condition: &str, options: CfgOptions) -> bool {
    syntax::lex(condition).is_ok_and(|tokens| simplify(&tokens, options) == FALSE)
}

/// The condition with all that is known worked out.
fn simplify(condition: &[Token], options: CfgOptions) -> String {
    let [operator, list] = condition else { return option(condition, options) };
    let mut parts = Vec::from_iter(syntax::listed(&list.inside).map(|part| simplify(part, options)));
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
        // A macro's repetition may become any number of conditions.
        [only] if !only.contains("$(") => only.clone(),
        _ => format!("{}({})", operator.text, parts.join(", ")),
    }
}

fn option(tokens: &[Token], options: CfgOptions) -> String {
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let option = words.concat();
    let is_set = option.parse().ok().or_else(|| options(&option));
    match is_set.filter(|_| !words.contains(&"$")) {
        Some(is_set) => if is_set { TRUE } else { FALSE }.into(),
        None => words.join(" ").replace("$ ", "$"),
    }
}

pub fn settle(source: &str, options: CfgOptions) -> Result<String> {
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
fn simplify_all(source: &str, options: CfgOptions) -> Result<Option<String>> {
    let mut edits = Edits::default();
    syntax::walk(&syntax::lex_if(source, &["cfg", "test", "bench"])?).for_each(|(tokens, index)| {
        let attribute = syntax::attribute(tokens, index);
        let (name, list) = match attribute {
            Some((range, [name])) if ["test", "bench"].contains(&name.text) => {
                return edits.replace(range, format!("#[cfg({FALSE})]"));
            }
            None if [at(tokens, index), at(tokens, index + 1)] == ["cfg_select", "!"] => {
                let arms = tokens.get(index + 2).map_or(&[][..], |arms| &arms.inside);
                return simplify_arms(source, arms, options, &mut edits);
            }
            // Braces that are ruled out go unread, even by a macro, and may declare many files.
            Some((_, [name, list]))
                if name.text == "cfg" && list.text[1..].starts_with(FALSE) && list.inside.len() == 2 =>
            {
                let is_filled = |body: &&Token| body.text.starts_with('{') && !body.inside.is_empty();
                let body = tokens.get(index + 2).filter(is_filled);
                return body.into_iter().for_each(|body| edits.replace(body.range.clone(), "{}"));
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
        let mut parts = syntax::listed(&list.inside);
        let Some(condition) = parts.next() else { return };
        let place = syntax::span(condition);
        match (name, simplify(condition, options).as_str(), attribute) {
            ("cfg_attr", FALSE, Some((range, _))) => edits.remove(source, range),
            ("cfg_attr", TRUE, Some((range, _))) => {
                let sign = if at(tokens, index + 1) == "!" { "#!" } else { "#" };
                let attributes = parts.map(syntax::span).map(|place| format!("{sign}[{}]", &source[place]));
                edits.replace(range, Vec::from_iter(attributes).join(" "));
            }
            (_, simpler, _) if simpler != &source[place.clone()] => edits.replace(place, simpler),
            _ => {}
        }
    });
    Ok((!edits.is_empty()).then(|| edits.apply(source)))
}

/// Each arm of a `cfg_select!` starts with a condition.
fn simplify_arms(source: &str, arms: &[Token], options: CfgOptions, edits: &mut Edits) {
    for arm in arms.split(|token| token.text == "," || token.text.starts_with('{')) {
        let arrow = arm.windows(2).position(|pair| [pair[0].text, pair[1].text] == ["=", ">"]);
        let Some(condition) = arrow.filter(|&length| length > 0).map(|length| &arm[..length]) else {
            continue;
        };
        let place = syntax::span(condition);
        let simpler = simplify(condition, options);
        if at(condition, 0) != "_" && simpler != source[place.clone()] {
            edits.replace(place, simpler);
        }
    }
}

fn verdict(attribute: &syn::Attribute) -> Option<bool> {
    let list = attribute.meta.require_list().ok().filter(|list| list.path.is_ident("cfg"))?;
    let condition = list.tokens.to_string().replace(' ', "");
    [FALSE, TRUE].contains(&condition.as_str()).then_some(condition == TRUE)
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
