//! Results as text, JSON and files. Reports read results; they never run anything.

pub mod catalogue;
pub mod console;
mod diff;
pub mod doctor;
pub mod json;
mod markdown;
pub mod page;
pub mod progress;
pub mod run;
pub mod table;
pub mod units;
pub mod verdict;
