//! `why` on a system that cannot confine.

use std::os::unix::process::CommandExt;

use serde_json::json;

use crate::support::*;

crate::in_every_language!(a_file_that_can_write_is_not_edited_and_a_plain_one_is);

/// Runs kata as on a system that has no Landlock.
pub fn without_landlock(desk: &Desk, line: &str) -> Run {
    let mut command = desk.command(line);
    #[cfg(target_os = "linux")]
    {
        use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
        let filter = SeccompFilter::new(
            [(libc::SYS_landlock_create_ruleset, vec![])].into(),
            SeccompAction::Allow,
            SeccompAction::Errno(libc::ENOSYS as u32),
            std::env::consts::ARCH.try_into().unwrap(),
        );
        let filter: BpfProgram = filter.unwrap().try_into().unwrap();
        let apply = move || seccompiler::apply_filter(&filter).map_err(std::io::Error::other);
        // SAFETY: applying a finished filter only makes system calls.
        unsafe { command.pre_exec(apply) };
    }
    command.output().unwrap().into()
}

fn with_a_problem() -> Desk {
    let desk = Desk::new();
    let cases = [1, 2, 5].map(|n| json!({"input": {"n": n}, "expected": n + 1}));
    desk.problem(
        "more",
        "signature: {name: more, params: [{name: n, type: int}], returns: int}",
        &cases,
    );
    desk.write("notes.txt", "kept");
    desk
}

fn a_file_that_can_write_is_not_edited_and_a_plain_one_is(ending: &str) {
    let desk = with_a_problem();
    let notes = format!("{:?}", desk.path("notes.txt"));
    let (write, end) = match ending {
        "py" => (format!("if n < 0: io.open({notes}, 'w')\n        "), "return n - 1"),
        "rs" => (format!("if n < 0 {{ std::fs::write({notes}, \"\").ok(); }}\n"), "n - 1"),
        "go" => (format!("if n < 0 {{ os.Create({notes}) }}\n"), "return n - 1"),
        "cpp" => (format!("if (n < 0) remove({notes});\n"), "return n - 1;"),
        "java" => (
            format!("if (n < 0) try {{ new PrintStream({notes}); }} catch (Exception e) {{}}\n"),
            "return n - 1;",
        ),
        _ => (format!("if (n < 0) require('f' + 's').rmSync({notes});\n"), "return n - 1;"),
    };
    let why = |body: &str| {
        let source = declared(&desk, "more --pack pack", ending, body);
        desk.write(&format!("a.{ending}"), source);
        without_landlock(&desk, &format!("why a.{ending} --pack pack --reveal --budget 200"))
    };
    let refused = why(&format!("{write}{end}"));
    let line = line_of(&desk.read(&format!("a.{ending}")), "notes.txt");
    refused.exits(1).says(&[&format!("line {line} uses"), "not known to be harmless"]);
    assert_eq!(desk.read("notes.txt"), "kept");
    why(end).says(&["n + 1"]);
}

#[test]
fn an_edit_cannot_uncover_a_harmful_name() {
    if !speaks("py") {
        return;
    }
    let desk = with_a_problem();
    // Without its first line, the function would call the real `open`.
    let notes = desk.path("notes.txt");
    desk.write(
        "a.py",
        format!("def more(n):\n    open = max\n    open({notes:?}, 'w')\n    return 7 * n * n\n"),
    );
    without_landlock(&desk, "why a.py --pack pack --budget 4")
        .exits(1)
        .never_says("No edit was tried");
    assert_eq!(desk.read("notes.txt"), "kept");
}
