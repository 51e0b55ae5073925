//! Nothing is lost, and nothing outside the folder is touched.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::sync::Barrier;

use kata::app::{self, Stored};

use super::folder;
use crate::support::*;

#[track_caller]
fn refused<T>(outcome: anyhow::Result<T>, words: &str) {
    assert_says(&format!("{:#}", outcome.err().expect("it was allowed")), &[words]);
}

/// Over what is there. Gives the version.
#[track_caller]
fn save(folder: &app::Folder, name: &str, text: &str) -> String {
    let base = folder.read(name).unwrap().version;
    match folder.save(name, text, base.as_deref()).unwrap() {
        Stored::Saved { version } => version,
        Stored::Changed { file } => panic!("{name} has become {:?}", file.text),
    }
}

#[test]
fn only_a_plain_name_of_a_solution_or_a_list_is_taken() {
    let desk = Desk::new();
    desk.write("out.py", "outside").write("in/sub/a.py", "deeper");
    let (folder, whole) = (app::Folder::at(desk.path("in")), desk.path("out.py"));
    let leaving = ["../out.py", whole.to_str().unwrap(), "sub/a.py", "..\\out.py", "c:a.py"];
    let others = ["", ".", "..", ".hidden.py", "a.py/", "a\0.py", "a\n.py", "a.sh", "py"];
    for name in leaving.into_iter().chain(others) {
        refused(folder.read(name), "is not the name");
        refused(folder.save(name, "x", None), "is not the name");
        refused(folder.keep(name, "x"), "is not the name");
        refused(folder.keep_copy(name, "x"), "is not the name");
    }
    refused(folder.keep(&format!("{}.py", "a".repeat(300)), "x"), "cannot be used");
    assert_eq!(desk.read("out.py"), "outside");
    assert_eq!(desk.path("in").read_dir().unwrap().count(), 1);
    for name in ["a b.py", "-é皇.rs", "Mine.TXT"] {
        save(&folder, name, "x");
    }
    assert_eq!(folder.lists().unwrap(), ["Mine.TXT"]);
}

#[test]
fn what_is_no_ordinary_file_is_left_alone_and_the_text_goes_beside_it() {
    let desk = Desk::new();
    desk.write("out.py", "outside").write("in/folder.py/a", "");
    symlink("../out.py", desk.path("in/link.py")).unwrap();
    symlink("../none.py", desk.path("in/dangling.py")).unwrap();
    let made = std::process::Command::new("mkfifo").arg(desk.path("in/pipe.py")).status();
    assert!(made.unwrap().success());
    let folder = app::Folder::at(desk.path("in"));
    assert!(folder.names().unwrap().is_empty());
    for stem in ["link", "dangling", "folder", "pipe"] {
        let (name, copy) = (format!("{stem}.py"), format!("{stem}_copy.py"));
        refused(folder.read(&name), "use an ordinary file");
        refused(folder.save(&name, "x", None), "use an ordinary file");
        assert_eq!(folder.keep_copy(&name, "outside").unwrap(), copy);
        assert_eq!(folder.keep(&name, "outside").unwrap(), copy);
    }
    assert!(desk.read("out.py") == "outside" && !desk.path("none.py").exists());
}

#[test]
fn a_save_goes_only_over_the_version_that_it_was_made_from() {
    let desk = Desk::new();
    let (folder, first) = (folder(&desk), save(&folder(&desk), "a.py", "one"));
    desk.write("a.py", "theirs");
    for base in [Some(&*first), None] {
        let stored = folder.save("a.py", "mine", base).unwrap();
        assert!(matches!(stored, Stored::Changed { file } if file.text == "theirs"));
        assert_eq!(desk.read("a.py"), "theirs");
        // As when the answer to a save was lost, and it is sent again.
        assert!(matches!(folder.save("a.py", "theirs", base).unwrap(), Stored::Saved { .. }));
    }
    fs::remove_file(desk.path("a.py")).unwrap();
    folder.save("a.py", "mine", Some(&first)).unwrap();
    assert_eq!(desk.read("a.py"), "mine");
}

#[test]
fn of_two_saves_at_once_one_wins_and_the_other_is_told() {
    let (desk, start) = (Desk::new(), Barrier::new(2));
    for round in 0..20 {
        let base = save(&folder(&desk), "a.py", &round.to_string());
        let wins = |text| {
            start.wait();
            let stored = folder(&desk).save("a.py", text, Some(&base)).unwrap();
            matches!(stored, Stored::Saved { .. }).then_some(text)
        };
        let won = std::thread::scope(|scope| {
            let other = scope.spawn(|| wins("left"));
            Vec::from_iter(wins("right").into_iter().chain(other.join().unwrap()))
        });
        assert_eq!(won, [desk.read("a.py")]);
    }
}

#[test]
fn every_way_of_saving_is_read_and_its_line_ends_are_kept() {
    let wide = Vec::from_iter("\u{feff}é\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    let table: [(&[u8], _, _); 5] = [
        ("é\n".as_bytes(), "é\n", "é\nb\n"),
        ("é\r\n".as_bytes(), "é\n", "é\r\nb\r\n"),
        ("\u{feff}é\n".as_bytes(), "é\n", "é\nb\n"),
        (&wide, "é\n", "é\r\nb\r\n"),
        (b"", "", "b\n"),
    ];
    let desk = Desk::new();
    let folder = folder(&desk);
    for (bytes, text, after) in table {
        desk.write("a.py", bytes);
        assert_eq!(folder.read("a.py").unwrap().text, text);
        save(&folder, "a.py", text);
        assert_eq!(fs::read(desk.path("a.py")).unwrap(), bytes, "nothing was typed");
        let version = save(&folder, "a.py", &format!("{text}b\n"));
        assert_eq!(desk.read("a.py"), after);
        assert_eq!(folder.read("a.py").unwrap().version, Some(version));
    }
}

#[test]
fn a_save_that_would_lose_something_is_refused() {
    let desk = Desk::new();
    let (folder, full) = (folder(&desk), "x".repeat(1 << 20));
    desk.write("latin.py", b"a\n# caf\xe9\n").write("large.py", format!("{full}x"));
    for (name, words) in [("latin.py", "latin.py:2: this line is not UTF-8"), ("large.py", "1 MiB")]
    {
        refused(folder.read(name), words);
        refused(folder.save(name, "x", None), words);
    }
    let base = save(&folder, "a.py", &full);
    refused(folder.save("a.py", &format!("{full}x"), Some(&base)), "larger than 1 MiB");
    refused(folder.save("a.py", "a\0", Some(&base)), "zero byte");
    let set_mode = |mode| fs::set_permissions(desk.path("a.py"), PermissionsExt::from_mode(mode));
    set_mode(0o444).unwrap();
    refused(folder.save("a.py", "x", Some(&base)), "read-only");
    assert!(desk.read("a.py") == full);

    set_mode(0o700).unwrap();
    save(&folder, "a.py", "x");
    assert_eq!(desk.path("a.py").metadata().unwrap().permissions().mode() & 0o777, 0o700);
    assert_eq!(desk.root().read_dir().unwrap().count(), 3, "a draft was left");
}

#[test]
fn a_text_is_kept_once_and_in_place_of_nothing() {
    let desk = Desk::new();
    let folder = folder(&desk);
    let table = [("1", "a.py"), ("2\r\n", "a_copy.py"), ("3", "a_copy_2.py")];
    for (text, name) in table.into_iter().chain(table) {
        assert_eq!(folder.keep("a.py", text).unwrap(), name);
    }
    assert_eq!(folder.keep_copy("a.py", "1").unwrap(), "a_copy_3.py");
    assert_eq!([desk.read("a.py"), desk.read("a_copy.py")], ["1", "2\n"]);
}
