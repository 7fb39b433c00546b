//! Writes rules as a whole solution.

use crate::guess::{InputTemplate, Rule, indented, spell};
use crate::system::text;

/// What a rule's code may name, and the import for it.
const IMPORTS: [(&str, &str); 4] = [
    ("Fraction", "fraction::Fraction"),
    ("Mod<", "modular::Mod"),
    ("Terms<", "terms::Terms"),
    ("Triangle<", "terms::Triangle"),
];

pub struct Plan<'a> {
    /// One query.
    pub query: &'a InputTemplate,
    /// Whether their number comes first.
    pub is_counted: bool,
    /// The least value of each parameter.
    pub least: [i128; 2],
    /// An output, which shows where lines end.
    pub layout: &'a str,
    /// How far the rules were checked.
    pub checked: &'a str,
}

/// The solution without its blocks, or `None` if a parameter is only part of a token.
pub fn write(plan: &Plan, rules: &[&Rule]) -> Option<String> {
    let parameters = plan.query.parameters;
    let name =
        |index: usize| if rules.len() == 1 { "answer".into() } else { format!("column_{}", index + 1) };
    let mut functions = String::new();
    for (index, rule) in rules.iter().enumerate() {
        let comment =
            String::from_iter(rule.text.lines().map(|line| format!("/// {}\n", text::visible(line.trim()))));
        functions += &format!(
            "\n{comment}{}",
            rule.function(&name(index), parameters).replace("exact::", "crate::exact::")
        );
    }

    let mut body = reading(plan)?;
    let place = spell::listed(parameters.iter().map(|name| format!("{name} = {{{name}}}")));
    body += &format!(
        "let too_far = || format!(\"{place}: the answer does not fit in 128 bits, or lies past the rule's reach\");\n"
    );
    for index in 0..rules.len() {
        let name = name(index);
        body += &format!(
            "let {name} = {name}({}).unwrap_or_else(|| input.buffer.fail(too_far()));\n",
            spell::listed(parameters)
        );
    }
    let mut names = (0..rules.len()).map(name);
    for line in plan.layout.lines().filter(|line| !line.trim().is_empty()) {
        let places =
            Vec::from_iter(line.split_whitespace().zip(&mut names).map(|(_, name)| format!("{{{name}}}")));
        body += &format!("writeln!(output, \"{}\").unwrap();\n", places.join(" "));
    }
    let repetition =
        if plan.is_counted { "for _ in 0..input.read::<usize>()" } else { "while !input.is_done()" };

    let used = IMPORTS.iter().filter(|(sign, _)| functions.contains(sign));
    let mut imports = Vec::from_iter(used.map(|(_, path)| *path).chain(["stdio::streams"]));
    imports.sort();
    Some(format!(
        "//! A guess, checked for {}. Prove it, or stress it.\n\n#![allow(unused_variables, unused_parens)]\n\n{}\n\
         const LARGEST: i128 = i64::MAX as i128;\n\n\
         fn main() {{\n    let (mut input, mut output) = streams();\n    {repetition} {{\n{}    }}\n}}\n{functions}",
        plan.checked,
        String::from_iter(imports.iter().map(|path| format!("use crate::{path};\n"))),
        indented(&indented(&body))
    ))
}

/// Any other token must be what it was for the table.
fn reading(plan: &Plan) -> Option<String> {
    let mut code = String::new();
    let mut known = Vec::new();
    for token in plan.query.text().split_whitespace() {
        let parameters = plan.query.parameters.iter().zip(plan.least);
        let mut named = parameters.filter(|(name, _)| token.contains(&format!("{{{name}}}")));
        code += &match named.next() {
            Some((name, _)) if token.len() != name.len() + 2 => return None,
            Some((name, _)) if known.contains(name) => {
                format!("input.read_in(\"{name} again\", {name}..={name});\n")
            }
            Some((name, least)) => {
                known.push(name);
                format!("let {name} = input.read_in(\"{name}\", {least}..=LARGEST);\n")
            }
            None => {
                let message = format!("the rule holds only where the input has {token} here");
                format!(
                    "if input.word() != {token:?}.as_bytes() {{\n    input.buffer.fail({message:?}.into());\n}}\n"
                )
            }
        };
    }
    Some(code)
}
