//! The dialect of TypeScript: JavaScript's, with types in the code and a build.

use super::Source;
use super::dialect::{Definitions, Dialect, Grammar, Judged, Probes};
use super::javascript::{self, DIALECT as JAVASCRIPT};
use super::newer::Dated;
use super::replaced::Earlier;
use super::source::Visit;

pub(super) const DIALECT: Dialect = Dialect {
    grammar: Grammar {
        parser: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
        date: Some(date),
        ..JAVASCRIPT.grammar
    },
    definitions: Definitions { type_comments: None, ..JAVASCRIPT.definitions },
    judged: Judged {
        replaced: |source| javascript::replaced(source, Earlier::Clashes),
        ..JAVASCRIPT.judged
    },
    probes: Probes {
        // The compiler sets the fields after the call of a parent's constructor.
        sites: |source| javascript::sites(source, &["super"]),
        ..JAVASCRIPT.probes
    },
    ..JAVASCRIPT
};

fn date(_: &Source, Visit { node, parent }: Visit) -> Dated {
    Some(match (node.kind(), parent.kind()) {
        ("satisfies_expression", _) => (49, "`satisfies`"),
        ("accessor", _) => (49, "`accessor`"),
        ("const", "type_parameter") => (50, "a `const` type parameter"),
        ("using", _) => (52, "`using`"),
        _ => return None,
    })
}
