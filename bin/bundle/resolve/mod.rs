//! Follows names through blocks, to tell which of their pieces a solution reaches.

pub mod expansions;
pub mod links;
pub mod outline;
pub mod reach;
pub mod scopes;
