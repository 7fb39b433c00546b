pub mod degrees;
pub mod paths;
