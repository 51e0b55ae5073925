//! What the website's Node.js has, and this machine's may not.

use super::libraries::{bundles, without_library};
use super::types::JavaScript;
use crate::language::additions::Additions;
use crate::language::backend::Needs;
use crate::language::libraries::{Bundle, Lacking};
use crate::language::shortfall::{Shortfall, Thrown, groups, release_of};
use crate::language::toolchain::Toolchain;
use crate::model::Language;
use crate::syntax::Source;
use crate::syntax::newer::Construct;

pub const ADDITIONS: Additions = Additions(include_str!("newer.txt"));

/// The owners and names that the driver is to watch, as JSON.
pub fn missing_members(toolchain: &Toolchain) -> String {
    let [release, _] = release_of("Node.js", &toolchain.version);
    serde_json::Value::from_iter(ADDITIONS.after(release).map(|it| [it.owner, it.name])).to_string()
}

impl Needs for JavaScript {
    fn cores(&self) -> u32 {
        4
    }

    fn bundles(&self, _: &Toolchain) -> Vec<Bundle> {
        bundles()
    }

    fn lacking_to_run(&self, thrown: &Thrown, toolchain: &Toolchain) -> Option<Shortfall> {
        let needed = r"^ReferenceError: (\w+) is not defined|^Error: Cannot find module '(.*?)'";
        let word = groups(needed, thrown.message).map(|words: [&str; 2]| words.concat());
        let library = word.filter(|it| it != thrown.class).and_then(|it| without_library(&it));
        library.map(Shortfall::from).or_else(|| too_old(thrown, toolchain))
    }
}

fn too_old(thrown: &Thrown, toolchain: &Toolchain) -> Option<Shortfall> {
    let [release, _] = release_of("Node.js", &toolchain.version);
    let lacking = |what: &str, line, since| {
        let remedy = format!("Put Node.js {since} or newer first on PATH.");
        Lacking::too_old(&format!("Node.js {release}"), what, line, &remedy)
    };
    if thrown.message.starts_with("SyntaxError") {
        let source = Source::parse(Language::JavaScript, thrown.source.to_owned());
        let of_syntax = |it: &Construct| lacking(it.name, Some(*it.lines.start()), it.since);
        let mut shortfall = thrown.of_syntax(&source, release, of_syntax)?;
        // TypeScript's compiler has read the file already, and this grammar cannot.
        shortfall.own_error.take_if(|_| toolchain.version.starts_with("TypeScript"));
        return Some(shortfall);
    }
    let global = groups(r"^ReferenceError: (\w+) is not", thrown.message);
    let member = || groups(r"^TypeError: .* \(([\w.]+)\.(\w+)\)$", thrown.message);
    let [owner, name] = global.map(|[name]| ["globalThis", name]).or_else(member)?;
    let since = ADDITIONS.since(owner, name, release)?;
    let what = format!("`{owner}.{name}`").replace("globalThis.", "");
    Some(lacking(&what, thrown.line, since).into())
}
