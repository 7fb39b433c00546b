//! Starts problems, by hand and from the browser.

pub mod address;
pub mod request;
pub mod scaffold;
pub mod task;

pub use address::Address;
pub use request::{Connection, Reply};
pub use scaffold::Pasting;
pub use task::{Imported, Task};
