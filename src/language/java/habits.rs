use std::time::Duration;

use super::lists::take_own_lists;
use super::types::Java;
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
        switch: Switch::SendNumber,
        dropped_flags: &["-Xmaxerrs", "10"],
        added_flags: &["-Xmaxerrs", "9999"],
        gives_up: true,
        loading: Duration::from_millis(90),
        for_small_inputs: None,
    },
    interval_class: include_str!("driver/interval.java"),
    own_types: Some(take_own_lists),
    opening: None,
    has_default_exports: false,
    has_exercises_of_its_own: false,
    libraries_of: Language::Java,
    toolkit: |_| None,
    largest_of_nums: "return Arrays.stream(nums).max().getAsInt();",
    first_of_nums: "return nums[0];",
};

impl Described for Java {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }
}
