//! All that is outside the file is in a package, which the file imports or kata imports for it.

use std::ops::Range;

use super::file::{imports, package_name};
use super::names::unbound_selectors;
use crate::syntax::Source;
use crate::syntax::words::Words;

const STANDARD: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt \
    hash/fnv iter maps math math/big math/bits math/cmplx math/rand math/rand/v2 regexp slices sort \
    strconv strings sync sync/atomic time unicode unicode/utf8";
const GODS: &str = "github.com/emirpasic/gods/";
static OF_GODS: Words = Words::new(
    "containers utils arraylist doublylinkedlist singlylinkedlist hashbidimap hashmap linkedhashmap \
     treebidimap treemap arrayqueue circularbuffer linkedlistqueue priorityqueue hashset linkedhashset \
     treeset arraystack linkedliststack avltree binaryheap btree redblacktree",
);

pub fn doubt(source: &Source) -> Option<Range<usize>> {
    let imports = imports(source);
    let is_standard = |path: &str| STANDARD.split(' ').any(|known| known == path);
    let unknown_import = imports.iter().find(|it| {
        !(is_standard(it.path)
            || it.path.starts_with(GODS)
            || (it.path, it.name) == ("reflect", "reflect"))
    });
    let is_known = |owner: &str| {
        owner != "reflect" && imports.iter().any(|import| import.name == owner)
            || STANDARD.split(' ').any(|path| package_name(path) == owner)
            || OF_GODS.has(owner)
    };
    let unknown_use = || {
        let mut selectors = unbound_selectors(source).into_iter();
        let it = selectors
            .find(|it| !is_known(it.owner) && (it.owner, it.member) != ("reflect", "DeepEqual"))?;
        Some(it.offset..it.offset + it.owner.len() + 1 + it.member.len())
    };
    let directive = || {
        let is_directive =
            |text: &str| text.starts_with("//go:") && !text.starts_with("//go:build");
        source.comments().find(|(_, text)| is_directive(text)).map(|(span, _)| span)
    };
    unknown_import.map(|import| import.span.clone()).or_else(unknown_use).or_else(directive)
}
