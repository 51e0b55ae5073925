//! Whose a Python name is, as far as its source's lines tell. Only Python has steps.

use crate::model::text::identifiers;

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The line of the `def` around the function on `line`.
pub fn outer_function(lines: &[&str], line: usize) -> Option<usize> {
    let mut inner = indent(lines.get(line.checked_sub(1)?)?);
    for (at, text) in lines[..line].iter().enumerate().rev() {
        let code = text.trim_start();
        if indent(text) < inner && code.starts_with(char::is_alphabetic) {
            if code.starts_with("def ") {
                return Some(at + 1);
            }
            inner = indent(text);
        }
    }
    None
}

/// Whether the function on `line` has a variable of its own that hides any other called `name`.
pub fn is_local(lines: &[&str], line: usize, name: &str) -> bool {
    let Some((header, rest)) = lines.get(line.saturating_sub(1)..).and_then(<[_]>::split_first)
    else {
        return true;
    };
    let code = rest.iter().filter(|it| it.trim_start().starts_with(char::is_alphabetic));
    let body = code.take_while(|it| indent(it) > indent(header));
    let is_borrowed = |text: &&str| {
        let mut words = identifiers(text);
        matches!(words.next(), Some("nonlocal" | "global")) && words.any(|word| word == name)
    };
    !body.clone().any(is_borrowed) && body.clone().any(|text| binds(text, name))
}

pub fn is_global(lines: &[&str], name: &str) -> bool {
    lines
        .iter()
        .any(|it| (indent(it) == 0 || it.trim_start().starts_with("global ")) && binds(it, name))
}

/// `name = `, `a, name = ` and `for name in` do; `name[0] = ` and `f(name=1)` do not.
fn binds(line: &str, name: &str) -> bool {
    let is_among = |targets: &str| {
        let target = |it: &str| {
            it.split(':').next().unwrap_or(it).trim_matches([' ', '(', ')', '*']) == name
        };
        let mut depth = 0;
        let outside = |c: &char| {
            depth += i32::from(*c == '[') - i32::from(*c == ']');
            depth == 0
        };
        targets.chars().filter(outside).collect::<String>().split(',').any(target)
    };
    let is_closed = |text: &&str| text.matches('(').count() == text.matches(')').count();
    line.split(';').map(str::trim).any(|statement| match statement.split_once(' ') {
        Some(("for" | "global", rest)) => is_among(rest.split(" in ").next().unwrap_or(rest)),
        _ => {
            let targets = statement.rsplit_once('=').map_or("", |(targets, _)| targets);
            targets.split('=').take_while(is_closed).any(is_among)
                || statement.contains(&format!("({name} :="))
        }
    })
}
