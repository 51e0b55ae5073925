//! What several uses have in common, each written once.

pub mod about;
pub mod attempt;
pub mod chosen;
pub mod code;
pub mod examples;
pub mod judging;
pub mod keeping;
pub mod line_up;
pub mod looking_back;
pub mod one_case;
pub mod own;
pub mod pace;
pub mod pasting;
pub mod queens_walk;
pub mod recognising;
pub mod run;
pub mod selection;
pub mod shared;
pub mod starter;
