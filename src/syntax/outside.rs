//! Whether a file reaches out of its process: to files, other processes or the network.

use super::Source;
use super::names::Names;
use super::outline::Outline;
use super::part::Part;

impl Source {
    /// The first such name that the file does not define itself, with its line.
    pub fn way_out(&self) -> Option<(String, usize)> {
        let outline = Outline::of(self);
        let (root, functions) = (Part::root(&outline), self.functions());
        let names = Names::of(root);
        let ways_out = self.dialect().safety.ways_out;
        let is_listed = |name: &&str| ways_out.split(' ').any(|it| it == *name);
        root.descendants().find_map(|part| {
            let is_module = part.parent().is("import_spec import_statement")
                || part.parent().parent().text().starts_with("require(");
            let name = if part.is_string() && is_module {
                part.text().trim_matches(['"', '\'']).split(['/', ':']).find(is_listed)?
            } else {
                let is_own = names.is_bound(part.text())
                    || functions.iter().any(|it| it.name == part.text());
                let is_free = part.is("identifier type_identifier namespace_identifier")
                    && part.role() != "attribute";
                Some(part.text()).filter(|name| is_free && !is_own && is_listed(name))?
            };
            Some((name.to_owned(), self.line_at(part.start())))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    #[test]
    fn only_names_from_outside_the_file_count() {
        let table = [
            (Language::Python, "def f(n):\n    open('x', 'w')", Some(("open", 2))),
            (Language::Python, "from subprocess import run", Some(("subprocess", 1))),
            (Language::Python, "def f(open, close):\n    return open + close  # os", None),
            (Language::JavaScript, "const fs = require('node:fs');", Some(("fs", 1))),
            (Language::TypeScript, "import { rm } from 'fs/promises';", Some(("fs", 1))),
            (Language::JavaScript, "function f(net) { return net + 'fs'; }", None),
            (
                Language::Java,
                "class A { void f() { new java.io.File(\"x\"); } }",
                Some(("File", 1)),
            ),
            (Language::Cpp, "void f() { std::ofstream log(\"x\"); }", Some(("ofstream", 1))),
            (Language::Cpp, "int f(int open) { return open; }", None),
            (Language::Go, "import run \"os/exec\"", Some(("os", 1))),
            (Language::Rust, "use std::{cmp, fs};", Some(("fs", 1))),
            (Language::Rust, "fn process() {}\nfn f() { process() }", None),
        ];
        for (language, text, found) in table {
            assert_eq!(
                Source::parse(language, text.into()).way_out(),
                found.map(|(name, line)| (name.to_owned(), line)),
                "{text}"
            );
        }
    }
}
