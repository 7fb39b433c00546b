//! `games` against known tables and against looking ahead.

use crate::games::{Grundy, Outcome, outcomes};
use crate::random::Random;

#[test]
fn weird_game_is_won_on_even_piles_at_any_depth() {
    let moves = |&pile: &u32| {
        [(pile > 1).then(|| pile - 1), (pile % 2 == 0).then_some(pile / 2)].into_iter().flatten()
    };
    let (mut grundy, table) = (Grundy::new(moves), outcomes([100], moves));
    assert_eq!(grundy.value(300_001), 0);
    for pile in 1..=100 {
        assert_eq!([grundy.value(pile) > 0, matches!(table[&pile], Outcome::Win(_))], [pile % 2 == 0; 2]);
    }
}

#[test]
fn nim_is_the_xor_of_its_piles_and_each_position_is_met_once() {
    let mut visits = 0;
    let mut nim = Grundy::new(|&(a, b): &(usize, usize)| {
        visits += 1;
        (0..a).map(move |less| (less, b)).chain((0..b).map(move |less| (a, less)))
    });
    for (a, b) in (0..20).rev().flat_map(|a| (0..20).map(move |b| (a, b))) {
        assert_eq!(nim.value((a, b)), a ^ b);
    }
    assert_eq!(visits, 400);
}

#[test]
fn games_with_cycles_end_as_looking_ahead_says() {
    let mut random = Random::new(1);
    for size in (1..12).flat_map(|size| [size; 100]) {
        let moves = Vec::from_iter(
            (0..size).map(|_| Vec::from_iter((0..random.range(0..=3)).map(|_| random.range(0..=size - 1)))),
        );
        // Each round looks one move further.
        let mut known = vec![Outcome::Draw; size];
        for length in 0..=size {
            let look = |position: usize| match known[position] {
                Outcome::Draw
                    if moves[position].iter().any(|&next| matches!(known[next], Outcome::Lose(_))) =>
                {
                    Outcome::Win(length)
                }
                Outcome::Draw
                    if moves[position].iter().all(|&next| matches!(known[next], Outcome::Win(_))) =>
                {
                    Outcome::Lose(length)
                }
                settled => settled,
            };
            known = (0..size).map(look).collect();
        }
        let table = outcomes(0..size, |&position| moves[position].clone());
        assert_eq!(Vec::from_iter((0..size).map(|position| table[&position])), known, "{moves:?}");
    }
}
