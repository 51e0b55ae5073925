//! Results as text, JSON and files. Reports read results; they never run anything.

pub mod author;
pub mod backup;
pub mod catalogue;
mod changes;
pub mod check;
pub mod compare;
pub mod console;
pub mod debug;
mod diff;
pub mod doctor;
mod draw;
pub mod escape;
pub mod grade;
pub mod history;
pub mod json;
pub mod list;
pub mod live;
pub mod look_back;
pub mod pace;
pub mod plan;
pub mod player;
pub mod practice;
mod progress;
pub mod run;
pub mod study;
pub mod table;
pub mod trace;
pub mod verdict;
pub mod walk;
pub mod why;

pub use crate::layout::page;
