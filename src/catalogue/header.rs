//! Comments that say which problem a file solves.

use super::names::is_address;
use crate::syntax::Source;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// `kata: ID`.
    Stamp,
    /// An editor plug-in's header.
    PlugIn,
    /// Any other address of a problem, which may only be a "see also".
    Link,
}

pub(super) struct Claim {
    pub kind: Kind,
    /// An id, a number, a slug or an address.
    pub name: String,
    pub line: usize,
}

pub(super) fn claims(source: &Source) -> Vec<Claim> {
    let (mut claims, mut link) = (Vec::new(), Kind::Link);
    for (span, comment) in source.comments() {
        for (offset, text) in comment.lines().enumerate() {
            let text =
                text.trim_start_matches(['/', '*', '#', '!', ' ', '\t']).trim_end_matches("*/");
            let words: Vec<_> = text.split_whitespace().collect();
            let found = match words[..] {
                ["kata:", name] => Some((Kind::Stamp, name)),
                ["@lc", ..] => {
                    words.iter().find_map(|word| Some((Kind::PlugIn, word.strip_prefix("id=")?)))
                }
                // Its header goes on to give the address.
                ["leetgo:", ..] => {
                    link = Kind::PlugIn;
                    None
                }
                _ => (words.iter().find(|word| is_address(word)))
                    .map(|address| (std::mem::replace(&mut link, Kind::Link), *address)),
            };
            let line = source.line_at(span.start) + offset;
            claims.extend(found.map(|(kind, name)| Claim { kind, name: name.to_owned(), line }));
        }
    }
    claims
}
