//! Runs a program on an input, and gives the verdict.

pub mod arbiter;
pub mod compare;
pub mod evidence;
pub mod execute;
pub mod explain;
pub mod failing_case;
pub mod hints;
pub mod inputs;
pub mod interact;
pub mod matchup;
pub mod picture;
pub mod referee;
pub mod replay;
pub mod report;
pub mod residues;
pub mod scoreboard;
pub mod shrink;
pub mod tester;
pub mod turns;
pub mod verdict;

pub use arbiter::{Answer, Arbiter, Brief, Feedback};
pub use compare::Comparison;
pub use execute::{Run, Sandbox, Streams};
pub use explain::Failure;
pub use hints::OwnCode;
pub use matchup::Matchup;
pub use referee::Referee;
pub use report::{Sheet, Tally};
pub use scoreboard::{Case, Scoreboard};
pub use shrink::{Recipe, Trial};
pub use turns::Turns;
pub use verdict::{Finding, Verdict};
