//! What every family of rules gives: words for the user, and a formula.

use crate::guess::{A, B, Bindings, Column, Expr, N, Printed, indented, integer, spell};

/// The search for a column's rule. A family is handed it, since it also calls the families.
pub type Search = fn(&Column) -> Option<Rule>;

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

    /// The one that rules share, if they do.
    pub fn shared_by<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Option<Self> {
        let mut kinds = rules.into_iter().map(|rule| rule.kind);
        let first = kinds.next()?;
        kinds.all(|kind| kind == first).then_some(first)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Integer => "i128",
            Self::Fraction => "Fraction",
            Self::Word => "&'static str",
        }
    }

    /// The token as code, if it is of this type.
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

    /// The tokens as an array, if they are of this type.
    pub fn array(self, tokens: &[String]) -> Option<String> {
        let literals: Option<Vec<String>> = tokens.iter().map(|token| self.literal(token)).collect();
        Some(format!("[{}]", spell::listed(literals?)))
    }

    pub fn constant(self, token: &str) -> Option<Printed> {
        let value = token.to_string();
        Some(Expr::new(token.into(), self.literal(token)?, move |_| Some(value.clone())))
    }

    /// The token at that index.
    pub fn lookup(self, tokens: &[String], index: Expr) -> Option<Printed> {
        let code = format!("*{}.get(usize::try_from({}).ok()?)?", self.array(tokens)?, index.code);
        let tokens = tokens.to_vec();
        Some(Expr::new(spell::listed(&tokens), code, move |it| {
            tokens.get(usize::try_from(index.at(it)?).ok()?).cloned()
        }))
    }

    /// The column's values, and past them the formula's.
    pub fn after(self, start: &Column, rest: Printed) -> Option<Printed> {
        if start.tokens.is_empty() {
            return Some(rest);
        }
        let n = Expr::from(N);
        Some(Expr::choice(
            n.at_most(start.end() - 1),
            [self.lookup(&start.tokens, n.plus(-start.first))?, rest],
        ))
    }
}

/// A rule that fits to the end of its table.
#[derive(Clone)]
pub struct Rule {
    pub text: String,
    /// How many values it took to find. It predicted the others.
    pub used: usize,
    pub kind: ValueType,
    /// In `n`, or in `a` and `b`.
    pub formula: Printed,
}

impl Rule {
    pub fn of_integers(text: String, used: usize, formula: &Expr) -> Self {
        Self { text, used, kind: ValueType::Integer, formula: formula.printed() }
    }

    pub fn at(&self, n: i128) -> Option<String> {
        self.formula.at(Bindings::default().with(N, n))
    }

    /// At `a` and `b`. The first also serves as `n`.
    pub fn at_pair(&self, [a, b]: [i128; 2]) -> Option<String> {
        self.formula.at(Bindings::default().with(N, a).with(A, a).with(B, b))
    }

    /// Its formula, where `n` stands for that.
    pub fn of(&self, argument: impl Into<Expr>) -> Printed {
        self.formula.clone().given(N, argument)
    }

    pub fn function(&self, name: &str, parameters: &[&str]) -> String {
        let parameters = spell::listed(parameters.iter().map(|parameter| format!("{parameter}: i128")));
        let body = indented(&format!("Some({})", self.formula.code));
        format!("fn {name}({parameters}) -> Option<{}> {{\n{body}}}\n", self.kind.name())
    }
}

impl Printed {
    /// For a formula that gives integers.
    pub fn number(&self) -> Expr {
        self.apply(["$1"; 2], |token| integer(&token))
    }
}
