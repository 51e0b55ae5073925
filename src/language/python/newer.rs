//! What the website's Python has, and an older one has not.

use crate::language::additions::Additions;
use crate::language::libraries::Lacking;
use crate::language::shortfall::{Shortfall, Thrown, groups, matches, release_of};
use crate::language::toolchain::Toolchain;
use crate::model::Language;
use crate::syntax::Source;
use crate::syntax::newer::Construct;

const ADDITIONS: Additions = Additions(include_str!("newer.txt"));
/// The modules whose members need no import.
const READY: &str = "builtins typing itertools functools heapq math random statistics";

/// A new way to use an old name.
struct Use {
    since: u32,
    name: &'static str,
    /// Match the error, and the statement that raises it.
    error: &'static str,
    code: &'static str,
}

const fn new_use(since: u32, name: &'static str, error: &'static str, code: &'static str) -> Use {
    Use { since, name, error, code }
}

#[rustfmt::skip]
const USES: [Use; 20] = [
    new_use(9, "a type such as `list[int]`", "'(type|ABCMeta)' object is not subscriptable",
        r"\b(list|dict|set|frozenset|tuple|type|deque|defaultdict|Counter|OrderedDict|abc\.\w+)\[(int|str|float|bool|list|tuple|set|dict|[A-Z]\w+)\b"),
    new_use(9, "`|` on dictionaries", r"for \|=?: '(collections\.)?(default|Ordered)?[dD]ict' and '(collections\.)?(default|Ordered)?[dD]ict'", ""),
    new_use(9, "`gcd` of other than two numbers", "gcd expected 2 arguments", ""),
    new_use(9, "`sample(counts=)`", r"sample\(\) .* 'counts'", ""),
    new_use(10, "`key=` in `bisect`", "'key' is an invalid keyword argument for (bisect|insort)", ""),
    new_use(10, "`zip(strict=)`", r"zip\(\) takes no keyword", r"\bstrict\s*="),
    new_use(10, "`|` on types", r"for \|: '(type|NoneType|ABCMeta|\w*GenericAlias|types\.GenericAlias)' and '(type|ABCMeta|\w*GenericAlias|types\.GenericAlias)'|for \|: '(type|ABCMeta|\w*GenericAlias|types\.GenericAlias)' and 'NoneType'", ""),
    new_use(10, "comparing `Counter`s", "not supported between instances of 'Counter' and 'Counter'", "[<>]"),
    new_use(10, "this option of a dataclass", r"(dataclass|field)\(\) .* '(slots|kw_only|match_args)'", ""),
    new_use(10, "calling a `staticmethod` in its class", "'staticmethod' object is not callable", ""),
    new_use(11, "`to_bytes` or `from_bytes` with defaults", r"(to|from)_bytes\(\) missing required argument '(length|byteorder)'", ""),
    new_use(11, "`fmean` with weights", r"fmean\(\) (takes 1 positional argument but 2|.* 'weights')", ""),
    new_use(11, "a possessive or atomic pattern", r"multiple repeat|unknown extension \?>", r"[*+?}]\+|\(\?>"),
    new_use(12, "`nextafter(steps=)`", r"nextafter\(\) takes no keyword", r"\bsteps\s*="),
    new_use(12, "a slice as a key", "unhashable type: 'slice'", r"\bslice\("),
    new_use(12, "formatting a `Fraction`", r"format string passed to Fraction", ""),
    new_use(13, "`replace(count=)`", r"replace\(\) takes no keyword", r"\bcount\s*="),
    new_use(13, "`batched(strict=)`", r"batched\(\) takes at most 2|'strict' is an invalid keyword argument for batched", r"\bstrict\s*="),
    new_use(14, "`map(strict=)`", r"map\(\) takes no keyword", r"\bstrict\s*="),
    new_use(14, "`reduce(initial=)`", r"reduce\(\) takes no keyword", r"\binitial\s*="),
];

pub fn too_old(thrown: &Thrown, toolchain: &Toolchain) -> Option<Shortfall> {
    let [_, release] = release_of("Python", &toolchain.version);
    let lacking = |what: &str, line, since| {
        let remedy = format!("Put Python 3.{since} or newer first on PATH.");
        Lacking::too_old(&toolchain.version, what, line, &remedy)
    };
    if thrown.message.starts_with("SyntaxError") {
        let source = Source::parse(Language::Python, thrown.source.to_owned());
        let of_syntax = |it: &Construct| lacking(it.name, Some(*it.lines.start()), it.since);
        return thrown.of_syntax(&source, release, of_syntax);
    }
    let (what, since) = newer_name(thrown, release).or_else(|| newer_use(thrown, release))?;
    Some(lacking(&what, thrown.line, since).into())
}

fn newer_name(thrown: &Thrown, release: u32) -> Option<(String, u32)> {
    let said = thrown.message;
    let member = r"^AttributeError: (?:module |type object )?'(?:\w+\.)*(\w+)' (?:object )?has no attribute '(\w+)'";
    let imported = || {
        let [name, module] =
            groups(r"^ImportError: cannot import name '(\w+)' from '(\S+)'", said)?;
        Some([module, name])
    };
    let module = || {
        let [name] = groups(r"^ModuleNotFoundError: No module named '([\w.]+)'", said)?;
        Some(["import", name])
    };
    if let Some([owner, name]) = groups(member, said).or_else(imported).or_else(module) {
        let is_own = matches(&format!(r"\bclass\s+{owner}\s*:"), thrown.source);
        let since = ADDITIONS.since(owner, name, release).filter(|_| !is_own)?;
        return Some((format!("`{name}`"), since));
    }
    let [name] = groups(r"^NameError: name '(\w+)'", said)?;
    let since = READY.split(' ').find_map(|module| ADDITIONS.since(module, name, release))?;
    // `cache[n]` is a variable that was never made.
    let as_function = format!(
        r"@{name}\b|\b{name}\s*\(|(reduce|map|accumulate|partial)\(.*\b{name}\s*[,)]|=\s*{name}\s*($|[,)])"
    );
    let is_meant = name.starts_with(char::is_uppercase) || matches(&as_function, thrown.code());
    is_meant.then(|| (format!("`{name}`"), since))
}

fn newer_use(thrown: &Thrown, release: u32) -> Option<(String, u32)> {
    let statement = statement(thrown);
    let is_met = |it: &&Use| matches(it.error, thrown.message) && matches(it.code, &statement);
    let found = USES.iter().filter(|it| it.since > release).find(is_met)?;
    Some((found.name.into(), found.since))
}

/// The line of the error, and those after it up to where its brackets close.
fn statement(thrown: &Thrown) -> String {
    let mut statement = String::new();
    for line in thrown.source.lines().skip(thrown.line.map_or(usize::MAX, |line| line - 1)) {
        statement += line;
        if statement.matches('(').count() <= statement.matches(')').count() {
            break;
        }
    }
    statement
}
