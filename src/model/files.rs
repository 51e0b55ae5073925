//! Reading text files as people really save them.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::text::one_line;

pub const MIB: u64 = 1 << 20;

/// What to do about bytes that are not UTF-8.
#[derive(Clone, Copy)]
pub enum Stray {
    /// For source code, where they are nearly always in a comment.
    Replace,
    /// For data, where a guess could change a verdict.
    Refuse,
}

/// A path as it is named in messages.
pub fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}

/// Reads UTF-8 or UTF-16, without a byte-order mark and with `\n` line ends.
pub fn read_text(path: &Path, max_mib: u64, stray: Stray) -> Result<String> {
    let name = shown(path);
    let explain = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => anyhow!("{name}: no such file; check the name and the folder"),
        ErrorKind::PermissionDenied => anyhow!("{name}: permission denied; make it readable"),
        _ => anyhow!("{name}: cannot be read: {error}"),
    };
    let kind = fs::metadata(path).map_err(explain)?;
    if kind.is_dir() {
        bail!("{name} is a folder; name a file inside it");
    }
    // Opening a pipe or a device could wait for ever.
    if !kind.is_file() {
        bail!("{name} is not a regular file; save the text in one and name that");
    }
    if kind.len() > max_mib * MIB {
        bail!("{name} is larger than {max_mib} MiB, the most that kata reads; make it smaller");
    }
    let mut bytes = Vec::with_capacity(kind.len() as usize);
    let file = File::open(path).map_err(explain)?;
    file.take(max_mib * MIB).read_to_end(&mut bytes).map_err(explain)?;
    let text = decode(bytes, stray).map_err(|fault| anyhow!("{name}{fault}"))?;
    if text.trim().is_empty() {
        bail!("{name} is empty; write in it and save it first");
    }
    Ok(text)
}

/// What is in `folder`, sorted and without hidden names. One that does not exist holds nothing.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let read = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let mut paths: Vec<PathBuf> = match read() {
        Ok(paths) => paths,
        Err::<_, std::io::Error>(_) if !folder.is_dir() && !folder.is_symlink() => Vec::new(),
        Err(error) => bail!("{}: cannot be read ({error}); make it readable", shown(folder)),
    };
    paths
        .retain(|path| path.file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    Ok(paths)
}

/// As [`read_text`], up to its end.
pub fn read_standard_input(max_mib: u64) -> Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin().take(max_mib * MIB + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_mib * MIB {
        bail!("standard input is larger than {max_mib} MiB, the most that kata reads; send less");
    }
    decode(bytes, Stray::Replace).map_err(|fault| anyhow!("standard input{fault}"))
}

fn decode(bytes: Vec<u8>, stray: Stray) -> Result<String, String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => match (String::from_utf8(bytes), stray) {
            (Ok(text), _) => text,
            (Err(error), Stray::Refuse) if !error.as_bytes().contains(&0) => {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = 1 + memchr::memchr_iter(b'\n', valid).count();
                return Err(format!(":{line}: this line is not UTF-8; save the file as UTF-8"));
            }
            (Err(error), _) => String::from_utf8_lossy(error.as_bytes()).into_owned(),
        },
    };
    if text.contains('\0') {
        return Err(" is a binary file; name a plain text file".into());
    }
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // Old Windows tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

/// The folder that `variable` names, if it is set.
pub fn folder_in(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// Where kata keeps what must last.
pub fn own_folder() -> Option<PathBuf> {
    folder_in("KATA_HOME").or_else(|| Some(dirs::data_dir()?.join("kata")))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn every_way_of_saving_reads_alike(rest in "[a-z é皇👑\n]{0,40}") {
            let clean = format!("fn{rest}");
            for ending in ["\n", "\r\n", "\r"] {
                for mark in ["", "\u{feff}"] {
                    let saved = format!("{mark}{}", clean.replace('\n', ending));
                    let little = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
                    let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
                    for bytes in [saved.into_bytes(), little, big] {
                        prop_assert_eq!(decode(bytes, Stray::Refuse), Ok(clean.clone()));
                    }
                }
            }
        }

        #[test]
        fn any_bytes_give_clean_text_or_a_reason(bytes: Vec<u8>) {
            match decode(bytes, Stray::Replace) {
                Ok(text) => prop_assert!(!text.contains(['\0', '\r'])),
                Err(reason) => prop_assert!(reason.contains("binary")),
            }
        }
    }
}
