//! Makes a failing input smaller by replaying its generator with fewer and smaller draws, so that
//! every try is an input that the generator could have made.

/// What a generator makes an input from. Of two, the lesser is the simpler.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub size: u64,
    /// Each counts from the low end of its range.
    pub draws: Vec<u64>,
}

impl Recipe {
    pub fn is_simpler_than(&self, other: &Self) -> bool {
        (self.draws.len(), &self.draws, self.size) < (other.draws.len(), &other.draws, other.size)
    }
}

pub enum Trial {
    /// With the draws that it really took, which are simpler.
    Fails(Recipe),
    Passes,
    OutOfTime,
}

/// How many draws one item of an input may take.
const WIDEST_ITEM: usize = 4;
/// How many of the first draws may be the count of the items.
const COUNTS: usize = 3;

struct Shrinker<'a> {
    best: Recipe,
    try_out: &'a mut dyn FnMut(&Recipe) -> Trial,
}

/// Goes on until nothing simpler fails, or time is up.
pub fn shrink(recipe: Recipe, try_out: &mut dyn FnMut(&Recipe) -> Trial) -> Recipe {
    let mut shrinker = Shrinker { best: recipe, try_out };
    loop {
        let before = shrinker.best.clone();
        if shrinker.round().is_none() || shrinker.best == before {
            return shrinker.best;
        }
    }
}

/// Each step gives `None` once time is up.
impl Shrinker<'_> {
    fn round(&mut self) -> Option<()> {
        self.drop_items()?;
        let mut place = 0;
        while place < self.best.draws.len() {
            self.lower(self.best.draws[place], 0, &|recipe, value| {
                recipe.draws.iter_mut().skip(place).take(1).for_each(|draw| *draw = value)
            })?;
            place += 1;
        }
        self.lower(self.best.size, 1, &|recipe, size| recipe.size = size)?;
        self.sort()
    }

    /// Whether the changed recipe still fails, and so is kept.
    fn attempt(&mut self, change: impl FnOnce(&mut Recipe)) -> Option<bool> {
        let mut recipe = self.best.clone();
        change(&mut recipe);
        if !recipe.is_simpler_than(&self.best) {
            return Some(false);
        }
        match (self.try_out)(&recipe) {
            Trial::Fails(taken) => self.best = taken,
            Trial::Passes => return Some(false),
            Trial::OutOfTime => return None,
        }
        Some(true)
    }

    /// Drops ever shorter runs of items, and lowers whatever counts them.
    fn drop_items(&mut self) -> Option<()> {
        let mut items = (self.best.draws.len() / 2).max(1);
        while items > 0 {
            for width in 1..=WIDEST_ITEM {
                let mut start = 0;
                while start + items * width <= self.best.draws.len() {
                    if !self.drop_run(start, items, width)? {
                        start += if start < COUNTS { 1 } else { items * width };
                    }
                }
            }
            items /= 2;
        }
        Some(())
    }

    fn drop_run(&mut self, start: usize, items: usize, width: usize) -> Option<bool> {
        let cut = |recipe: &mut Recipe| _ = recipe.draws.drain(start..start + items * width);
        let fewer = items as u64;
        for count in 0..start.min(COUNTS) {
            let with_count = |recipe: &mut Recipe| {
                cut(recipe);
                recipe.draws[count] -= fewer;
            };
            if self.best.draws[count] >= fewer && self.attempt(with_count)? {
                return Some(true);
            }
        }
        let with_size = |recipe: &mut Recipe| {
            cut(recipe);
            recipe.size -= fewer;
        };
        Some(self.best.size > fewer && self.attempt(with_size)? || items == 1 && self.attempt(cut)?)
    }

    /// Looks for the least value from `least` on that still fails: first by doubling, then by halving.
    fn lower(&mut self, mut failing: u64, least: u64, set: &dyn Fn(&mut Recipe, u64)) -> Option<()> {
        let mut low = least;
        let mut step: u64 = 0;
        while low < failing {
            let value = low + step.min((failing - low) / 2);
            if self.attempt(|recipe| set(recipe, value))? {
                failing = value;
            } else {
                low = value + 1;
                step = step.saturating_mul(4).max(1);
            }
        }
        Some(())
    }

    /// Moves small draws before large ones.
    fn sort(&mut self) -> Option<()> {
        let mut place = 1;
        while place < self.best.draws.len() {
            self.attempt(|recipe| recipe.draws.swap(place - 1, place))?;
            place += 1;
        }
        Some(())
    }
}
