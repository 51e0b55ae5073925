use std::time::Duration;

use super::types::Rust;
use crate::language::backend::Described;
use crate::language::habits::{Constructor, Copies, Functions, Habits, Layout, Receiver, Switch};
use crate::model::Language;

/// Lets a helper write `use kata::Random;`.
const TOOLKIT: &str = concat!(
    "\nmod kata {\n",
    include_str!("../../model/random.rs"),
    include_str!("driver/toolkit.rs"),
    "}\n"
);

const HABITS: Habits = Habits {
    layout: Layout {
        holder: "impl",
        functions: Functions::InSolution,
        receiver: Receiver::SelfInObjects,
        constructor: Constructor::RequiredMethod("new"),
    },
    copies: Copies {
        switch: Switch::Restart,
        dropped_flags: &["-O"],
        added_flags: &["--error-format=short", "-Cdebug-assertions=off"],
        gives_up: false,
        loading: Duration::from_millis(8),
        for_small_inputs: None,
    },
    interval_class: include_str!("driver/interval.rs"),
    own_types: None,
    opening: None,
    has_default_exports: false,
    has_exercises_of_its_own: false,
    libraries_of: Language::Rust,
    toolkit: |helper| helper.contains("kata::").then_some(TOOLKIT),
    largest_of_nums: "nums.into_iter().max().unwrap()",
    first_of_nums: "return nums[0];",
};

impl Described for Rust {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }
}
