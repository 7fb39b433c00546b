//! Recurrences with constant or polynomial coefficients, exact or modulo a prime.

use crate::guess::algebra::Residue;
use crate::guess::{Column, Expr, Fit, N, Prime, Rule, ValueType, Values, block, counts, integer, spell};
use crate::judge::residues;
use crate::snippets::exact;
use crate::snippets::field::dot;
use crate::snippets::fraction::Fraction;
use crate::snippets::recurrence::nth_term;
use crate::snippets::terms::Terms;
use std::cell::RefCell;

const HIGHEST_CONSTANT_ORDER: usize = 200;
/// For polynomial coefficients, the most earlier terms and the highest degree.
const HIGHEST: usize = 3;
/// We step this far past the table, and leap only with a short rule. The program is quicker, and goes on from there.
const REACH: usize = 1000;
const HIGHEST_LEAPING_ORDER: usize = 12;

/// The rule p0(n) a(n) = p1(n) a(n-1) + … with `order` earlier terms.
#[derive(Clone, Copy)]
struct Form {
    order: usize,
    degree: usize,
    /// The degree of p0, whose highest coefficient counts as 1.
    lead_degree: usize,
}

impl Form {
    fn unknowns(self) -> usize {
        self.lead_degree + self.order * (self.degree + 1)
    }

    fn equation(self, prime: Prime, n: i128, terms: &[u64]) -> Vec<u64> {
        let n = prime.of(n);
        let times = |term: u64, degree: usize| prime.times_power(term, n, degree);
        let (&term, before) = terms.split_last().expect("an equation has a term");
        let lead = (0..self.lead_degree).rev().map(|degree| prime.negative(times(term, degree)));
        let earlier =
            before.iter().rev().flat_map(|&term| (0..=self.degree).rev().map(move |it| times(term, it)));
        lead.chain(earlier).chain([times(term, self.lead_degree)]).collect()
    }
}

/// The simplest that takes at most `most` values to find.
pub fn simplest(column: &Column, most: usize) -> Option<Rule> {
    // Coefficients that vary with `n` give ever new values, and a list of places that grows quickly.
    let is_dense = |values: Vec<i128>| values.last().is_some_and(|&last| last < column.len().pow(2) as i128);
    let may_vary = match column.is_list {
        true => !column.integers().is_some_and(is_dense),
        false => 4 * counts(&column.tokens).len() > column.len(),
    };
    let values = Values::new(column.modulus, &column.tokens)?;
    // No more terms than this can matter to a rule that is short enough.
    let head = column.part(0..column.len().min(2 * most.min(2 * HIGHEST_CONSTANT_ORDER)));
    let order = Values::new(column.modulus, &head.tokens)?.linear_order();
    let mut forms = vec![Form { order, degree: 0, lead_degree: 0 }];
    for (order, degree) in (1..=HIGHEST).flat_map(|order| (1..=HIGHEST).map(move |degree| (order, degree))) {
        forms.extend((0..=degree).map(|lead_degree| Form { order, degree, lead_degree }));
    }
    forms.retain(|form| form.degree == 0 || may_vary);
    forms.retain(|form| form.order > 0 && form.order + form.unknowns() <= most);
    forms.sort_by_key(|form| form.order + form.unknowns());
    forms.into_iter().find_map(|form| {
        let equation = |prime, terms: &[u64], index: usize| {
            let last = index + form.order;
            form.equation(prime, column.first + last as i128, &terms[index..=last])
        };
        rule(column, form, values.fit(column.len() - form.order, equation)?)
    })
}

fn rule(column: &Column, form: Form, fit: Fit) -> Option<Rule> {
    let (lead, others) = fit.numerators.split_at(form.lead_degree);
    let lead = [&[fit.denominator], lead].concat();
    if (column.first + form.order as i128..column.end()).any(|n| exact::polynomial(&lead, n) == Some(0)) {
        return None;
    }
    let factors = Vec::from_iter([&lead[..]].into_iter().chain(others.chunks(form.degree + 1)));
    let start = &column.tokens[..form.order];
    let first = column.first;
    let end = column.end() + REACH as i128;
    let arrays = spell::listed(factors.iter().map(|factor| format!("&{factor:?}")));
    let is_whole = column.tokens.iter().all(|token| !token.contains('/'));
    let formula = match column.modulus {
        None => {
            ValueType::Fraction.array(start)?;
            let terms = Terms::exact(first, &Vec::from_iter(start.iter().map(String::as_str)), &factors);
            let ending = if is_whole {
                "exact::whole_quotient(term.numerator(), term.denominator())?"
            } else {
                "term"
            };
            let table = format!("Terms<Fraction> = Terms::exact({first}, &{start:?}, &[{arrays}])");
            from_table(&table, ending, move |n| (n < end).then(|| terms.get(n))?.map(|term| term.to_string()))
        }
        Some(modulus) => {
            let start: Vec<u32> =
                start.iter().map(|token| integer(token)?.try_into().ok()).collect::<Option<_>>()?;
            let table =
                format!("Terms<[Mod<{modulus}>; 2]> = Terms::modular({first}, &{start:?}, &[{arrays}])");
            let value = residues_of(Prime::new(modulus), first..end, &start, &factors);
            from_table(&table, "i128::from(term.value())", value)
        }
    };
    let modulo = spell::modulo(column.modulus);
    Some(Rule {
        text: format!("recurrence{modulo}: {}, from {}", equation(&factors), shown_start(column, form.order)),
        used: form.order + fit.equations.max(form.unknowns()),
        kind: if is_whole { ValueType::Integer } else { ValueType::Fraction },
        formula,
    })
}

/// The code declares `table`, and makes `ending` of its term.
fn from_table(table: &str, ending: &str, value: impl Fn(i128) -> Option<String> + 'static) -> Expr<String> {
    let statements =
        format!("thread_local!(static TERMS: {table});\nlet term = TERMS.with(|terms| terms.get(n))?;\n");
    Expr::new(String::new(), block(&statements, ending), move |it| value(it.get(N)?))
}

/// Steps through the range, and leaps past it.
fn residues_of(
    prime: Prime,
    near: std::ops::Range<i128>,
    start: &[u32],
    factors: &[&[i128]],
) -> impl Fn(i128) -> Option<String> + use<> {
    let known = RefCell::new(Vec::from_iter(start.iter().map(|&term| prime.residue(term.into()))));
    let factors = Vec::from_iter(factors.iter().map(|factor| factor.to_vec()));
    let leaps = start.len() <= HIGHEST_LEAPING_ORDER && factors.iter().all(|factor| factor.len() == 1);
    let weights = move |n: i128| -> Option<Vec<Residue>> {
        let at = |factor: &Vec<i128>| exact::polynomial(factor, n).map(|it| prime.residue(it));
        let inverse = prime.residue(1) / at(&factors[0]).filter(|lead| lead.0 > 0)?;
        factors[1..].iter().map(|factor| Some(at(factor)? * inverse)).collect()
    };
    move |n| {
        let index = usize::try_from(n - near.start).ok()?;
        let mut known = known.borrow_mut();
        if n >= near.end {
            return leaps.then(|| Some(nth_term(&weights(0)?, &known, index as u64).0.to_string()))?;
        }
        while known.len() <= index {
            let term = dot(&weights(near.start + known.len() as i128)?, known.iter().rev());
            known.push(term);
        }
        Some(known[index].0.to_string())
    }
}

fn equation(factors: &[&[i128]]) -> String {
    let earlier = (1..).map(|back| format!("a(n-{back})"));
    if factors.iter().all(|factor| factor.len() == 1) {
        let ratios = factors[1..].iter().map(|factor| Fraction::new(factor[0], factors[0][0]));
        return format!("a(n) = {}", spell::sum(ratios.zip(earlier)));
    }
    let right =
        spell::sum_of_multiples(factors[1..].iter().map(|factor| spell::polynomial(factor)).zip(earlier));
    format!("{} = {right}", spell::sum_of_multiples([(spell::polynomial(factors[0]), "a(n)")]))
}

/// With the small fractions that residues stand for.
fn shown_start(column: &Column, order: usize) -> String {
    let fractions = residues::as_fractions(&column.tokens, column.modulus.as_slice()).unwrap_or_default().1;
    let fraction = |index: usize| Some(fractions.get(index)?.as_ref()?.to_string());
    let tokens = (0..order).map(|index| fraction(index).unwrap_or(column.tokens[index].clone()));
    spell::start(column.first, &Vec::from_iter(tokens))
}
