//! Finds the shortest linear recurrence of a sequence, and any of its terms.
//!
//! ```
//! use chhapak::{modular::Mod, recurrence::{nth_term, shortest_recurrence}};
//! let fibonacci = [0, 1, 1, 2, 3, 5].map(Mod::<1_000_000_007>::from);
//! let rule = shortest_recurrence(&fibonacci);
//! assert_eq!(rule, [1, 1].map(Mod::from));
//! assert_eq!(nth_term(&rule, &fibonacci, 10u64.pow(18)).value(), 209_783_453);
//! ```

use crate::field::{Field, add_multiple, dot};

/// The fewest `c` with `a[i] = c[0] a[i-1] + c[1] a[i-2] + ...` for each `i` from `c.len()` on, by
/// Berlekamp and Massey. A true rule of order d takes 2d terms to find. O(n d).
pub fn shortest_recurrence<T: Field>(terms: &[T]) -> Vec<T> {
    let (zero, one) = (T::from(0), T::from(1));
    // As polynomials that start with 1: the rule so far, and the last that had to grow.
    let (mut rule, mut earlier) = (vec![one], vec![one]);
    let (mut earlier_inverse, mut shift) = (one, 0);
    let backwards: Vec<T> = terms.iter().rev().copied().collect();
    for index in 0..terms.len() {
        shift += 1;
        let error = dot(&rule, &backwards[terms.len() - 1 - index..]);
        if error == zero {
            continue;
        }
        let outgrown = (shift + earlier.len() > rule.len()).then(|| rule.clone());
        rule.resize(rule.len().max(shift + earlier.len()), zero);
        add_multiple(&mut rule[shift..], zero - error * earlier_inverse, &earlier);
        if let Some(outgrown) = outgrown {
            (earlier, earlier_inverse, shift) = (outgrown, one / error, 0);
        }
    }
    rule[1..].iter().map(|&coefficient| zero - coefficient).collect()
}

/// Term `n`, from 0, of the sequence with this rule and start. Panics if `start` is shorter than the
/// rule. O(d^2 log n).
#[track_caller]
pub fn nth_term<T: Field>(rule: &[T], start: &[T], n: u64) -> T {
    let order = rule.len();
    assert!(start.len() >= order, "a rule of order {order} needs as many terms to start from");
    let backwards: Vec<T> = rule.iter().rev().copied().collect();
    // Term m is the sum of the first terms under these weights, where m is ever more bits of n.
    let mut weights = vec![T::from(1); order.min(1)];
    for bit in (0..u64::BITS - n.leading_zeros()).rev() {
        let (mut next, step) = (vec![T::from(0); 2 * weights.len()], (n >> bit & 1) as usize);
        for (index, &weight) in weights.iter().enumerate() {
            add_multiple(&mut next[index + step..], weight, &weights);
        }
        for top in (order..next.len()).rev() {
            let weight = next[top];
            add_multiple(&mut next[top - order..top], weight, &backwards);
        }
        next.truncate(order);
        weights = next;
    }
    dot(&weights, start)
}
