//! A grid in which each entry follows from its neighbours, as binomials and Stirling numbers do.

use crate::guess::algebra::Values;
use crate::guess::families::places::Search;
use crate::guess::grid::Grid;
use crate::guess::rule::{GridRule, Rule, ValueType, shared_kind, valued};
use crate::guess::spell::{self, checked_sum};
use crate::snippets::exact;
use crate::snippets::terms::Triangle;

const NEIGHBOURS: [&str; 4] = ["t(a-1, b)", "t(a, b-1)", "t(a-1, b-1)", ""];
const NEIGHBOURS_IN_CODE: [&str; 4] = ["up?", "left?", "corner?", "1"];

/// We fill a table only this far. The program is quicker, and goes on from there.
const REACH: i128 = 160;
const MOST_FACTORIALS: i128 = 4000;

/// A binomial coefficient needs no table of entries.
pub fn binomial(grid: &Grid) -> Option<GridRule> {
    let prime = grid.modulus.map(i128::from);
    let mut factorials = vec![1];
    if let Some(prime) = prime {
        (1..MOST_FACTORIALS.min(prime)).for_each(|n| factorials.push(factorials[n as usize - 1] * n % prime));
    }
    let choose = move |forms: [[i128; 3]; 2], (a, b): (i128, i128)| {
        let [all, chosen] = forms.map(|[of_a, of_b, constant]| of_a * a + of_b * b + constant);
        let Some(prime) = prime.filter(|_| (0..=all).contains(&chosen)) else {
            return exact::binomial(all, chosen);
        };
        let [above, first, second] = [all, chosen, all - chosen].map(|n| factorials.get(n as usize));
        exact::quotient_modulo(*above?, first? * second?, prime)
    };
    let forms = |factors: &'static [[i128; 2]]| {
        factors.iter().flat_map(|&[of_a, of_b]| [0, -1, 1, -2, 2].map(|constant| [of_a, of_b, constant]))
    };
    let mut pairs =
        forms(&[[1, 0], [0, 1], [1, 1]]).flat_map(|all| forms(&[[1, 0], [0, 1]]).map(move |it| [all, it]));
    let forms = pairs.find(|&forms| grid.follows(|place| Some(choose(forms, place)?.to_string())))?;
    let [all, chosen] = forms.map(|form| spell::sum(form.into_iter().zip(["a", "b", ""])));
    let modular = |prime: i128| {
        format!(
            "thread_local!(static FACTORIALS: Terms<[Mod<{prime}>; 2]> = Terms::modular(0, &[1], &[&[1], &[1, 0]]));\n\
         let factorial = |n: i128| FACTORIALS.with(|terms| terms.get(n)).map(|term| i128::from(term.value()));\n\
         if chosen < 0 || chosen > all {{\n    return Some(0);\n}}\n\
         exact::quotient_modulo(factorial(all)?, factorial(chosen)? * factorial(all - chosen)?, {prime})"
        )
    };
    let code = format!("let all = {all};\nlet chosen = {chosen};\n")
        + &prime.map_or("exact::binomial(all, chosen)".into(), modular);
    let [all, chosen] = [all, chosen].map(|form| spell::bracketed(&form));
    let text = format!("binomial{}: {all} choose {chosen}", spell::modulo(grid.modulus));
    Some(Rule {
        text,
        used: 3,
        kind: ValueType::Integer,
        code,
        value: valued(move |place| choose(forms, place)),
    })
}

/// Each neighbour, and 1, has a factor that is constant, or else linear in `a` and `b`.
pub fn rule(grid: &Grid, search: Search) -> Option<GridRule> {
    let width = grid.width;
    let mut inner = Vec::from_iter((width..grid.tokens.len()).filter(|index| index % width > 0));
    inner.sort_by_key(|index| (index / width).max(index % width));
    let modulus = grid.modulus;
    let values = Values::new(modulus, &grid.tokens)?;
    let fit = |is_linear: bool| {
        let fit = values.fit(inner.len(), |prime, values, index| {
            let cell = inner[index];
            let (a, b) = if is_linear { grid.place(cell) } else { (0, 0) };
            let neighbours = [values[cell - width], values[cell - 1], values[cell - width - 1], 1];
            let times = |factor: i128| neighbours.map(|value| prime.product(value, prime.of(factor)));
            [1, a, b].into_iter().flat_map(times).chain([values[cell]]).collect()
        });
        fit.filter(|fit| fit.denominator == 1 && fit.equations > 0 && 4 * fit.equations <= inner.len())
    };
    let fit = fit(false).or_else(|| fit(true))?;
    let top = search(&grid.rows().next()?)?;
    let side = search(&grid.transposed().rows().next()?)?;
    shared_kind([&top, &side]).filter(|kind| *kind == ValueType::Integer)?;

    let factor = |neighbour: usize| {
        let [constant, of_a, of_b] =
            [0, 1, 2].map(|part| fit.numerators[part * NEIGHBOURS.len() + neighbour]);
        spell::sum([(of_a, "a"), (of_b, "b"), (constant, "")])
    };
    let factors = Vec::from_iter((0..NEIGHBOURS.len()).map(factor));
    let first = grid.first;
    let text = format!(
        "recurrence{}: t(a, b) = {}\n  for a = {first}, with n = b, {}\n  for b = {first}, with n = a, {}",
        spell::modulo(modulus),
        spell::sum_of_multiples(factors.iter().cloned().zip(NEIGHBOURS)),
        top.text,
        side.text
    );
    let (entry, stored, loaded) = match modulus {
        None => ("i128", "value".into(), ""),
        Some(modulus) => ("u32", format!("Some(value?.rem_euclid({modulus}) as u32)"), ".map(i128::from)"),
    };
    let code = format!(
        "{}{}thread_local!(static TABLE: Triangle<{entry}> = Triangle::default());\n\
         let entry = |a: i128, b: i128, neighbours: [Option<{entry}>; 3]| {{\n    \
             let [up, left, corner] = neighbours.map(|neighbour| neighbour{loaded});\n    \
             let value = match (a, b) {{\n        ({first}, _) => top(b),\n        (_, {first}) => side(a),\n        _ => {},\n    }};\n    \
             {stored}\n}};\n\
         TABLE.with(|table| table.get({first}, (a, b), entry)){loaded}",
        top.function("top", &["n"]),
        side.function("side", &["n"]),
        checked_sum(factors.iter().zip(NEIGHBOURS_IN_CODE))
    );
    let unknowns = fit.numerators.iter().filter(|&&numerator| numerator != 0).count();
    let used = top.used + side.used + unknowns + NEIGHBOURS.len();
    let entry = move |a: i128, b: i128, [up, left, corner]: [Option<i128>; 3]| match (a == first, b == first)
    {
        (true, _) => top.integer_at(b),
        (_, true) => side.integer_at(a),
        _ => {
            let neighbours = [up?, left?, corner?, 1];
            let factors =
                [1, a, b].into_iter().flat_map(|part| neighbours.map(|neighbour| (part, neighbour)));
            let pairs = factors
                .zip(&fit.numerators)
                .map(|((part, neighbour), it)| Some((it.checked_mul(part)?, neighbour)));
            let sum = exact::sum_of_products(&pairs.collect::<Option<Vec<_>>>()?)?;
            Some(modulus.map_or(sum, |modulus| sum.rem_euclid(modulus.into())))
        }
    };
    let table = Triangle::default();
    let value =
        move |(a, b): (i128, i128)| (a.max(b) < first + REACH).then(|| table.get(first, (a, b), &entry))?;
    Some(Rule { text, used, kind: ValueType::Integer, code, value: valued(value) })
}
