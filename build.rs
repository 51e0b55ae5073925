//! Puts the built-in pack into the binary: its files, its index, and its Rust helpers as code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut files = Vec::new();
    for folder in ["problems", "solutions"] {
        // Naming the folder makes Cargo notice new files as well as changed ones.
        println!("cargo::rerun-if-changed={folder}");
        collect(Path::new(folder), &mut files)?;
    }
    let mut names: Vec<_> = files.iter().filter_map(|file| file.to_str()).collect();
    names.sort_unstable();
    let mut ids: Vec<_> = (names.iter())
        .filter_map(|name| name.strip_prefix("problems/")?.strip_suffix("/problem.yaml"))
        .collect();
    ids.sort_unstable();
    let manifests = ids.into_iter().map(Manifest::read).collect::<io::Result<Vec<_>>>()?;

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let texts = names.iter().map(|name| format!("({name:?}, include_str!({}))", path(name)));
    fs::write(out.join("pack.rs"), format!("&[{}]", lines(texts)))?;
    let entries = manifests.iter().map(Manifest::index_entry);
    fs::write(out.join("index.rs"), format!("vec![{}]", lines(entries)))?;
    let random = manifests.iter().filter(|manifest| manifest.value("random_inputs:").is_some());
    fs::write(out.join("built_in.rs"), format!("&[{}]", lines(random.map(Manifest::helpers))))
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    const ENDINGS: [&str; 7] = ["md", "yaml", "rs", "py", "java", "cpp", "js"];
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if path.is_dir() {
            collect(&path, files)?;
        } else if path.extension().is_some_and(|e| ENDINGS.iter().any(|known| e == *known)) {
            files.push(path);
        }
    }
    Ok(())
}

fn path(name: &str) -> String {
    format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?})")
}

fn lines(items: impl Iterator<Item = String>) -> String {
    items.fold(String::from("\n"), |text, item| text + &item + ",\n")
}

/// Read line by line, which spares the first build a second YAML parser. The built-in manifests
/// share one layout, and a unit test checks what is read here against the real loader.
struct Manifest<'a> {
    id: &'a str,
    text: String,
}

impl<'a> Manifest<'a> {
    fn read(id: &'a str) -> io::Result<Self> {
        Ok(Self { id, text: fs::read_to_string(format!("problems/{id}/problem.yaml"))? })
    }

    /// The rest of each line that starts with `key`, indentation included.
    fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(move |line| Some(line.strip_prefix(key)?.trim()))
    }

    fn value(&self, key: &str) -> Option<&str> {
        self.values(key).next()
    }

    fn parameters(&self) -> usize {
        self.values("    - {name:").count()
    }

    fn index_entry(&self) -> String {
        let [title, function] =
            ["title:", "  name:"].map(|key| self.value(key).unwrap_or_default());
        format!(
            "Entry {{ id: {:?}.into(), title: {title:?}.into(), leetcode: {:?}, \
             slug: {:?}.map(|slug: &str| slug.into()), function: {function:?}.into(), parameters: {} }}",
            self.id,
            self.value("leetcode:").and_then(|number| number.parse::<u32>().ok()),
            self.value("slug:"),
            self.parameters(),
        )
    }

    /// The generator, the validator and the best Rust reference, each in a module of its own.
    fn helpers(&self) -> String {
        let id = self.id;
        let references =
            self.values("  - id:").map(|approach| format!("solutions/{id}/{approach}.rs"));
        let reference = references.filter(|file| Path::new(file).exists()).last();
        let reference = reference.unwrap_or_else(|| panic!("{id} needs a reference in Rust"));
        let mut fields = format!("id: {id:?}, reference: {}", self.function(&reference, None));
        for (helper, function) in [("generator", "generate"), ("validator", "is_valid")] {
            let file = format!("problems/{id}/{helper}.rs");
            let _ = match Path::new(&file).exists() {
                true => {
                    write!(fields, ", {helper}: Some({})", self.function(&file, Some(function)))
                }
                false => write!(fields, ", {helper}: None"),
            };
        }
        format!("BuiltIn {{ {fields} }}")
    }

    /// A closure from values to a value, around the function `name` or else the first public one.
    fn function(&self, file: &str, name: Option<&str>) -> String {
        let text = fs::read_to_string(file).unwrap_or_default();
        let first = || text.split_once("pub fn ")?.1.split('(').next();
        let name = name.or_else(first).unwrap_or_default();
        let count = if name == "generate" { 2 } else { self.parameters() };
        let each = |spell: &dyn Fn(usize) -> String| (0..count).map(spell).collect::<String>();
        let holder =
            self.value("  answer:").filter(|_| file.starts_with("solutions")).and_then(|holder| {
                self.values("    - {name:").position(|rest| rest.split(',').next() == Some(holder))
            });
        let read = each(&|at| format!("let mut a{at} = FromValue::from_value(&input[{at}]); "));
        let passed =
            each(&|at| format!("{}a{at}, ", if holder == Some(at) { "&mut " } else { "" }));
        let call = format!("code::Solution::{name}({passed})");
        let answer = holder.map_or(call.clone(), |at| format!("{{ {call}; a{at} }}"));
        format!(
            "|input| {{ mod code {{ use crate::model::random as kata; pub struct Solution; include!({}); }} \
             {read} IntoValue::into_value({answer}) }}",
            path(file)
        )
    }
}
