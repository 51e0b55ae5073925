//! What building a C++ file needs to know about it.

use super::Source;

/// The class `name` as code at the end of the file must name it.
pub fn class_path(source: &Source, name: &str) -> String {
    let around = source.judged_class(name).map(|found| found.around).unwrap_or_default();
    let names = around.iter().map(|scope| scope.name).chain([name]);
    names.flat_map(|name| ["::", name]).collect()
}

/// The names that the file gives to macros.
pub fn macros(source: &Source) -> impl Iterator<Item = &str> {
    let mut after_define = false;
    source.leaves().filter_map(move |leaf| {
        let is_name = std::mem::replace(&mut after_define, leaf.kind == "#define");
        is_name.then(|| source.slice(leaf.span))
    })
}
