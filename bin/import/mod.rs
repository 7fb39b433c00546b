//! Starts problems, by hand and from the browser.

pub mod address;
pub mod request;
pub mod scaffold;
pub mod task;
