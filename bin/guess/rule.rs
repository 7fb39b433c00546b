//! What every family of rules gives: words for the user, code for the program, and values.

use crate::guess::column::integer;
use crate::guess::spell::{indented, listed};
use std::rc::Rc;

/// The type that a rule's code works out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueType {
    Integer,
    Fraction,
    Word,
}

impl ValueType {
    /// For code that only repeats these tokens.
    pub fn of(tokens: &[String]) -> Self {
        if tokens.iter().all(|token| integer(token).is_some()) { Self::Integer } else { Self::Word }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Integer => "i128",
            Self::Fraction => "Fraction",
            Self::Word => "&'static str",
        }
    }

    /// The token as code, if it is of this kind.
    pub fn literal(self, token: &str) -> Option<String> {
        match self {
            Self::Integer => integer(token).map(|value| value.to_string()),
            Self::Fraction => {
                let (above, below) = token.split_once('/').unwrap_or((token, "1"));
                Some(format!("Fraction::new({}, {})", integer(above)?, integer(below)?))
            }
            Self::Word => Some(format!("{token:?}")),
        }
    }

    /// The tokens as an array, if they are of this kind.
    pub fn array(self, tokens: &[String]) -> Option<String> {
        Some(format!(
            "[{}]",
            listed(tokens.iter().map(|token| self.literal(token)).collect::<Option<Vec<_>>>()?)
        ))
    }
}

/// A rule that fits to the end of its table. `P` is `n`, or `(a, b)`.
#[derive(Clone)]
pub struct Rule<P = i128> {
    pub text: String,
    /// How many values it took to find. It predicted the others.
    pub used: usize,
    pub kind: ValueType,
    /// The body of a function from `n`, or `a` and `b`, to an `Option` of the kind.
    pub code: String,
    /// What it gives near the table, as the reference would print it.
    pub value: Rc<dyn Fn(P) -> Option<String>>,
}

pub type GridRule = Rule<(i128, i128)>;

impl<P> Rule<P> {
    pub fn at(&self, place: P) -> Option<String> {
        (self.value)(place)
    }

    pub fn integer_at(&self, place: P) -> Option<i128> {
        integer(&self.at(place)?)
    }

    pub fn function(&self, name: &str, parameters: &[&str]) -> String {
        let parameters = listed(parameters.iter().map(|parameter| format!("{parameter}: i128")));
        format!("fn {name}({parameters}) -> Option<{}> {{\n{}}}\n", self.kind.name(), indented(&self.code))
    }
}

impl Rule {
    /// The same, for a pair whose second part does not count.
    pub fn on_pairs(self) -> GridRule {
        let Self { text, used, kind, code, value } = self;
        Rule { text, used, kind, code, value: Rc::new(move |(n, _)| value(n)) }
    }
}

/// The values of a rule that works on integers.
pub fn valued<P>(value: impl Fn(P) -> Option<i128> + 'static) -> Rc<dyn Fn(P) -> Option<String>> {
    Rc::new(move |place| value(place).map(|value| value.to_string()))
}

/// The kind that rules share, if they do.
pub fn shared_kind<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Option<ValueType> {
    let mut kinds = rules.into_iter().map(|rule| rule.kind);
    let first = kinds.next()?;
    kinds.all(|kind| kind == first).then_some(first)
}
