//! Questions a reference until each column of its output has a rule that holds beyond the table, or
//! until the time for that is spent.

pub mod moduli;
pub mod oracle;
pub mod probes;
pub mod table;

use crate::guess::{Rule, ValueType, counts, integer, search};
use anyhow::Result;
use moduli::Moduli;
use std::collections::BTreeMap;
use std::time::Duration;
use table::{Place, Table};

/// The reference's processor time: for the table with all its widening, and for each kind of trial.
const TABLE_TIME: Duration = Duration::from_secs(10);
const TRIAL_TIME: Duration = Duration::from_millis(600);
const WIDEST_COLUMN: usize = 1280;
const WIDEST_GRID: usize = 80;
/// More columns than this that lack a rule get a smaller table, which bounds the search with no clock.
const MOST_WIDEST: usize = 4;
/// How far below the table a rule is tried.
const MOST_BELOW: i128 = 8;

#[derive(Clone, Copy)]
pub enum Pace {
    /// For the table that was asked for.
    Patient,
    /// Only while each run is quick, and for that long in all.
    Brisk(Duration),
}

/// Why the reference gave no output.
pub struct Fault {
    /// Such as "is too slow".
    pub cause: String,
    pub is_slow: bool,
    pub error: anyhow::Error,
}

#[derive(Default)]
pub struct Answers {
    /// For the first of the places.
    pub outputs: Vec<String>,
    /// What stopped it at the next one, unless that was the end of its time.
    pub fault: Option<Fault>,
    pub cost: Duration,
}

pub trait Reference {
    /// `task` is shown as its progress.
    fn answers(&self, places: &[Place], pace: Pace, task: &str) -> Result<Answers>;
}

/// One query of a sample.
pub struct Query {
    pub sample: String,
    pub place: Place,
    pub answer: String,
}

/// An output that a rule is held to.
pub struct Fact<'a> {
    pub place: Place,
    pub output: &'a str,
    /// None if the reference printed it.
    pub sample: Option<&'a str>,
}

impl Fact<'_> {
    fn token(&self, column: usize) -> &str {
        self.output.split_whitespace().nth(column).unwrap_or("nothing")
    }

    /// A sample's answer may be in another case than the reference's.
    pub fn agrees(&self, column: usize, value: &str) -> bool {
        value == self.token(column) || self.sample.is_some() && value.eq_ignore_ascii_case(self.token(column))
    }
}

/// What is known of one column.
#[derive(Default)]
pub struct Guess {
    pub rule: Option<Rule>,
    /// The modulus that the rule is under.
    pub modulus: Option<u64>,
    /// The last rule that fitted the table, and how it failed beyond.
    pub refuted: Option<String>,
    /// The modulus that a rule's failure showed.
    shown: Option<u64>,
}

pub struct Guesser<'a> {
    reference: &'a dyn Reference,
    pub table: Table,
    pub samples: Vec<Query>,
    pub moduli: Moduli,
    /// The least value of each parameter for which the rules hold.
    pub least: Place,
    spent: Duration,
    /// Whether the reference failed just past the table, so that no wider one can be had.
    pub is_at_fault: bool,
    /// The side of the table when the places beyond it were last asked for.
    probed: Option<usize>,
}

impl<'a> Guesser<'a> {
    pub fn new(
        reference: &'a dyn Reference,
        parameters: &'static [&'static str],
        first: i128,
        moduli: Moduli,
    ) -> Self {
        let table = Table { parameters, first, side: 0, known: BTreeMap::new() };
        Self {
            reference,
            table,
            samples: Vec::new(),
            moduli,
            least: [first; 2],
            spent: Duration::ZERO,
            is_at_fault: false,
            probed: None,
        }
    }

    /// Asks for the places that are not known yet. Returns the cost, and any fault with its place.
    fn learn(
        &mut self,
        mut places: Vec<Place>,
        pace: Pace,
        task: &str,
    ) -> Result<(Duration, Option<(Place, Fault)>)> {
        places.retain(|place| !self.table.known.contains_key(place));
        let Answers { outputs, fault, cost } = self.reference.answers(&places, pace, task)?;
        let stop = places.get(outputs.len()).copied().zip(fault);
        self.table.known.extend(places.into_iter().zip(outputs));
        Ok((cost, stop))
    }

    /// Grows the table towards that side, an edge at a time. It ends before the first that fails.
    pub fn tabulate(&mut self, side: usize, pace: Pace) -> Result<Option<(Place, Fault)>> {
        let lasts = self.table.end()..self.table.first + side as i128;
        let edges = Vec::from_iter(lasts.map(|last| self.table.edge(last)));
        let task = if self.table.side == 0 { "tabulating" } else { "no rule yet; widening the table" };
        let (cost, stop) = self.learn(edges.concat(), pace, task)?;
        self.spent += cost;
        let known = &self.table.known;
        self.table.side +=
            edges.iter().take_while(|edge| edge.iter().all(|it| known.contains_key(it))).count();
        self.is_at_fault =
            stop.as_ref().is_some_and(|(_, fault)| !fault.is_slow || matches!(pace, Pace::Patient));
        Ok(stop)
    }

    /// Doubles the table as far as time allows, and tells whether it grew by enough to search again.
    fn widen(&mut self, width: usize, unruled: usize) -> Result<bool> {
        let side = self.table.side;
        let widest = if self.table.is_grid() { WIDEST_GRID } else { WIDEST_COLUMN };
        let left = TABLE_TIME.saturating_sub(self.spent);
        if left.is_zero() || 2 * side * unruled > MOST_WIDEST * widest {
            return Ok(false);
        }
        self.tabulate(widest.min(2 * side), Pace::Brisk(left))?;
        if 4 * self.table.side < 5 * side || self.table.width()? < width {
            self.table.side = side;
        }
        Ok(self.table.side > side)
    }

    fn look_beyond(&mut self) -> Result<()> {
        const TASK: &str = "trying a rule beyond the table";
        if self.probed.is_none() {
            self.learn(probes::far(&self.table), Pace::Brisk(TRIAL_TIME), TASK)?;
        }
        if self.probed.replace(self.table.side) != Some(self.table.side) {
            let (cost, _) = self.learn(probes::near(&self.table), Pace::Brisk(TRIAL_TIME), TASK)?;
            self.spent += cost;
        }
        Ok(())
    }

    /// All that is known from `least` on.
    pub fn facts(&self) -> impl Iterator<Item = Fact<'_>> {
        let printed = self.table.known.iter().map(|(&place, output)| Fact { place, output, sample: None });
        let given = self.samples.iter().map(|it| Fact {
            place: it.place,
            output: &it.answer,
            sample: Some(&it.sample),
        });
        printed.chain(given).filter(|fact| {
            self.table.values(&fact.place).iter().zip(self.least).all(|(&it, least)| it >= least)
        })
    }

    fn numbers(&self, column: usize) -> Vec<Option<i128>> {
        self.facts().map(|fact| integer(fact.token(column))).collect()
    }

    /// A finding for each of the first `width` columns.
    pub fn settle(&mut self, width: usize, may_widen: bool) -> Result<Vec<Guess>> {
        let mut guesses = Vec::from_iter((0..width).map(|_| Guess::default()));
        loop {
            for (column, guess) in guesses.iter_mut().enumerate().filter(|(_, it)| it.rule.is_none()) {
                self.seek(column, guess)?;
            }
            // What was asked for one column may tell against another's rule.
            guesses.iter_mut().enumerate().for_each(|(column, guess)| self.confirm(column, guess));
            let unruled = guesses.iter().filter(|guess| guess.rule.is_none()).count();
            if unruled == 0 || !may_widen || !self.widen(width, unruled)? {
                return Ok(guesses);
            }
        }
    }

    /// Searches, and again for as long as a failure tells something new of the modulus.
    fn seek(&mut self, column: usize, guess: &mut Guess) -> Result<()> {
        let mut tried = Vec::new();
        while guess.rule.is_none() {
            let moduli = self.moduli.to_try(&self.numbers(column), guess.shown);
            if tried.contains(&moduli) {
                break;
            }
            let found = moduli.iter().filter_map(|&modulus| Some((self.search(column, modulus)?, modulus)));
            let mut found = Vec::from_iter(found);
            found.sort_by_key(|(rule, _)| rule.used);
            tried.push(moduli);
            for (rule, modulus) in found {
                if guess.rule.is_none() {
                    guess.rule = Some(rule);
                    guess.modulus = modulus;
                    self.look_beyond()?;
                    self.confirm(column, guess);
                }
            }
        }
        Ok(())
    }

    fn search(&self, column: usize, modulus: Option<u64>) -> Option<Rule> {
        match self.table.is_grid() {
            true => search::in_grid(&self.table.grid(column, modulus)),
            false => search::in_column(&self.table.column(column, modulus)),
        }
    }

    /// Takes the rule away if anything known tells against it.
    fn confirm(&self, column: usize, guess: &mut Guess) {
        let Some(rule) = &guess.rule else { return };
        let predicted = self.facts().filter_map(|fact| Some((rule.at_pair(fact.place)?, fact)));
        let misses = Vec::from_iter(predicted.filter(|(value, fact)| !fact.agrees(column, value)));
        let Some((value, fact)) = misses.iter().min_by_key(|(_, fact)| fact.place.into_iter().max()) else {
            return;
        };
        let source = fact.sample.map_or("the reference".into(), |name| format!("the sample {name}"));
        const SHOWN: usize = 80;
        let words = rule.text.lines().next().unwrap_or("");
        guess.refuted = Some(format!(
            "{words:.SHOWN$}{} fits {}, but gives {value:.40} at {}, where {source} has {:.40}",
            if words.len() > SHOWN { "..." } else { "" },
            self.table.extent(),
            self.table.named(&fact.place),
            fact.token(column)
        ));
        let pairs = misses.iter().map(|(value, fact)| integer(value).zip(integer(fact.token(column))));
        let shown = pairs.collect::<Option<Vec<_>>>().and_then(|pairs| self.moduli.mending(&pairs));
        guess.shown = shown.or(guess.shown);
        guess.rule = None;
    }

    /// Lowers `least` towards 0, for as long as the reference agrees with all the rules.
    pub fn reach_down(&mut self, rules: &[&Rule]) -> Result<()> {
        if self.table.first > MOST_BELOW {
            return Ok(());
        }
        for parameter in 0..self.table.parameters.len() {
            for value in (0..self.table.first).rev() {
                let places = probes::with_value(&self.table, parameter, value, self.least);
                let predict = |place: &Place| rules.iter().map(|rule| rule.at_pair(*place)).collect();
                let Some(predicted): Option<Vec<Vec<String>>> = places.iter().map(predict).collect() else {
                    break;
                };
                let pace = Pace::Brisk(TRIAL_TIME);
                let outputs = self.reference.answers(&places, pace, "trying below the table")?.outputs;
                let is_right =
                    |(output, values): (&String, &Vec<String>)| output.split_whitespace().eq(values);
                if outputs.len() < places.len() || !outputs.iter().zip(&predicted).all(is_right) {
                    break;
                }
                self.table.known.extend(places.into_iter().zip(outputs));
                self.least[parameter] = value;
            }
        }
        Ok(())
    }

    /// A modulus that the reference names, which no value reaches, but which some rule would pass.
    pub fn modulus_in_doubt(&self, guesses: &[Guess]) -> Option<u64> {
        /// A column with no more values than this is taken to be bounded, where its rule cannot tell.
        const FEW: usize = 10;
        let modulus = *self.moduli.named.iter().max()?;
        let is_outside = |value: i128| !(0..modulus.into()).contains(&value);
        let is_doubtful = |(column, guess): (usize, &Guess)| {
            let Some(rule) = guess.rule.as_ref().filter(|rule| rule.kind == ValueType::Integer) else {
                return false;
            };
            let numbers = self.numbers(column);
            let has_many = counts(&numbers).len() > FEW;
            let sizes = (0..i64::BITS - 1).map(|bits| self.table.end() + (1 << bits));
            let mut far = sizes.map(|size| integer(&rule.at_pair([size, size + size / 3])?));
            !numbers.iter().any(|it| it.is_none_or(is_outside))
                && far.any(|it| it.map_or(has_many, is_outside))
        };
        let is_reached = guesses.iter().any(|guess| guess.modulus.is_some());
        (!is_reached && guesses.iter().enumerate().any(is_doubtful)).then_some(modulus)
    }
}
