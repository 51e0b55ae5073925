//! A hard limit on the stack that is lower than what kata asks for, as every Mac has.

use crate::support::*;

fn check_with_stack(kib: u32, ending: &str, act: &str) -> Run {
    let desk = Desk::new();
    desk.actor(ending, &[act]);
    let script = format!(
        r#"ulimit -Ss {kib} && ulimit -Hs {kib} && exec "$0" check actor.{ending} --pack pack"#
    );
    desk.program("sh").args(["-c", &script, KATA]).output().unwrap().into()
}

/// Told of more stack than it has, V8 would run off the end and die of a signal.
#[test]
fn node_names_an_overflow_of_the_stack_that_was_granted() {
    if speaks("js") {
        check_with_stack(16 * 1024, "js", "endless")
            .exits(1)
            .says(&["Maximum call stack size exceeded"]);
    }
}

#[test]
fn deep_recursion_fits_in_the_stack_of_a_mac() {
    for ending in ["py", "js"].into_iter().filter(|ending| speaks(ending)) {
        check_with_stack(65_520, ending, "deep").exits(0);
    }
}

#[test]
fn a_tiny_stack_is_enough_for_a_shallow_solution() {
    if speaks("js") {
        check_with_stack(900, "js", "nothing").exits(0);
    }
}
