//! Which line a message names, and which of the learner's code it quotes.

use super::Mistake;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

const MAX_QUOTED: usize = 40;

/// The offset to point at, and the words. Without a `subject`, that is taken from the place.
pub fn worded(
    place: Part,
    subject: Option<&str>,
    edits: &[Edit],
    mistake: Mistake,
) -> (usize, String) {
    let (offset, side) = site(place, edits);
    let (stand_in, sentence) = mistake.sentence();
    let is_value = matches!(mistake, Mistake::Constant | Mistake::Value);
    if let Some(name) = target_of(place).filter(|_| is_value).and_then(|it| quoted(it.text())) {
        return (offset, format!("{name} gets the wrong value here"));
    }
    if let Some(name) =
        target_of(place).filter(|_| mistake == Mistake::OffByOne).and_then(|it| quoted(it.text()))
    {
        return (offset, format!("{name} gets a value that is off by one here"));
    }
    // A bare number says little, and may occur twice on its line.
    let around = place
        .ancestors()
        .take(2)
        .find(|it| it.binary().is_some() || it.indexing().is_some() || it.call().is_some());
    if let Some(around) =
        around.filter(|_| place.is_number() && subject.is_none()).and_then(|it| quoted(it.text()))
    {
        return (offset, filled(sentence, &[&format!("the `{}` in {around}", place.text()), side]));
    }
    let subject = quoted(subject.unwrap_or_else(|| subject_at(place, mistake).text()));
    (offset, filled(sentence, &[subject.as_deref().unwrap_or(stand_in), side]))
}

fn quoted(code: &str) -> Option<String> {
    let code = code.trim_end_matches(';');
    let is_plain =
        |it: char| it != '`' && (it == ' ' || it.is_ascii_graphic() || it.is_alphabetic());
    ((1..=MAX_QUOTED).contains(&code.len()) && code.chars().all(is_plain))
        .then(|| format!("`{code}`"))
}

/// What is set to `value`, if that is the whole of a right side.
fn target_of(value: Part) -> Option<Part> {
    let value = if value.parent().bare() == value { value.parent() } else { value };
    let parent = value.parent();
    if !matches!(value.role(), "right" | "value") || parent.binary().is_some() {
        return None;
    }
    if let Some([target, sign, _]) = parent.assignment() {
        return matches!(sign.text(), "=" | ":=").then_some(target);
    }
    let declares = parent.kind().ends_with("declarator") || parent.kind().ends_with("declaration");
    let target =
        ["name", "declarator", "pattern", "left"].into_iter().find_map(|it| parent.field(it));
    target.filter(|_| declares)
}

fn subject_at(place: Part, mistake: Mistake) -> Part {
    match mistake {
        Mistake::Overwritten | Mistake::LostLarger | Mistake::LostSmaller => {
            place.assignment().map(|[it, ..]| it).or(target_of(place)).unwrap_or(place)
        }
        Mistake::IgnoredResult => place.called().map_or(place, |it| it.name),
        Mistake::Function => place.call().map_or(place, |it| it.name),
        Mistake::Swapped if place.is("argument_list arguments") => place.parent(),
        _ if place.is_token() => place.parent(),
        _ => place,
    }
}

/// A statement that is added is told of by a line that touches it, as in the diff.
fn site(place: Part, edits: &[Edit]) -> (usize, &'static str) {
    let here = (place.start(), "here");
    let Some(Edit { span, replacement }) = edits.first() else { return here };
    if edits.iter().any(|it| !it.span.is_empty()) {
        return here;
    }
    if span.start == place.start() && replacement.trim_end_matches([' ', '\t']).ends_with('\n') {
        return (place.start(), "before this line");
    }
    if span.start < place.end() || !replacement.starts_with('\n') {
        return here;
    }
    // The last line of a block says less than the statement that follows it.
    let line = |offset| place.source.line_at(offset);
    let next = place.parent().items().into_iter().find(|it| it.start() > span.start);
    match next.filter(|it| line(it.start()) == line(span.start) + 1) {
        Some(next) if place.text().contains('\n') => (next.start(), "before this line"),
        _ => (span.start, "after this line"),
    }
}
