//! What archivers, systems, editors and builds leave among a student's files.

use std::path::Path;
use std::sync::LazyLock;

use globset::{GlobBuilder, GlobSet};

/// Nobody's work, wherever it is.
const ANYWHERE: &str = "__MACOSX|$RECYCLE.BIN|RECYCLER|System Volume Information|lost+found|@eaDir|\
    #recycle|PaxHeader|PaxHeaders.*|~$*|tempCodeRunnerFile.*|flycheck_*|*_flymake.*|\
    *_{BACKUP,BASE,LOCAL,REMOTE}_[0-9]*.*";
const BUILD_FOLDERS: &str = "target|build|dist|node_modules|__pycache__|venv|cmake-build-*|\
    CMakeFiles|site-packages|*.egg-info|*.dSYM|*.xcodeproj|__history|__recovery";

fn globs(patterns: &str) -> GlobSet {
    let glob = |pattern| GlobBuilder::new(pattern).build().expect("the pattern is valid");
    GlobSet::new(patterns.split('|').map(glob)).expect("the patterns are valid")
}

/// Even if a shell's `*` named it.
pub fn is_debris(path: &Path) -> bool {
    static GLOBS: LazyLock<GlobSet> = LazyLock::new(|| globs(ANYWHERE));
    path.file_name().is_some_and(|name| GLOBS.is_match(name))
}

/// For what is met inside a folder.
pub fn is_litter(path: &Path, is_folder: bool) -> bool {
    static BUILT: LazyLock<GlobSet> = LazyLock::new(|| globs(BUILD_FOLDERS));
    let name = path.file_name().unwrap_or_default();
    let is_made_by_a_tool = if is_folder {
        BUILT.is_match(name) || path.join("pyvenv.cfg").is_file()
    } else {
        name == "__init__.py" && path.metadata().is_ok_and(|file| file.len() == 0)
    };
    is_made_by_a_tool || name.as_encoded_bytes().starts_with(b".") || is_debris(path)
}
