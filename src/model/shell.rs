//! Words for the commands that kata suggests.

use std::path::Path;

/// One word of a POSIX shell's command line.
pub fn shell(word: &str) -> String {
    // No command can be given a zero byte, which is the one thing that cannot be quoted.
    let word = word.replace('\0', "\u{fffd}");
    shlex::try_quote(&word).expect("the word has no zero byte").into_owned()
}

/// A path as a word that no command takes for an option.
pub fn shell_path(path: &Path) -> String {
    let path = path.to_string_lossy();
    shell(&if path.starts_with('-') { format!("./{path}") } else { path.into_owned() })
}

/// `command`, with what it needs in order to use the same pack.
pub fn with_pack(command: &str, pack: Option<&Path>) -> String {
    match pack {
        Some(folder) => format!("{command} --pack {}", shell_path(folder)),
        None => command.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_only_where_a_shell_needs_it() {
        let table = [
            ("my-pack/two_sum.py", "my-pack/two_sum.py"),
            ("-a.py", "./-a.py"),
            ("my folder/$(x).py", "'my folder/$(x).py'"),
            ("it's.py", "\"it's.py\""),
            ("a\0", "'a\u{fffd}'"),
        ];
        for (path, word) in table {
            assert_eq!(shell_path(path.as_ref()), word);
        }
    }
}
