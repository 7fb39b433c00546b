//! A grid in which each entry follows from its neighbours, as binomials and Stirling numbers do.

use crate::guess::{
    A, B, Bindings, Expr, Fit, Grid, Rule, Search, ValueType, Values, Variable, block, spell,
};
use crate::snippets::exact;
use crate::snippets::terms::Triangle;

/// Each as the code has it, and as it is shown.
const NEIGHBOURS: [(Variable, &str); 3] = [
    (Variable { name: "up?", slot: 4 }, "t(a-1, b)"),
    (Variable { name: "left?", slot: 5 }, "t(a, b-1)"),
    (Variable { name: "corner?", slot: 6 }, "t(a-1, b-1)"),
];
/// The neighbours, and 1.
const TERMS: usize = 4;

/// We fill a table only this far. The program is quicker, and goes on from there.
const REACH: i128 = 160;
const MOST_FACTORIALS: i128 = 4000;

/// A binomial coefficient needs no table of entries.
pub fn binomial(grid: &Grid) -> Option<Rule> {
    let forms = |factors: &'static [[i128; 2]]| {
        let with_constants = |&[of_a, of_b]: &[i128; 2]| [0, -1, 1, -2, 2].map(|it| [of_a, of_b, it]);
        factors.iter().flat_map(with_constants).map(|form| Expr::linear(&form, &[A, B]))
    };
    let factorials = grid.modulus.map(|prime| Factorials::modulo(prime.into()));
    let choose = |all: &Expr, chosen: Expr| match &factorials {
        None => all.combine(chosen, ["#1 choose #2", "exact::binomial($1, $2)?"], exact::binomial),
        Some(factorials) => factorials.choose(all, chosen),
    };
    let pairs = forms(&[[1, 0], [0, 1], [1, 1]])
        .flat_map(|all| forms(&[[1, 0], [0, 1]]).map(move |chosen| choose(&all, chosen)));
    let rule =
        |it: Expr| Rule::of_integers(format!("binomial{}: {}", spell::modulo(grid.modulus), it.text), 3, &it);
    pairs.map(rule).find(|rule| grid.follows(|(a, b)| rule.at_pair([a, b])))
}

struct Factorials {
    prime: i128,
    table: std::rc::Rc<[i128]>,
}

impl Factorials {
    fn modulo(prime: i128) -> Self {
        let mut table = vec![1];
        (1..MOST_FACTORIALS.min(prime)).for_each(|n| table.push(table[n as usize - 1] * n % prime));
        Self { prime, table: table.into() }
    }

    fn choose(&self, all: &Expr, chosen: Expr) -> Expr {
        let (prime, table) = (self.prime, self.table.clone());
        let statements = format!(
            "thread_local!(static FACTORIALS: Terms<[Mod<{prime}>; 2]> = Terms::modular(0, &[1], &[&[1], &[1, 0]]));\n\
             let factorial = |n: i128| FACTORIALS.with(|terms| terms.get(n)).map(|term| i128::from(term.value()));\n\
             let (all, chosen) = ($1, $2);\n"
        );
        let ways = format!(
            "exact::quotient_modulo(factorial(all)?, factorial(chosen)? * factorial(all - chosen)?, {prime})?"
        );
        let code = block(&statements, &format!("if chosen < 0 || chosen > all {{ 0 }} else {{ {ways} }}"));
        all.combine(chosen, ["#1 choose #2", &code], move |all, chosen| {
            if chosen < 0 || chosen > all {
                return Some(0);
            }
            let [above, first, second] = [all, chosen, all - chosen].map(|n| table.get(n as usize));
            exact::quotient_modulo(*above?, first? * second?, prime)
        })
    }
}

/// Each neighbour, and 1, has a factor that is constant, or else linear in `a` and `b`.
pub fn rule(grid: &Grid, search: Search) -> Option<Rule> {
    let values = Values::new(grid.modulus, &grid.tokens)?;
    let fit = fit(grid, &values, false).or_else(|| fit(grid, &values, true))?;
    let top = search(&grid.rows().next()?)?;
    let side = search(&grid.transposed().rows().next()?)?;
    ValueType::shared_by([&top, &side]).filter(|kind| *kind == ValueType::Integer)?;

    let factor =
        |term: usize| Expr::linear(&[1, 2, 0].map(|part| fit.numerators[part * TERMS + term]), &[A, B]);
    let terms = NEIGHBOURS.map(|(variable, shown)| Expr::from(variable).shown_as(shown));
    let step = Expr::sum((0..TERMS).map(factor).zip(terms.into_iter().chain([1.into()])));
    let first = grid.first;
    let text = format!(
        "recurrence{}: t(a, b) = {}\n  for a = {first}, with n = b, {}\n  for b = {first}, with n = a, {}",
        spell::modulo(grid.modulus),
        step.text,
        top.text,
        side.text
    );
    let edge = |across: Variable, rule: &Rule, along: Variable| {
        (Expr::from(across).equals(first), rule.of(along).number())
    };
    let entry = Expr::cases(vec![edge(A, &top, B), edge(B, &side, A)], Some(step));
    let unknowns = fit.numerators.iter().filter(|&&numerator| numerator != 0).count();
    Some(Rule::of_integers(text, top.used + side.used + unknowns + TERMS, &tabulated(entry, grid)))
}

fn fit(grid: &Grid, values: &Values, is_linear: bool) -> Option<Fit> {
    let width = grid.width;
    let mut inner = Vec::from_iter((width..grid.tokens.len()).filter(|index| index % width > 0));
    inner.sort_by_key(|index| (index / width).max(index % width));
    let fit = values.fit(inner.len(), |prime, values, index| {
        let cell = inner[index];
        let (a, b) = if is_linear { grid.place(cell) } else { (0, 0) };
        let terms = [values[cell - width], values[cell - 1], values[cell - width - 1], 1];
        let times = |factor: i128| terms.map(|value| prime.product(value, prime.of(factor)));
        [1, a, b].into_iter().flat_map(times).chain([values[cell]]).collect()
    });
    fit.filter(|fit| fit.denominator == 1 && fit.equations > 0 && 4 * fit.equations <= inner.len())
}

/// The entry at `a` and `b` of a table that is filled by this formula. Residues are kept in 32 bits.
fn tabulated(entry: Expr, &Grid { first, modulus, .. }: &Grid) -> Expr {
    let entry = modulus.map_or(entry.clone(), |modulus| entry.modulo(i128::from(modulus)));
    let kept = if modulus.is_some() { "u32" } else { "i128" };
    let neighbours = "let [up, left, corner] = neighbours.map(|neighbour| neighbour.map(i128::from));\n";
    let statements = format!(
        "thread_local!(static TABLE: Triangle<{kept}> = Triangle::default());\n\
         let entry = |a: i128, b: i128, neighbours: [Option<{kept}>; 3]| {};\n",
        block(neighbours, &format!("{kept}::try_from({}).ok()", entry.code))
    );
    let code =
        block(&statements, &format!("i128::from(TABLE.with(|table| table.get({first}, (a, b), entry))?)"));
    let table = Triangle::default();
    let fill = move |a: i128, b: i128, neighbours: [Option<i128>; 3]| {
        let place = Bindings::default().with(A, a).with(B, b);
        let around = NEIGHBOURS.iter().zip(neighbours);
        entry.at(around.fold(place, |it, ((variable, _), value)| it.with(*variable, value)))
    };
    Expr::new(String::new(), code, move |it| {
        let (a, b) = (it.get(A)?, it.get(B)?);
        (a.max(b) < first + REACH).then(|| table.get(first, (a, b), &fill))?
    })
}
