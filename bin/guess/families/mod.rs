//! A file for each family of rules.

pub mod exceptions;
pub mod floors;
pub mod halves;
pub mod keys;
pub mod parted;
pub mod pascal;
pub mod period;
pub mod places;
pub mod polynomial;
pub mod quantities;
pub mod recurrence;
pub mod rows;
