//! emirpasic/gods, the library of containers that the website has. kata uses a copy that it finds.

use std::path::{Path, PathBuf};

use crate::language::toolchain::Toolchain;

/// Its two major versions. The second has type parameters.
pub const MODULES: [&str; 2] = ["github.com/emirpasic/gods", "github.com/emirpasic/gods/v2"];
pub const PACKAGES: &str = "containers utils lists lists/arraylist lists/doublylinkedlist \
    lists/singlylinkedlist maps maps/hashbidimap maps/hashmap maps/linkedhashmap maps/treebidimap \
    maps/treemap queues queues/arrayqueue queues/circularbuffer queues/linkedlistqueue \
    queues/priorityqueue sets sets/hashset sets/linkedhashset sets/treeset stacks stacks/arraystack \
    stacks/linkedliststack trees trees/avltree trees/binaryheap trees/btree trees/redblacktree";
/// Where Debian puts the sources of Go libraries.
const SYSTEM_PATH: &str = "/usr/share/gocode";

/// The module and the package within it, if `path` imports a part of gods.
pub fn split(path: &str) -> Option<(&'static str, &str)> {
    let split =
        |module: &'static str| Some((module, path.strip_prefix(module)?.strip_prefix('/')?));
    let found = MODULES.into_iter().rev().find_map(split);
    found.filter(|(_, package)| PACKAGES.split(' ').any(|known| known == *package))
}

/// The folder of the module that holds the package `path`: the newest in Go's cache of modules,
/// or else one in `GOPATH`.
pub fn locate(path: &str, toolchain: &Toolchain) -> Option<PathBuf> {
    let (module, package) = split(path)?;
    let cached = Path::new(toolchain.fact("GOMODCACHE")).join(module);
    let prefix = format!("{}@", cached.file_name()?.display());
    let mut versions: Vec<_> = (cached.parent()?.read_dir().into_iter().flatten().flatten())
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix))
        .map(|entry| entry.path())
        .collect();
    // By length first, so that 1.18 comes after 1.9.
    versions.sort_by_key(|folder| (folder.as_os_str().len(), folder.clone()));
    let roots = std::env::split_paths(toolchain.fact("GOPATH")).chain([SYSTEM_PATH.into()]);
    let mut copies = versions.into_iter().rev().chain(roots.map(|it| it.join("src").join(module)));
    copies.find(|copy| copy.is_absolute() && copy.join(package).is_dir())
}
