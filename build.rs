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
    fs::write(out.join("index.rs"), format!("&[{}]", lines(entries)))?;
    let is_helped = |manifest: &&Manifest| {
        ["random_inputs:", "checker:", "rules:"].iter().any(|key| manifest.value(key).is_some())
    };
    let helpers = manifests.iter().filter(is_helped).map(Manifest::helpers);
    fs::write(out.join("built_in.rs"), format!("&[{}]", lines(helpers)))
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    const ENDINGS: [&str; 9] = ["md", "yaml", "rs", "py", "java", "cpp", "js", "go", "ts"];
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

    /// The items of a list in brackets, with spaces between.
    fn items(&self, key: &str) -> String {
        self.value(key).unwrap_or_default().replace(['[', ',', ']'], "")
    }

    /// Those of the function, or of a class's constructor.
    fn parameters(&self) -> usize {
        self.values("    - {name:").filter(|rest| !rest.contains("cycle_in:")).count()
    }

    /// The class that a case calls, which a codec is not.
    fn called_class(&self) -> Option<&str> {
        self.value("  class:").filter(|_| self.value("  round_trip:").is_none())
    }

    fn index_entry(&self) -> String {
        let (function, parameters) = match (self.value("  name:"), self.called_class()) {
            (Some(name), _) | (_, Some(name)) => (name, self.parameters()),
            _ => (self.value("    - name:").unwrap_or_default(), 1),
        };
        format!(
            "Entry {{ id: {:?}, title: {:?}, leetcode: {:?}, slug: {:?}, function: {function:?}, \
             aliases: {:?}, other_slugs: {:?}, \
             parameters: {parameters}, is_class: {}, has_older_form: {} }}",
            self.id,
            self.value("title:").unwrap_or_default(),
            self.value("leetcode:").and_then(|number| number.parse::<u32>().ok()),
            self.value("slug:"),
            self.items("  names:"),
            self.items("  slugs:"),
            self.called_class().is_some(),
            self.value("  unsigned_too:").is_some(),
        )
    }

    /// The problem's helpers and its best Rust reference, each in a module of its own.
    fn helpers(&self) -> String {
        let id = self.id;
        let references =
            self.values("  - id:").map(|approach| format!("solutions/{id}/{approach}.rs"));
        // A round trip's answer is its input.
        let reference = (references.filter(|file| Path::new(file).exists()).last())
            .filter(|_| self.value("  round_trip:").is_none());
        let helpers = ["generator", "maker", "validator", "checker", "oracle"]
            .map(|helper| (helper, format!("problems/{id}/{helper}.rs")));
        let fields = helpers.into_iter().chain([("reference", reference.unwrap_or_default())]).map(
            |(field, file)| {
                let Ok(text) = fs::read_to_string(&file) else { return format!("{field}: None") };
                let call = match (field, self.called_class()) {
                    ("reference", Some(class)) => calls_of(class, &text),
                    ("validator", Some(_)) => calls_of("Validator", &text),
                    _ => call_of(&text),
                };
                format!(
                    "{field}: Some(Compiled(|input| {{ mod code {{ use super::toolkit as kata; \
                     use super::conversions::nodes::*; pub struct Solution; include!({}); }} {call} }}))",
                    path(&file)
                )
            },
        );
        format!("BuiltIn {{ id: {id:?}, {} }}", lines(fields))
    }
}

/// A public function, as rustfmt writes it.
struct Function<'a> {
    name: &'a str,
    /// Without `self`.
    parameters: Vec<&'a str>,
    returns: bool,
}

/// The public functions in the first `impl` block of `owner`.
fn functions<'a>(owner: &str, text: &'a str) -> impl Iterator<Item = Function<'a>> {
    let block = text.split_once(&format!("impl {owner} {{")).unwrap_or_default().1;
    block.split("\n}").next().unwrap_or_default().split("pub fn ").skip(1).filter_map(|rest| {
        let (name, rest) = rest.split_once('(')?;
        let (parameters, rest) = rest.split_once(')')?;
        let parameters = parameters.split(',').filter(|it| it.contains(':')).collect();
        Some(Function { name, parameters, returns: rest.starts_with(" ->") })
    })
}

/// Code that calls the first function. An argument that is lent holds the answer.
fn call_of(text: &str) -> String {
    let Function { name, parameters, returns } =
        functions("Solution", text).next().expect("the file has `impl Solution` and a `pub fn`");
    let (mut read, mut passed) = (String::new(), String::new());
    let lent = parameters.iter().position(|parameter| parameter.contains("&mut"));
    for at in 0..parameters.len() {
        let _ = write!(read, "let mut a{at} = arguments.take(); ");
        let _ = write!(passed, "{}a{at}, ", if lent == Some(at) { "&mut " } else { "" });
    }
    let answer = match lent {
        Some(at) if returns => format!("(returned, a{at})"),
        Some(at) => format!("a{at}"),
        None => "returned".into(),
    };
    format!(
        "let mut arguments = Arguments::new(input); {read} \
         let returned = code::Solution::{name}({passed}); {answer}.into_value()"
    )
}

fn calls_of(class: &str, text: &str) -> String {
    let (mut make, mut arms) = (String::new(), String::new());
    for Function { name, parameters, .. } in functions(class, text) {
        let passed = "arguments.take(), ".repeat(parameters.len());
        let _ = match name {
            "new" => write!(make, "code::{class}::new({passed})"),
            _ => write!(arms, "{name:?} => object.{name}({passed}).into_value(), "),
        };
    }
    format!(
        "run_calls(input, |arguments| {make}, \
         |object, name, arguments| match name {{ {arms} _ => Value::Null }})"
    )
}
