use std::time::Duration;

use super::types::Go;
use crate::language::backend::Described;
use crate::language::habits::{Constructor, Copies, Functions, Habits, Layout, Receiver, Switch};
use crate::model::Language;

const HABITS: Habits = Habits {
    layout: Layout {
        holder: "type",
        functions: Functions::Free,
        receiver: Receiver::BeforeTheName,
        constructor: Constructor::FreeFunction("Constructor"),
    },
    copies: Copies {
        switch: Switch::Restart,
        dropped_flags: &[],
        added_flags: &["-e", "-N", "-l"],
        gives_up: false,
        loading: Duration::from_millis(8),
        for_small_inputs: None,
    },
    interval_class: include_str!("driver/interval.go"),
    own_types: None,
    opening: Some("package "),
    has_default_exports: false,
    has_exercises_of_its_own: false,
    libraries_of: Language::Go,
    toolkit: |_| None,
    largest_of_nums: "return slices.Max(nums)",
    first_of_nums: "return nums[0]",
};

impl Described for Go {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }
}
