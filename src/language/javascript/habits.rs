use std::time::Duration;

use super::types::JavaScript;
use crate::language::backend::Described;
use crate::language::habits::{Constructor, Copies, Functions, Habits, Layout, Receiver, Switch};
use crate::model::Language;
use crate::syntax::javascript::as_script;

pub const HABITS: Habits = Habits {
    layout: Layout {
        holder: "class",
        functions: Functions::InSolutionOrFree,
        receiver: Receiver::Implicit,
        constructor: Constructor::BuiltIn,
    },
    copies: Copies {
        switch: Switch::SendSource(as_script),
        dropped_flags: &[],
        added_flags: &[],
        gives_up: true,
        loading: Duration::from_millis(20),
        for_small_inputs: None,
    },
    interval_class: include_str!("driver/interval.js"),
    own_types: None,
    opening: None,
    has_default_exports: true,
    has_exercises_of_its_own: true,
    libraries_of: Language::JavaScript,
    toolkit: |_| None,
    largest_of_nums: "return Math.max(...nums);",
    first_of_nums: "return nums[0];",
};

impl Described for JavaScript {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }
}
