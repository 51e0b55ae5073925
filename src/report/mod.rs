//! Results as text, JSON and files. Reports read results; they never run anything.

pub mod author;
pub mod catalogue;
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
mod markdown;
pub mod page;
pub mod plan;
pub mod player;
pub mod practice;
pub mod progress;
pub mod run;
pub mod study;
pub mod table;
pub mod trace;

pub mod verdict;
pub mod why;
pub mod workflow;
