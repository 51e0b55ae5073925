//! One function for another, and arguments that are swapped, too many or too few.

use super::Mistake;
use super::layout::instead_of;
use super::proposals::Proposals;
use crate::model::Language;
use crate::syntax::names::{Holds, is_measured};
use crate::syntax::part::{Call, Part};

/// Functions that are taken for one another.
fn families(language: Language) -> &'static str {
    match language {
        Language::Python => {
            "min max sum len,any all,pop popleft,append appendleft,append extend,bisect_left bisect_right,\
             floor ceil,isalpha isalnum isdigit,set list tuple Counter sorted,find rfind,remove discard,\
             nlargest nsmallest,strip lstrip rstrip,lower upper,keys values,startswith endswith,\
             heappushpop heapreplace,zip zip_longest"
        }
        Language::JavaScript | Language::TypeScript => {
            "min max,some every,pop shift,push unshift,floor ceil trunc round,slice splice,\
             indexOf lastIndexOf,keys values,startsWith endsWith"
        }
        Language::Java => {
            "min max,poll pollLast peek,pop peek,pollFirst pollLast,peekFirst peekLast,removeFirst removeLast,\
             addFirst addLast,offerFirst offerLast,push add,floor ceil,floorKey ceilingKey lowerKey higherKey,\
             isLetter isLetterOrDigit,indexOf lastIndexOf,put putIfAbsent"
        }
        Language::Cpp => {
            "min max,front back,pop_front pop_back,push_front push_back,lower_bound upper_bound,\
             min_element max_element,floor ceil,isalpha isalnum,any_of all_of"
        }
        Language::Go => {
            "min max,Min Max,Floor Ceil,IsLetter IsDigit,Index LastIndex,Front Back,PushFront PushBack"
        }
        Language::Rust => {
            "min max,any all,front back,first last,pop_front pop_back,push_front push_back,is_some is_none,\
             floor ceil,is_alphabetic is_alphanumeric,is_ascii_alphabetic is_ascii_alphanumeric"
        }
    }
}

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let lists = "argument_list arguments tuple expression_list pattern_list tuple_pattern list array \
        array_pattern tuple_expression initializer_list structured_binding_declarator subscript_list";
    let items = if part.is(lists) { part.items() } else { Vec::new() };
    for (at, first) in items.iter().enumerate().filter(|_| items.len() <= 6) {
        for (gap, second) in items[at + 1..].iter().enumerate() {
            out.swap(*first, *second, Mistake::Swapped, 2.1 + 0.6 * gap as f32);
        }
    }
    if let Some((row, column)) = part.indexing() {
        row.indexing()
            .into_iter()
            .for_each(|(_, first)| out.swap(first, column, Mistake::Swapped, 2.3));
        out.replace(part, column.text(), Mistake::Value, 3.2);
        out.replace(part, row.text(), Mistake::Value, if is_measured(part) { 1.8 } else { 4.0 });
    }
    let Some(call) = part.call() else { return };
    other_function(out, part, &call);
    if part.parent().is("expression_statement") {
        return;
    }
    let is_library = |it: &Part| it.text().starts_with(char::is_uppercase) || it.text() == "math";
    let kept = call.arguments.iter().copied().chain(call.receiver.filter(|it| !is_library(it)));
    for inner in kept.filter(|_| call.arguments.len() <= 2) {
        out.replace(part, instead_of(part, inner), Mistake::TooMuch, 2.6);
    }
    if let [_, _, ..] = call.arguments[..]
        && matches!(call.name.text(), "min" | "max")
    {
        let all = Vec::from_iter(call.arguments.iter().map(|it| it.text()));
        out.replace(part, format!("({})", all.join(" + ")), Mistake::Function, 3.0);
    }
}

fn other_function<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>) {
    let (path, name) =
        call.name.text().split_at(call.name.text().rfind("::").map_or(0, |at| at + 2));
    let own = families(part.language())
        .split(',')
        .filter(|family| family.split(' ').any(|it| it == name));
    for (rank, other) in
        own.flat_map(|family| family.split(' ')).filter(|it| *it != name).enumerate()
    {
        out.replace(
            call.name,
            format!("{path}{other}"),
            Mistake::Function,
            1.6 + 0.4 * rank as f32,
        );
    }
    let whole = part.text().strip_suffix(')').unwrap_or_default();
    let is_bare = call.arguments.is_empty();
    match (part.language(), name) {
        (Language::Python, "pop") if is_bare => {
            out.replace(part, format!("{whole}0)"), Mistake::Direction, 2.0);
            out.replace(part, format!("{whole}-2)"), Mistake::Direction, 3.2);
        }
        // A search that is to start further on.
        (Language::Python, "find" | "index" | "bisect_left" | "bisect_right" | "bisect")
        | (_, "indexOf") => {
            for start in out.names.holding(&[Holds::Number, Holds::Unknown], part) {
                for rest in ["", " + 1"] {
                    out.replace(part, format!("{whole}, {start}{rest})"), Mistake::Incomplete, 3.6);
                }
            }
        }
        (Language::Python, "pop" | "popitem") => {
            let start = whole.rfind('(').map_or(whole, |at| &whole[..=at]);
            out.replace(
                part,
                format!("{start}{})", if is_bare { "last=False" } else { "" }),
                Mistake::Direction,
                2.0,
            );
        }
        (Language::Python, "sort" | "sorted") => {
            let comma = if is_bare { "" } else { ", " };
            for option in ["reverse=True", "key=lambda it: it[1]"] {
                let key = option.split('=').next().unwrap_or_default();
                if !call.arguments.iter().any(|it| it.text().starts_with(key)) {
                    out.replace(part, format!("{whole}{comma}{option})"), Mistake::Direction, 2.8);
                }
            }
        }
        (Language::JavaScript | Language::TypeScript, "sort") if is_bare => {
            out.replace(part, format!("{whole}(a, b) => a - b)"), Mistake::Direction, 1.2);
        }
        _ => {}
    }
    // An argument too many: a start, a key, or one of several candidates.
    let is_optional = |it: &Part| {
        it.is("keyword_argument") || matches!(name, "min" | "max" | "range" | "enumerate")
    };
    for (at, argument) in call.arguments.iter().enumerate().filter(|(_, it)| is_optional(it)) {
        let mut rest = Vec::from_iter(call.arguments.iter().map(|it| it.text()));
        rest.remove(at);
        if argument.parent().is("argument_list arguments") {
            out.replace(argument.parent(), format!("({})", rest.join(", ")), Mistake::TooMuch, 3.0);
        }
    }
    if let ([only], "range" | "enumerate") = (&call.arguments[..], name) {
        let text = if name == "range" {
            format!("1, {}", only.text())
        } else {
            format!("{}, 1", only.text())
        };
        out.replace(*only, text, Mistake::OffByOne, 2.0);
    }
}
