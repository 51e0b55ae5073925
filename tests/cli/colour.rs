//! When a pipe gets colour.

use crate::support::*;

#[test]
fn clicolor_force_colours_a_pipe_unless_colour_is_refused() {
    let is_coloured = |desk: Desk| desk.kata("list").stdout.contains('\x1b');
    let forced = |value| Desk::new().with("CLICOLOR_FORCE", value);
    assert!(is_coloured(forced("1")) && is_coloured(forced("1").with("CLICOLOR", "0")));
    assert!(!is_coloured(forced("0")) && !is_coloured(forced("1").with("NO_COLOR", "1")));
}
