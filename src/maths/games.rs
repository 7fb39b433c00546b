//! Solves two-player games from a closure that lists a position's moves. Whoever cannot move loses.
//!
//! ```
//! use chhapak::games::{Grundy, Outcome, outcomes};
//! let mut take_one_to_three = Grundy::new(|&pile: &u32| pile.saturating_sub(3)..pile);
//! assert_eq!(take_one_to_three.value(6) ^ take_one_to_three.value(10), 0);
//!
//! let roads = [vec![1], vec![0, 2], vec![], vec![3]];
//! let table = outcomes(0..4, |&town: &usize| roads[town].clone());
//! assert_eq!([table[&0], table[&1], table[&3]], [Outcome::Lose(2), Outcome::Win(1), Outcome::Draw]);
//! ```

use crate::failure::fail;
use std::collections::HashMap;
use std::hash::Hash;

/// The Grundy values of a game without cycles, each worked out once.
pub struct Grundy<P, F> {
    moves: F,
    /// `None` while a position waits for those after it.
    values: HashMap<P, Option<usize>>,
}

impl<P: Clone + Eq + Hash, M: IntoIterator<Item = P>, F: FnMut(&P) -> M> Grundy<P, F> {
    /// `moves` gives the positions that one move can lead to. O(1).
    pub fn new(moves: F) -> Self {
        Self { moves, values: HashMap::new() }
    }

    /// 0 just when the player to move loses; for games played side by side, xor their values. A cycle
    /// ends the program with exit code 1. O(moves of positions not met before), with no recursion.
    #[track_caller]
    pub fn value(&mut self, position: P) -> usize {
        // Each position on the way down, with its moves yet to try and the values of the others.
        let (mut path, mut next) = (Vec::<(P, M::IntoIter, Vec<usize>)>::new(), Some(position));
        loop {
            let value = match next.take() {
                Some(position) => match self.values.get(&position) {
                    Some(&Some(value)) => Some(value),
                    Some(None) => fail(format_args!(
                        "this game has a cycle, so it has no Grundy values; use `outcomes`"
                    )),
                    None => {
                        self.values.insert(position.clone(), None);
                        let moves = (self.moves)(&position).into_iter();
                        path.push((position, moves, Vec::new()));
                        None
                    }
                },
                None => path.pop().map(|(position, _, values)| {
                    let value = least_missing(&values);
                    self.values.insert(position, Some(value));
                    value
                }),
            };
            match path.last_mut() {
                None => return value.unwrap_or(0),
                Some((_, moves, values)) => {
                    values.extend(value);
                    next = moves.next();
                }
            }
        }
    }
}

/// The least number that is not among `values`: their mex. O(n).
pub fn least_missing(values: &[usize]) -> usize {
    let mut is_there = vec![false; values.len()];
    values.iter().filter(|&&value| value < values.len()).for_each(|&value| is_there[value] = true);
    is_there.iter().take_while(|&&is_there| is_there).count()
}

/// How a position ends for the player to move. The winner hurries, and the loser drags it out.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Outcome {
    /// After this many moves, counting both players'.
    Win(usize),
    /// After this many moves, counting both players'.
    Lose(usize),
    /// Play goes on for ever.
    Draw,
}

/// The outcome of every position that `starts` lead to, cycles or not. If the players' moves differ,
/// make the turn part of the position. O(positions + moves).
pub fn outcomes<P: Clone + Eq + Hash, M: IntoIterator<Item = P>>(
    starts: impl IntoIterator<Item = P>,
    mut moves: impl FnMut(&P) -> M,
) -> HashMap<P, Outcome> {
    // Each position's number, and by number the positions that lead to it.
    let (mut numbers, mut sources) = (HashMap::new(), Vec::<Vec<usize>>::new());
    let mut open_moves = Vec::new();
    let mut pending: Vec<(P, Option<usize>)> = starts.into_iter().map(|start| (start, None)).collect();
    while let Some((position, source)) = pending.pop() {
        let number = *numbers.entry(position).or_insert_with_key(|position| {
            let (number, before) = (sources.len(), pending.len());
            pending.extend(moves(position).into_iter().map(|next| (next, Some(number))));
            open_moves.push(pending.len() - before);
            sources.push(Vec::new());
            number
        });
        sources[number].extend(source);
    }

    // Backwards from the ends, shortest games first.
    let mut lengths = vec![None; sources.len()];
    let mut settled: Vec<(usize, usize)> =
        (0..sources.len()).filter(|&end| open_moves[end] == 0).map(|end| (end, 0)).collect();
    let mut done = 0;
    while let Some(&(number, length)) = settled.get(done) {
        (lengths[number], done) = (Some(length), done + 1);
        for &source in &sources[number] {
            if open_moves[source] > 0 {
                // A game of even length is lost, so one move to it is enough.
                open_moves[source] = if length % 2 == 0 { 0 } else { open_moves[source] - 1 };
                settled.extend((open_moves[source] == 0).then_some((source, length + 1)));
            }
        }
    }
    let outcome = |length: usize| if length % 2 == 0 { Outcome::Lose(length) } else { Outcome::Win(length) };
    numbers
        .into_iter()
        .map(|(position, number)| (position, lengths[number].map_or(Outcome::Draw, outcome)))
        .collect()
}
