use std::time::Duration;

use super::types::Cpp;
use crate::language::backend::Described;
use crate::language::habits::{Constructor, Copies, Functions, Habits, Layout, Receiver, Switch};
use crate::model::Language;

const HABITS: Habits = Habits {
    layout: Layout {
        holder: "class",
        functions: Functions::InSolution,
        receiver: Receiver::Implicit,
        constructor: Constructor::BuiltIn,
    },
    copies: Copies {
        switch: Switch::Restart,
        dropped_flags: &["-g1"],
        added_flags: &[],
        gives_up: false,
        loading: Duration::from_millis(8),
        for_small_inputs: None,
    },
    interval_class: include_str!("driver/interval.hpp"),
    own_types: None,
    opening: None,
    has_default_exports: false,
    has_exercises_of_its_own: false,
    libraries_of: Language::Cpp,
    toolkit: |_| None,
    largest_of_nums: "return *max_element(nums.begin(), nums.end());",
    first_of_nums: "return nums[0];",
};

impl Described for Cpp {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }
}
