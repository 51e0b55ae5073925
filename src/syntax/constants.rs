//! The numbers and strings that a solution spells out. Its markers, caps and hashes are among them.

use tree_sitter::Node;

use super::Source;
use super::source::{Visit, children, descendants};

/// Of each kind. A file's own tests come after its solution, so the first are kept.
const MOST: usize = 12;
/// A longer string is a message or a docstring.
const LONGEST_TEXT: usize = 16;
/// Enough for `-(10 ** 9 + 7)`.
const DEEPEST: usize = 8;
const LEAST_TABLE: usize = 10;
const KEY_BUILDERS: [&str; 16] = [
    "str",
    "repr",
    "format",
    "join",
    "hash",
    "hashCode",
    "toString",
    "valueOf",
    "to_string",
    "xor",
    "StringBuilder",
    "stringstream",
    "Itoa",
    "Sprint",
    "Sprintf",
    "^",
];

/// Each list is in the order of the text, with no repeats.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Constants {
    /// `10 ** 9 + 7` is one number. A tolerance counts as its reciprocal, and a shift as its factor.
    pub numbers: Vec<i128>,
    /// Those of `numbers` that something may be multiplied by.
    pub factors: Vec<i128>,
    pub texts: Vec<String>,
    /// The longest list of numbers, if one is long. It may hold a weight for each letter.
    pub table: Vec<i128>,
    /// It turns values into text, or hashes them.
    pub builds_keys: bool,
    pub sorts: bool,
}

impl Source {
    pub fn constants(&self) -> Constants {
        let mut found = Constants::default();
        let is_whole = |node: Node| {
            self.number(node, DEEPEST).is_some() || is_text(node) || self.table(node).is_some()
        };
        for Visit { node, parent } in descendants(self.root(), |node| !is_whole(node)) {
            if is_text(node) {
                let text = unquoted(self.text_of(node));
                // A template with values in it, or `"" + value`.
                found.builds_keys |= text.contains('{') && text.contains('}')
                    || self.field_text(parent, "operator") == Some("+");
                found.add_number(text.parse().unwrap_or(0), false);
                if (1..=LONGEST_TEXT).contains(&text.chars().count()) {
                    add(&mut found.texts, text);
                }
            } else if let Some(number) = self.number(node, DEEPEST) {
                let operator = self.field_text(parent, "operator").unwrap_or_default();
                let is_shift = operator.starts_with("<<") || operator.starts_with(">>");
                let is_right = parent.child_by_field_name("right") == Some(node);
                if is_shift && is_right || multiplies_a_shift(self, parent) {
                    found.add_number(shifted(1, number).unwrap_or(0), true);
                }
                found.add_number(number, may_multiply(parent, operator));
            } else if let Some(table) = self.table(node).filter(|it| it.len() > found.table.len()) {
                found.table = table;
            } else if node.child_count() == 0 {
                found.add_word(self.text_of(node));
            }
        }
        found
    }

    fn table(&self, node: Node) -> Option<Vec<i128>> {
        let items = (node.named_child_count() >= LEAST_TABLE).then(|| children(node))?;
        // Go wraps each item in a node of its own.
        let number =
            |item: Node| self.number(item, DEEPEST).or_else(|| literal(self.text_of(item)));
        items.into_iter().filter(|item| item.is_named() && !item.is_extra()).map(number).collect()
    }

    fn number(&self, node: Node, depth: usize) -> Option<i128> {
        let inner = |node: Option<Node>| self.number(node?, depth.checked_sub(1)?);
        let field = |name: &str| inner(node.child_by_field_name(name));
        let last = || inner(node.named_child(node.named_child_count().checked_sub(1)?));
        match node.kind() {
            "binary_operator" | "binary_expression" => {
                let right = field("right")?;
                combined(field("left")?, self.field_text(node, "operator")?, right)
            }
            "unary_operator" | "unary_expression" if self.text_of(node).starts_with('-') => {
                last()?.checked_neg()
            }
            "parenthesized_expression" => last(),
            "cast_expression" | "type_cast_expression" => field("value"),
            "call" | "call_expression" | "method_invocation" => {
                let name = self.field_text(node, "function").or(self.field_text(node, "name"))?;
                let arguments = node.child_by_field_name("arguments")?;
                let argument = |at| inner(arguments.named_child(at));
                match (name.rsplit(['.', ':']).next()?, arguments.named_child_count()) {
                    ("pow" | "Pow", 2) => combined(argument(0)?, "**", argument(1)?),
                    ("int" | "int64" | "uint64" | "BigInt", 1) => argument(0),
                    _ => None,
                }
            }
            _ if node.is_named() && node.child_count() == 0 => literal(self.text_of(node)),
            _ => None,
        }
    }
}

impl Constants {
    fn add_word(&mut self, word: &str) {
        self.builds_keys |= KEY_BUILDERS.contains(&word);
        self.sorts |= word.starts_with("sort") || word.starts_with("Sort");
        if word == "hashCode" {
            self.add_number(31, true);
        }
    }

    fn add_number(&mut self, number: i128, is_factor: bool) {
        // Nearly every solution has these, and so has nearly every input.
        if !(-1..=2).contains(&number) && add(&mut self.numbers, number) && is_factor {
            add(&mut self.factors, number);
        }
    }
}

/// Whether `item` is now in `list`.
fn add<T: PartialEq>(list: &mut Vec<T>, item: T) -> bool {
    let is_known = list.contains(&item);
    let is_added = !is_known && list.len() < MOST;
    list.extend(is_added.then_some(item));
    is_known || is_added
}

/// As in `1 << (4 * letter)`, which gives each letter four bits.
fn multiplies_a_shift(source: &Source, product: Node) -> bool {
    let mut above = std::iter::successors(Some(product), Node::parent).skip(1).take(2);
    source.field_text(product, "operator") == Some("*")
        && above.any(|node| source.field_text(node, "operator") == Some("<<"))
}

/// A number that is given a name, or is passed on, may be used in any way.
fn may_multiply(parent: Node, operator: &str) -> bool {
    let makes_a_list = parent.named_child(0).is_some_and(|first| first.kind() == "list");
    let is_a_size = ["array", "dimensions", "subscript", "index", "range", "comparison"]
        .iter()
        .any(|word| parent.kind().contains(word));
    !makes_a_list && !is_a_size && matches!(operator, "" | "=" | ":=" | "*" | "*=" | "**")
}

fn combined(left: i128, operator: &str, right: i128) -> Option<i128> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" | "//" => left.checked_div(right),
        "**" => left.checked_pow(right.try_into().ok()?),
        "<<" => shifted(left, right),
        _ => None,
    }
}

fn shifted(number: i128, bits: i128) -> Option<i128> {
    number.checked_mul(2_i128.checked_pow(bits.try_into().ok()?)?)
}

/// In any of the languages' spellings: `1_000`, `1'000`, `0x3f`, `1e9`, `7LL`, `5i64`, `31n`.
fn literal(written: &str) -> Option<i128> {
    if let Some(positive) = written.strip_prefix('-') {
        return literal(positive.trim_start_matches('-'))?.checked_neg();
    }
    if !written.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let plain = written.replace(['_', '\''], "").to_lowercase();
    let digits = plain.split(['l', 'u', 'i', 'n']).next()?;
    for (prefix, radix) in [("0x", 16), ("0b", 2), ("0o", 8)] {
        if let Some(digits) = digits.strip_prefix(prefix) {
            return i128::from_str_radix(digits, radix).ok();
        }
    }
    digits.parse().ok().or_else(|| {
        let real: f64 = digits.split(['f', 'd']).next()?.parse().ok()?;
        let gap = (real - real.round()).abs();
        Some(if gap > 0.0 { gap.recip() } else { real }.round() as i128)
    })
}

fn is_text(node: Node) -> bool {
    node.is_named() && super::tokens::is_quoted(node.kind())
}

/// What stands between the quotes, with its escapes read.
fn unquoted(written: &str) -> String {
    let quotes = ['"', '\'', '`'];
    let Some(at) = written.find(quotes) else { return String::new() };
    let quote = &written[at..=at];
    let inside = &written[at + 1..];
    let mut letters = inside.strip_suffix(quote).unwrap_or(inside).chars();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            text.push(letter);
            continue;
        }
        let escape = letters.next();
        let mut code = |digits: usize| {
            let hex = String::from_iter(letters.by_ref().take(digits));
            char::from_u32(u32::from_str_radix(&hex, 16).ok()?)
        };
        text.extend(match escape {
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('t') => Some('\t'),
            Some('0') => Some('\0'),
            Some('x') => code(2),
            Some('u') => code(4),
            other => other,
        });
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Language::{self, *};

    fn constants(language: Language, text: &str) -> Constants {
        Source::parse(language, text.into()).constants()
    }

    #[test]
    fn numbers_are_read_as_each_language_writes_them() {
        let table: [(Language, &str, &[i128]); 9] = [
            (
                Python,
                "m = 10 ** 9 + 7\nx = -9 if y < int(1e4) else 0",
                &[1_000_000_007, -9, 10_000],
            ),
            (Python, "k = (a << 16) + b  # 77\nok = d < 1e-9", &[65_536, 16, 1_000_000_000]),
            (Python, "h += 1 << (4 * c)\nnone = '-77'", &[16, 4, -77]),
            (Java, "class A { long m = (long) 1e9 + 7, n = -5_000L; }", &[1_000_000_007, -5000]),
            (
                Cpp,
                "int inf = 0x3f3f3f3f, low = -1'001; auto m = 1ULL << 40;",
                &[0x3f3f_3f3f, -1001, 1 << 40],
            ),
            (JavaScript, "const m = Math.pow(2, 31) - 1, b = 131n;", &[i32::MAX as i128, 131]),
            (TypeScript, "const gone: number = -101;", &[-101]),
            (Go, "package p\nconst m = 1<<61 - 1\nvar x = -10001", &[(1 << 61) - 1, -10_001]),
            (
                Rust,
                "const M: i64 = 998_244_353i64; const X: i32 = -(1e5 as i32);",
                &[998_244_353, -100_000],
            ),
        ];
        for (language, text, numbers) in table {
            assert_eq!(constants(language, text).numbers, numbers, "{text}");
        }
    }

    #[test]
    fn a_size_or_a_bound_is_no_factor() {
        let found = constants(Python, "t = [0] * 26\nB = 131\nh = (h * 31 + c) % 97 < 50");
        assert_eq!((found.numbers, found.factors), (vec![26, 131, 31, 97, 50], vec![131, 31]));
    }

    #[test]
    fn a_table_does_not_crowd_out_the_other_numbers() {
        let primes = "2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41";
        for (language, text) in [
            (Python, format!("p = [{primes}]\nm = 1009")),
            (Java, format!("class A {{ int[] p = {{{primes}}}; int m = 1009; }}")),
            (Go, format!("package p\nvar p = []int{{{primes}}}\nvar m = 1009")),
        ] {
            let found = constants(language, &text);
            assert_eq!((found.table.len(), found.numbers), (13, vec![1009]), "{text}");
        }
    }

    #[test]
    fn keys_are_noticed() {
        for text in ["k = str(a) + str(b)", "k = f'{a}{b}'", "k = hash((a, b))", "k = '' + a"] {
            assert!(constants(Python, text).builds_keys, "{text}");
        }
        assert!(!constants(Python, "k = (a, b)  # str").builds_keys);
    }

    #[test]
    fn short_strings_are_read_with_their_escapes() {
        let text = "'''A docstring is no marker.'''\nx = '\\x1f|\\n' + \"#\" + ''";
        assert_eq!(constants(Python, text).texts, ["\x1f|\n", "#"]);
        assert_eq!(constants(Java, "class A { char c = '\\u00e9'; }").texts, ["é"]);
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn any_text_is_read_within_the_bounds(text in r#"([0-9]{1,40}|0x|e-?|[-+*/(),.'"\\u é]|\*\*|<<|pow){0,60}"#) {
            for language in [Python, Cpp, JavaScript] {
                let found = constants(language, &text);
                prop_assert!(found.numbers.len() <= MOST && found.texts.len() <= MOST);
                prop_assert!(found.factors.iter().all(|factor| found.numbers.contains(factor)));
            }
        }
    }
}
