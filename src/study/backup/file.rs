//! An export's file: a heading, a line of JSON for each entry, and a digest of those lines.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Entry;
use crate::model::Place;
use crate::model::digest::hex;
use crate::model::files::{self, MIB, shown};

/// `tests/fixtures/` has an export of each version, which every later one must read whole.
const VERSION: u32 = 1;
const MAX_MIB: u64 = 1024;
/// Room for the largest file, in hexadecimal digits.
const MAX_LINE: u64 = 3 * super::MAX_FILE_MIB * MIB;
const AGAIN: &str = "nothing was changed; export it again, and copy it as it is";

#[derive(Serialize, Deserialize)]
struct Heading {
    kata_export: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ending {
    sha256: String,
}

pub struct Writer<W: Write> {
    out: BufWriter<W>,
    digest: Sha256,
    size: u64,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W) -> Result<Self> {
        let mut writer = Self { out: BufWriter::new(out), digest: Sha256::new(), size: 0 };
        writer.line(&serde_json::to_vec(&Heading { kata_export: VERSION })?).map(|()| writer)
    }

    pub fn add(&mut self, entry: &Entry) -> Result<()> {
        let line = serde_json::to_vec(entry)?;
        self.digest.update(&line);
        self.line(&line)
    }

    pub fn finish(mut self) -> Result<()> {
        self.line(&serde_json::to_vec(&Ending { sha256: hex(&self.digest.clone().finalize()) })?)?;
        Ok(self.out.flush()?)
    }

    fn line(&mut self, line: &[u8]) -> Result<()> {
        self.size += line.len() as u64 + 1;
        ensure!(
            self.size <= MAX_MIB * MIB && (line.len() as u64) < MAX_LINE,
            "it would be larger than an export may be ({MAX_MIB} MiB); copy the folder of KATA_HOME instead"
        );
        Ok(self.out.write_all(line).and_then(|()| self.out.write_all(b"\n"))?)
    }
}

/// Hands over each entry. Only at the end is it certain that the file is whole.
pub fn read(path: &Path, each: &mut dyn FnMut(Entry) -> Result<()>) -> Result<()> {
    let file: File = files::open(path, MAX_MIB)?;
    read_from(&shown(path), BufReader::new(file), each)
}

fn read_from(
    name: &str,
    mut input: impl BufRead,
    each: &mut dyn FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let mut next_line = |most: u64| {
        let mut line = Vec::new();
        let read = input.by_ref().take(most).read_until(b'\n', &mut line);
        read.with_context(|| format!("{name} cannot be read")).map(|_| line)
    };
    let first = next_line(100)?;
    match serde_json::from_slice(first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&first)) {
        Ok(Heading { kata_export: VERSION }) => {}
        Ok(_) => bail!("{name} is from a newer kata, and nothing was changed; upgrade kata"),
        Err(_) => {
            bail!("{name} is not an export; name a file that `kata export` wrote, as it wrote it")
        }
    }
    let (mut digest, mut number) = (Sha256::new(), 1);
    loop {
        number += 1;
        let fault = |fault: &str| Place::new(name, number).fault(format!("{fault}, so {AGAIN}"));
        let line = next_line(MAX_LINE)?;
        let line = line.trim_ascii_end();
        let entry = match serde_json::from_slice::<Entry>(line) {
            Ok(entry) => entry,
            Err(_) if line.is_empty() => return Err(fault("the export ends too soon")),
            Err(_) => {
                let ending = serde_json::from_slice::<Ending>(line);
                let Ok(Ending { sha256 }) = ending else {
                    return Err(fault("this line is damaged"));
                };
                ensure!(
                    sha256 == hex(&digest.finalize()),
                    "{name} was damaged or edited, so {AGAIN}"
                );
                let mut rest = Vec::new();
                input.take(MIB).read_to_end(&mut rest)?;
                let is_all = rest.trim_ascii().is_empty();
                return if is_all { Ok(()) } else { Err(fault("more follows the export's end")) };
            }
        };
        if let Some(said) = entry.fault() {
            return Err(fault(&said));
        }
        digest.update(line);
        each(entry)?;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn written(notes: &[String]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut writer = Writer::new(&mut bytes).unwrap();
        for note in notes {
            writer.add(&Entry::Note { problem: "p".into(), note: note.clone() }).unwrap();
        }
        writer.finish().unwrap();
        bytes
    }

    fn notes_in(bytes: &[u8]) -> Result<Vec<String>> {
        let mut notes = Vec::new();
        read_from("f", bytes, &mut |entry| {
            notes.extend(if let Entry::Note { note, .. } = entry { Some(note) } else { None });
            Ok(())
        })?;
        Ok(notes)
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn it_reads_back_whole_or_is_refused(notes in prop::collection::vec("(?s).{0,9}", 0..4), at: prop::sample::Index, byte: u8) {
            let bytes = written(&notes);
            let on_windows = format!("\u{feff}{}\r\n", String::from_utf8_lossy(&bytes).replace('\n', "\r\n"));
            prop_assert_eq!(&notes_in(&bytes).unwrap(), &notes);
            prop_assert_eq!(&notes_in(on_windows.as_bytes()).unwrap(), &notes);
            prop_assert!(notes_in(&bytes[..at.index(bytes.len() - 1)]).is_err());
            prop_assert!(notes_in(&bytes.repeat(2)).is_err());
            let mut changed = bytes.clone();
            *at.get_mut(&mut changed) = byte;
            prop_assert!(notes_in(&changed).map_or(true, |read| read == notes));
        }
    }
}
