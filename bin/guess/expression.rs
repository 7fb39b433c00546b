//! A formula that can be shown, written as code and evaluated. Rules are built of these, so that what a user
//! reads, what their program does and what we check always agree.

use crate::guess::{bracketed, indented, spell};
use crate::snippets::exact;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Variable {
    pub name: &'static str,
    /// Its place in `Bindings`. Those past `K`'s are for a family's own use.
    pub slot: usize,
}

pub const N: Variable = Variable { name: "n", slot: 0 };
pub const A: Variable = Variable { name: "a", slot: 1 };
pub const B: Variable = Variable { name: "b", slot: 2 };
pub const K: Variable = Variable { name: "k", slot: 3 };

/// The value of each variable.
#[derive(Clone, Copy, Default)]
pub struct Bindings([Option<i128>; 7]);

impl Bindings {
    pub fn with(mut self, variable: Variable, value: impl Into<Option<i128>>) -> Self {
        self.0[variable.slot] = value.into();
        self
    }

    pub fn get(self, variable: Variable) -> Option<i128> {
        self.0[variable.slot]
    }
}

#[derive(Clone)]
pub struct Expr<T = i128> {
    pub text: String,
    /// A Rust expression, for a function that returns `None` where there is no value.
    pub code: String,
    value: Rc<dyn Fn(Bindings) -> Option<T>>,
}

/// A value as the reference prints it.
pub type Printed = Expr<String>;

/// An operation as text, and as code. `$1` and `$2` stand for its operands, and `#1` and `#2` for the same in
/// brackets, where they need any.
type Patterns<'a> = [&'a str; 2];

fn filled(pattern: &str, [first, second]: [&str; 2]) -> String {
    let pattern = pattern.replace("$1", first).replace("#1", &bracketed(first));
    pattern.replace("$2", second).replace("#2", &bracketed(second))
}

pub fn block(statements: &str, last: &str) -> String {
    format!("{{\n{}}}", indented(&format!("{statements}{last}")))
}

impl<T: Clone + 'static> Expr<T> {
    pub fn new(text: String, code: String, value: impl Fn(Bindings) -> Option<T> + 'static) -> Self {
        Self { text, code, value: Rc::new(value) }
    }

    pub fn at(&self, bindings: Bindings) -> Option<T> {
        (self.value)(bindings)
    }

    pub fn shown_as(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn apply<U: Clone + 'static>(
        &self,
        patterns: Patterns,
        operation: impl Fn(T) -> Option<U> + 'static,
    ) -> Expr<U> {
        let value = self.value.clone();
        let text = filled(patterns[0], [&self.text, ""]);
        Expr::new(text, filled(patterns[1], [&self.code, ""]), move |it| operation(value(it)?))
    }

    pub fn combine<U: Clone + 'static>(
        &self,
        other: impl Into<Self>,
        patterns: Patterns,
        operation: impl Fn(T, T) -> Option<U> + 'static,
    ) -> Expr<U> {
        let [first, second] = [self.clone(), other.into()];
        let text = filled(patterns[0], [&first.text, &second.text]);
        let code = filled(patterns[1], [&first.code, &second.code]);
        Expr::new(text, code, move |it| operation(first.at(it)?, second.at(it)?))
    }

    /// The same, where the variable stands for that.
    pub fn given(self, variable: Variable, meaning: impl Into<Expr>) -> Self {
        let meaning: Expr = meaning.into();
        let code = block(&format!("let {}: i128 = {};\n", variable.name, meaning.code), &self.code);
        Self::new(self.text.clone(), code, move |it| self.at(it.with(variable, meaning.at(it)?)))
    }

    /// The same, where the first variable is the lesser of the two.
    pub fn sorting(self, [low, high]: [Variable; 2]) -> Self {
        let swap = filled("let ($1, $2) = ($1.min($2), $1.max($2));\n", [low.name, high.name]);
        Self::new(self.text.clone(), block(&swap, &self.code), move |it| {
            let (first, second) = (it.get(low)?, it.get(high)?);
            self.at(it.with(low, first.min(second)).with(high, first.max(second)))
        })
    }

    /// The first arm whose condition holds.
    pub fn cases(arms: Vec<(Expr<bool>, Self)>, otherwise: Option<Self>) -> Self {
        let tests = arms.iter().map(|(test, arm)| format!("if {} {} else ", test.code, block("", &arm.code)));
        let last = otherwise.as_ref().map_or("return None", |last| &last.code);
        Self::new(String::new(), String::from_iter(tests) + &block("", last), move |it| {
            for (test, arm) in &arms {
                if test.at(it)? {
                    return arm.at(it);
                }
            }
            otherwise.as_ref()?.at(it)
        })
    }

    pub fn choice(test: Expr<bool>, [then, otherwise]: [Self; 2]) -> Self {
        Self::cases(vec![(test, then)], Some(otherwise))
    }

    /// As `choice`, by whether a rising `list` in `n` has the target. `k` is then its place, from `start` on.
    pub fn if_listed(target: Variable, list: Expr, start: i128, [then, otherwise]: [Self; 2]) -> Self {
        let name = target.name;
        let search = format!(
            "let list = |n: i128| -> Option<i128> {};\nlet k = exact::first_reaching({name}, {start}, list);\n",
            block("", &format!("Some({})", list.code))
        );
        let [then_code, otherwise_code] = [&then, &otherwise].map(|arm| block("", &arm.code));
        let code = block(&search, &format!("if list(k) == Some({name}) {then_code} else {otherwise_code}"));
        Self::new(String::new(), code, move |it| {
            let wanted = it.get(target)?;
            let item = |k: i128| list.at(it.with(N, k));
            let k = exact::first_reaching(wanted, start, item);
            if item(k)? == wanted { then.at(it.with(K, k)) } else { otherwise.at(it) }
        })
    }
}

impl From<i128> for Expr {
    fn from(number: i128) -> Self {
        Self::new(number.to_string(), number.to_string(), move |_| Some(number))
    }
}

impl From<Variable> for Expr {
    fn from(variable: Variable) -> Self {
        Self::new(variable.name.into(), variable.name.into(), move |it| it.get(variable))
    }
}

impl Expr {
    /// The sum of the products of the pairs. Its code checks for overflow.
    pub fn sum(pairs: impl IntoIterator<Item = (impl Into<Self>, impl Into<Self>)>) -> Self {
        let pairs = pairs.into_iter().map(|(factor, other)| (factor.into(), other.into()));
        let pairs = Vec::from_iter(pairs.filter(|(factor, _)| factor.text != "0"));
        let text = spell::sum(pairs.iter().map(|(factor, other)| (bracketed(&factor.text), &other.text)));
        let code =
            spell::listed(pairs.iter().map(|(factor, other)| format!("({}, {})", factor.code, other.code)));
        Self::new(text, format!("exact::sum_of_products(&[{code}])?"), move |it| {
            let add = |sum: i128, (factor, other): &(Self, Self)| {
                sum.checked_add(factor.at(it)?.checked_mul(other.at(it)?)?)
            };
            pairs.iter().try_fold(0, add)
        })
    }

    /// A multiple of each variable, and last a constant.
    pub fn linear(factors: &[i128], variables: &[Variable]) -> Self {
        let terms = variables.iter().map(|&variable| Self::from(variable)).chain([1.into()]);
        Self::sum(factors.iter().copied().zip(terms))
    }

    pub fn plus(&self, number: i128) -> Self {
        let pattern = spell::sum([(1, "$1"), (number, "")]);
        self.apply([&pattern; 2].map(String::as_str), move |value| value.checked_add(number))
    }

    pub fn minus(&self, other: impl Into<Self>) -> Self {
        self.combine(other, ["$1 - #2"; 2], i128::checked_sub)
    }

    /// Rounds down.
    pub fn over(&self, divisor: i128) -> Self {
        if divisor == 1 {
            return self.clone();
        }
        self.combine(divisor, ["#1 / $2", "i128::div_euclid($1, $2)"], i128::checked_div_euclid)
    }

    pub fn modulo(&self, divisor: impl Into<Self>) -> Self {
        self.combine(divisor, ["#1 % #2", "i128::checked_rem_euclid($1, $2)?"], i128::checked_rem_euclid)
    }

    /// Rounds down.
    pub fn root(&self) -> Self {
        self.apply(["sqrt($1)", "exact::floor_times_root(1, $1)?"], i128::checked_isqrt)
    }

    /// Says that it rounds down.
    pub fn floor(&self) -> Self {
        self.apply(["floor($1)", "$1"], Some)
    }

    pub fn equals(&self, other: impl Into<Self>) -> Expr<bool> {
        self.combine(other, ["$1 = $2", "#1 == #2"], |first, second| Some(first == second))
    }

    pub fn at_most(&self, other: impl Into<Self>) -> Expr<bool> {
        self.combine(other, ["#1 <= #2"; 2], |first, second| Some(first <= second))
    }

    pub fn printed(&self) -> Printed {
        self.apply(["$1"; 2], |value| Some(value.to_string()))
    }
}
