//! Shrinking the draws of a failing input.

use chhapak_judge::judge::shrink::*;

#[test]
fn three_items_with_one_large_come_down_to_the_least() {
    // The first draw is the count, less 1, and the items run from 1.
    let mut try_out = |recipe: &Recipe| {
        let count = recipe.draws.first().map_or(0, |draw| 1 + (*draw).min(recipe.size - 1));
        match recipe.draws.get(..=count as usize) {
            Some(taken) if count >= 3 && taken[1..].iter().any(|draw| draw + 1 >= 1000) => {
                Trial::Fails(Recipe { size: recipe.size, draws: [&[count - 1], &taken[1..]].concat() })
            }
            _ => Trial::Passes,
        }
    };
    let draws = [39].into_iter().chain((0..40).map(|index| 999_999_999 - index)).collect();
    assert_eq!(
        shrink(Recipe { size: 50, draws }, &mut try_out),
        Recipe { size: 3, draws: vec![2, 0, 0, 999] }
    );
}
