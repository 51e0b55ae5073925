//! The files of the built-in pack, as `build.rs` has deflated them.

use std::ops::Range;

use anyhow::{Result, anyhow};
use miniz_oxide::inflate::decompress_to_vec;

/// Sorted by path, each with its place in `BYTES`.
static FILES: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/pack.rs"));
static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/pack.bin"));

pub fn read(path: &str) -> Result<String> {
    let at = FILES.binary_search_by_key(&path, |(name, _)| name);
    let at = at.map_err(|_| anyhow!("the built-in pack has no {path}"))?;
    let bytes =
        decompress_to_vec(&BYTES[FILES[at].1.clone()]).map_err(|it| anyhow!("{path}: {it}"))?;
    Ok(String::from_utf8(bytes)?)
}

/// The names directly inside `folder`.
pub fn children(folder: &str) -> Vec<String> {
    let prefix = format!("{folder}/");
    let first = FILES.partition_point(|(path, _)| **path < *prefix);
    let inside = FILES[first..].iter().map_while(|(it, _)| it.strip_prefix(&prefix));
    let mut names = Vec::from_iter(inside.filter_map(|rest| rest.split('/').next()));
    names.dedup();
    names.into_iter().map(str::to_owned).collect()
}
