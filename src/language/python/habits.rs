use std::time::Duration;

use super::types::Python;
use crate::language::backend::Described;
use crate::language::habits::{Constructor, Copies, Functions, Habits, Layout, Receiver, Switch};
use crate::model::Language;

/// Far deeper than a small input can go, and much sooner reached than the driver's limit.
const SHALLOW: &str = "__import__('sys').setrecursionlimit(4000)";

const HABITS: Habits = Habits {
    layout: Layout {
        holder: "class",
        functions: Functions::InSolutionOrFree,
        receiver: Receiver::SelfAlways,
        constructor: Constructor::OptionalMethod("__init__"),
    },
    copies: Copies {
        switch: Switch::SendSource(|copy| copy.text.clone()),
        dropped_flags: &[],
        added_flags: &[],
        gives_up: true,
        loading: Duration::from_millis(8),
        for_small_inputs: Some(SHALLOW),
    },
    interval_class: include_str!("driver/interval.py"),
    own_types: None,
    opening: None,
    has_default_exports: false,
    has_exercises_of_its_own: false,
    libraries_of: Language::Python,
    toolkit: |_| None,
    largest_of_nums: "return max(nums)",
    first_of_nums: "return nums[0]",
};

impl Described for Python {
    fn habits(&self) -> &'static Habits {
        &HABITS
    }
}
