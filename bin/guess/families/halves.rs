//! Rules on halves and bits: a(2n) and a(2n+1) follow from a(n), a(n+1) and n.

use crate::guess::{Bindings, Column, Expr, N, Rule, ValueType, Values, Variable, counts, spell};
use crate::snippets::exact;
use std::collections::BTreeMap;
use std::ops::Range;

const HERE: Variable = Variable { name: "here", slot: 4 };
const NEXT: Variable = Variable { name: "next", slot: 5 };
const HALF: Variable = Variable { name: "half", slot: 6 };

const MOST_KINDS: usize = 6;
/// A table of cases must serve this many terms, or it may lack one.
const CLOSED: i128 = 1024;

/// The first `n` whose halves the rule is about.
fn first_half(column: &Column) -> i128 {
    column.first.max(1)
}

/// The values that the code starts from.
fn start(column: &Column) -> Option<&[String]> {
    column.tokens.get(..usize::try_from(2 * first_half(column) + 2 - column.first).ok()?)
}

/// Each `n` for which the table has a(2n + parity).
fn halves(column: &Column, parity: i128) -> Range<i128> {
    first_half(column)..(column.end() - parity + 1) / 2
}

/// Each is a sum of multiples of a(n), a(n+1), n and 1.
pub fn linear(column: &Column) -> Option<Rule> {
    let start = start(column)?;
    let numbers = column.integers()?[..start.len()].to_vec();
    let values = Values::new(None, &column.tokens)?;
    let first = column.first;
    let for_parity = |parity: i128| {
        let halves = halves(column, parity);
        let with_terms = |chosen: u8| {
            let fit = values.fit(halves.clone().count(), |prime, values, index| {
                let n = halves.start + index as i128;
                let at = |n: i128| values[(n - first) as usize];
                let terms = [at(n), at(n + 1), prime.of(n), 1];
                let kept = (0..terms.len()).map(|bit| if chosen >> bit & 1 == 1 { terms[bit] } else { 0 });
                kept.chain([at(2 * n + parity)]).collect()
            });
            fit.filter(|fit| fit.denominator == 1 && fit.numerators.len() == 4)
        };
        const ALL: u8 = 0b1111;
        with_terms(ALL)?;
        (0..=ALL).filter_map(with_terms).min_by_key(|fit| fit.equations)
    };
    let fits = [for_parity(0)?, for_parity(1)?];
    let used = start.len() + fits[0].equations + fits[1].equations;
    let terms =
        [(HERE, "a(n)"), (NEXT, "a(n+1)"), (HALF, "n")].map(|(it, shown)| Expr::from(it).shown_as(shown));
    let sum =
        |factors: &[i128]| Expr::sum(factors.iter().copied().zip(terms.iter().cloned().chain([1.into()])));
    let [even, odd] = fits.each_ref().map(|fit| sum(&fit.numerators));
    let needed = start.len() - if fits[0].numerators[1] == 0 { 2 } else { 1 };
    let text = format!(
        "halves: a(2n) = {}, a(2n+1) = {}, from {}",
        even.text,
        odd.text,
        spell::start(first, &start[..needed])
    );
    let pair = even.combine(odd, ["", "[$1, $2]"], |even, odd| Some([even, odd]));
    let code =
        format!("exact::by_halves(n, {first}, &{numbers:?}, &|half, here, next| Some({}))?", pair.code);
    let step = move |half, here, next| {
        pair.at(Bindings::default().with(HALF, half).with(HERE, here).with(NEXT, next))
    };
    let formula =
        Expr::new(String::new(), code, move |it| exact::by_halves(it.get(N)?, first, &numbers, &step));
    Some(Rule::of_integers(text, used, &formula))
}

/// What a table of cases looks at, besides a(n).
#[derive(Clone, Copy)]
struct Sight {
    next: bool,
    parity: bool,
}

/// a(n), a(n+1) and the parity of n, as far as they are looked at. Values are numbered.
type Case = (usize, Option<usize>, Option<i128>);

impl Sight {
    fn case(self, half: i128, here: usize, next: usize) -> Case {
        (here, self.next.then_some(next), self.parity.then_some(half % 2))
    }
}

/// Among few values, each case has its own pair, as in a game's Grundy values.
pub fn by_cases(column: &Column) -> Option<Rule> {
    let sights = [(false, false), (false, true), (true, false), (true, true)];
    sights.into_iter().find_map(|(next, parity)| with_sight(column, Sight { next, parity }))
}

fn with_sight(column: &Column, sight: Sight) -> Option<Rule> {
    let names = Vec::from_iter(counts(&column.tokens).into_keys().cloned());
    let start = start(column).filter(|_| names.len() <= MOST_KINDS)?;
    let first = column.first;
    let number = |token: &String| names.partition_point(|name| name < token);
    let at = |n: i128| column.tokens.get((n - first) as usize).map(number);
    let mut cases = BTreeMap::<Case, [usize; 2]>::new();
    let mut last_new = 0;
    for half in halves(column, 1) {
        let pair = [at(2 * half)?, at(2 * half + 1)?];
        match cases.insert(sight.case(half, at(half)?, at(half + 1)?), pair) {
            Some(earlier) if earlier != pair => return None,
            Some(_) => {}
            None => last_new = 2 * half + 1,
        }
    }
    // A case that is met only late has predicted nothing.
    if 4 * (last_new - first) > 3 * column.len() as i128 {
        return None;
    }
    let kind = ValueType::of(&column.tokens);
    let mut shown = Vec::new();
    let mut arms = String::new();
    for (&(here, next, parity), &[even, odd]) in &cases {
        let key = [
            Some(names[here].as_str()),
            next.map(|next| &names[next][..]),
            parity.map(|it| ["n even", "n odd"][it as usize]),
        ];
        shown.push(format!(
            "{} => {}, {}",
            spell::listed(key.into_iter().flatten()),
            names[even],
            names[odd]
        ));
        let literal = |number: usize| kind.literal(&names[number]);
        let next = next.map_or(Some("_".into()), literal)?;
        let parity = parity.map_or("_".into(), |parity| parity.to_string());
        arms += &format!(
            "    ({}, {next}, {parity}) => Some([{}, {}]),\n",
            literal(here)?,
            literal(even)?,
            literal(odd)?
        );
    }
    let seen = if sight.next { "a(n), a(n+1)" } else { "a(n)" };
    let text = format!(
        "halves: {seen} => a(2n), a(2n+1) as {}; from {}",
        shown.join("; "),
        spell::start(first, start)
    );
    let code = format!(
        "exact::by_halves(n, {first}, &{}, &|half, here, next| match (here, next, half % 2) {{\n{arms}    _ => None,\n}})?",
        kind.array(start)?
    );
    let used = start.len() + 2 * cases.len() - 2;
    let numbers = Vec::from_iter(start.iter().map(number));
    let step = move |half, here, next| cases.get(&sight.case(half, here, next)).copied();
    let value =
        move |it: Bindings| Some(names[exact::by_halves(it.get(N)?, first, &numbers, &step)?].clone());
    let rule = Rule { text, used, kind, formula: Expr::new(String::new(), code, value) };
    let fits = column.follows(|n| rule.at(n));
    (fits && (column.end()..CLOSED).all(|n| rule.at(n).is_some())).then_some(rule)
}
