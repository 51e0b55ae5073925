//! The packages that a file imports, and those that the website would import for it.

use std::collections::{BTreeMap, BTreeSet};

use super::gods;
use crate::language::toolchain::Toolchain;
use crate::syntax::Source;
use crate::syntax::go::{Selector, imports, package_name, unbound_selectors};

/// Every driver is built with these, so few files wait for a driver of their own.
pub const USUAL: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt \
    maps math math/big math/bits math/rand os reflect regexp runtime runtime/debug runtime/metrics slices sort \
    strconv strings sync sync/atomic time unicode unicode/utf8";
/// What `math/rand/v2` has, and `math/rand` has not.
const NEWER_RAND: &str = "N IntN Int32 Int32N Int64 Int64N UintN Uint32N Uint64N NewPCG NewChaCha8";

pub fn is_standard(path: &str, toolchain: &Toolchain) -> bool {
    toolchain.fact("packages").split(' ').any(|known| known == path)
}

/// The paths of those that the file uses and does not import.
pub fn unimported(source: &Source, toolchain: &Toolchain) -> Vec<String> {
    let mut uses = BTreeMap::<_, Vec<_>>::new();
    for selector in unbound_selectors(source) {
        uses.entry(selector.owner).or_default().push(selector);
    }
    for import in imports(source) {
        uses.remove(import.name);
    }
    uses.iter().filter_map(|(name, uses)| path_of(name, uses, toolchain)).collect()
}

/// Those and the file's own.
pub fn all(source: &Source, toolchain: &Toolchain) -> BTreeSet<String> {
    let own = imports(source).into_iter().map(|import| import.path.to_owned());
    own.chain(unimported(source, toolchain)).collect()
}

fn path_of(name: &str, uses: &[Selector], toolchain: &Toolchain) -> Option<String> {
    // A package offers nothing in lower case, so this is a variable that was never declared.
    if !uses.iter().any(|it| it.member.starts_with(char::is_uppercase)) {
        return None;
    }
    let is_newer = |it: &Selector| NEWER_RAND.split(' ').any(|member| member == it.member);
    if name == "rand" && uses.iter().any(is_newer) {
        return Some("math/rand/v2".into());
    }
    let is_named = |path: &&str| package_name(path) == name;
    let standard = toolchain.fact("packages").split(' ').filter(is_named);
    let from_gods = || {
        let module = gods::MODULES[usize::from(uses.iter().any(|it| it.is_generic))];
        let mut containers =
            gods::PACKAGES.split(' ').filter(|it| it.contains('/') || *it == "utils");
        containers.find(is_named).map(|package| format!("{module}/{package}"))
    };
    standard.min_by_key(|path| path.len()).map(str::to_owned).or_else(from_gods)
}
