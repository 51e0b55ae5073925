//! How a file was saved, what lies beside it, and what its compiler prints.

use crate::in_every_language;
use crate::support::*;

in_every_language!(neighbours_change_nothing);

fn neighbours_change_nothing(ending: &str) {
    let desk = Desk::new();
    let neighbours = [
        ("json.py", "raise SystemExit"),
        ("package.json", r#"{"type": "module"}"#),
        ("Solution.java", "broken"),
        ("vector", "#error"),
        ("go.mod", "go 9.0"),
        ("tsconfig.json", "broken"),
        ("rust-toolchain.toml", "[toolchain]\nchannel = 'none'"),
        ("problems/n-queens/cases.yaml", "cases: []"),
    ];
    for (name, contents) in neighbours {
        desk.write(name, contents);
    }
    desk.write(&format!("mine.{ending}"), reference(&format!("board_scan.{ending}")));
    let visible = || {
        let names =
            std::fs::read_dir(desk.path("")).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name != ".home").count()
    };
    let before = visible();
    desk.kata(&format!("check mine.{ending}")).exits(0).says(&["9 of 9"]);
    assert_eq!(visible(), before);
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let desk = Desk::new();
    let windows = format!("\u{feff}{}", reference("bitmask.rs").replace('\n', "\r\n"));
    let savings: [(&str, Vec<u8>); 4] = [
        ("my folder/八皇后 1.rs", windows.clone().into()),
        ("wide.RS", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("-latin.rs", [b"// caf\xe9\n", reference("bitmask.rs").as_bytes()].concat()),
        ("$(x) 'y'.rs", reference("bitmask.rs").into()),
    ];
    for (name, bytes) in savings {
        desk.write(name, bytes);
        Run::from(desk.command("check --").arg(name).output().unwrap()).exits(0).says(&[name]);
    }
}

#[test]
fn a_compiler_may_print_any_bytes() {
    let desk = Desk::new().with("RUSTC", "./noisy");
    desk.write("noisy", "#!/bin/sh\ncase \"$*\" in *program.rs*) printf '\\377\\033' >&2;; esac\nexec rustc \"$@\"\n");
    assert!(desk.program("chmod").args(["+x", "noisy"]).status().unwrap().success());
    desk.write("a.rs", declared(&desk, "n-queens", "rs", "nonsense"));
    desk.kata("check a.rs").exits(1).says(&["\u{fffd}\\x1b", "nonsense"]);
}
