//! Results as text, JSON and files. Reports read results; they never run anything.

pub mod catalogue;
pub mod compare;
pub mod console;
mod diff;
pub mod doctor;
pub mod escape;
pub mod grade;
pub mod json;
mod markdown;
pub mod page;
pub mod progress;
pub mod run;
pub mod table;
pub mod units;
pub mod verdict;
pub mod workflow;
