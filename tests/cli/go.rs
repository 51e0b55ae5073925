//! Where Go finds gods.

use std::path::Path;

use crate::support::*;

const DEBIAN_GODS: &str = "/usr/share/gocode/src/github.com/emirpasic/gods";

#[test]
#[ignore = "full run"]
fn gods_is_used_where_it_is_installed() {
    if !speaks("go") || !Path::new(DEBIAN_GODS).exists() {
        return skip("Debian's golang-github-emirpasic-gods-dev is not installed");
    }
    let desk = Desk::new();
    let import = "import rbt \"github.com/emirpasic/gods/trees/redblacktree\"";
    let body = "tree := rbt.NewWithIntComparator(); tree.Put(x, 0)
        return tree.Left().Key == x && treeset.NewWithIntComparator(x).Contains(1)";
    checked(&desk, "go", import, body).exits(0);
    desk.kata("grade mine.go --pack pack").exits(0);

    let absent = Desk::new().with("GOMODCACHE", desk.path("modules").to_str().unwrap());
    checked(&absent, "go", "", "return redblacktree.New[int, int]().Empty()")
        .exits(2)
        .says(&["go mod download github.com/emirpasic/gods/v2@"]);
    absent.kata("grade mine.go --pack pack").exits(2).says(&["mine.go", "go mod download"]);

    // A copy in Go's own cache of modules comes before the system's.
    let package = "modules/github.com/emirpasic/gods/v2@v2.0.0-alpha/trees/redblacktree/tree.go";
    desk.write(package, "package redblacktree\nfunc Same[T any](it T) T { return it }");
    checked(&absent, "go", "", "return redblacktree.Same[int](x) == 1").exits(0);
}
