//! A digit for its character, no node for a node, and a variable for the field of the same name.

use super::Mistake;
use super::answers::is_extreme;
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::Edit;
use crate::syntax::names::Holds;
use crate::syntax::part::Part;

/// Of the variables in reach, the nearest.
const MAX_OTHERS: usize = 6;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if part.function().is_some() {
        quoted_or_not(out, part);
        nothing_or_not(out, part);
        own_field(out, part);
    }
}

/// What a cell is compared with or set to, if that is one character.
fn is_a_mark(part: Part) -> bool {
    let sides = part.parent().binary().or(part.parent().assignment());
    (part.is_number() || part.is_string())
        && part.text().trim_matches(['\'', '"']).len() == 1
        && sides.is_some_and(|[cell, sign, _]| {
            sign.text().starts_with(['=', '!'])
                && (cell.indexing().is_some()
                    || cell.call().is_some_and(|it| it.name.text() == "charAt"))
        })
}

fn quoted_or_not<'a>(out: &mut Proposals<'a>, mark: Part<'a>) {
    if !is_a_mark(mark) {
        return;
    }
    let other = |it: Part| match it.text() {
        digit if it.is_number() => format!("'{digit}'"),
        text => text.trim_matches(['\'', '"']).to_owned(),
    };
    if mark.text().contains(|it: char| it.is_ascii_digit()) {
        out.replace(mark, other(mark), Mistake::Quoted, 1.9);
        let all = mark.ancestors().last().into_iter().flat_map(Part::descendants);
        let alike = Vec::from_iter(all.filter(|it| is_a_mark(*it) && it.kind() == mark.kind()));
        if alike.first() == Some(&mark) {
            let edits = alike.iter().map(|it| Edit::new(it.span(), other(*it)));
            out.add(mark, edits.collect(), Mistake::Quoted, 2.3);
        }
    }
    for [own, twin] in [["0", "O"], ["O", "0"]].into_iter().filter(|_| mark.is_string()) {
        out.replace(mark, mark.text().replace(own, twin), Mistake::Constant, 2.4);
    }
}

/// No node or no bound, where a variable has the right one, and the reverse.
fn nothing_or_not<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (null, parent) = (part.spelling().null, part.parent());
    let is_given = parent.is("argument_list arguments return_statement")
        || parent.is("expression_list") && parent.role() != "left"
        || parent.binary().is_none() && matches!(part.role(), "right" | "value");
    if !is_given {
        return;
    }
    let is_null = Some(part.text()) == null;
    if is_null || is_extreme(part) && out.names.variable(part).is_none() {
        let kind = if is_null { Type::Node } else { Type::Number };
        let others = out.names.visible_at(part).into_iter().filter(|it| {
            it.holds != Holds::Function && out.type_of_variable(it).is_none_or(|it| it == kind)
        });
        for name in Vec::from_iter(others.take(MAX_OTHERS).map(|it| it.name)) {
            out.replace(part, name, Mistake::Value, 2.7);
        }
    } else if let Some(null) = null
        && out.names.is_read(part)
        && out.type_of(part).map_or(part.is_name(), |it| it == Type::Node)
    {
        let is_a_start = out.type_of(part).is_some() && !part.is_in_a_loop();
        out.replace(part, null, Mistake::Value, if is_a_start { 2.5 } else { 3.6 });
    }
}

/// A name that the object has as a field too.
fn own_field<'a>(out: &mut Proposals<'a>, name: Part<'a>) {
    let parent = name.parent();
    if let Some((owner, field)) = name.member()
        && matches!(owner.text(), "self" | "this")
        && out.names.is_visible_at(field.text(), name)
    {
        out.replace(name, field.text(), Mistake::Variable, 2.8);
    }
    let is_label = parent.member().is_some_and(|(_, it)| it == name);
    if !name.is_name() || is_label || name.ancestors().any(|it| it.role() == "parameters") {
        return;
    }
    let sides = parent.assignment().map(|[target, _, value]| (target == name, value.text()));
    let is_idle = sides == Some((true, name.text()));
    for field in ["self.", "this.", "this->"].map(|it| format!("{it}{}", name.text())) {
        if is_idle || out.targets.iter().any(|it| it.text() == field) {
            out.replace(name, field, Mistake::NotTheField, if is_idle { 1.5 } else { 2.3 });
        }
    }
}

/// Tables with room for the letters of one case, where others can come.
pub fn alphabet<'a>(out: &mut Proposals<'a>, root: Part<'a>) {
    let is_first = |it: Part| {
        let inner = it.text().trim_start_matches("ord(").trim_start_matches('b');
        let letter = inner.trim_end_matches(".charCodeAt(0)").trim_matches(['\'', '"', ')']);
        matches!(letter, "97" | "65") || matches!(letter, "a" | "A") && letter != it.text()
    };
    let differences = root.descendants().filter_map(Part::binary);
    let offsets =
        Vec::from_iter(differences.filter(|[_, it, by]| it.text() == "-" && is_first(*by)));
    let is_size = |it: &Part| it.is_number() && it.text() == "26";
    let sizes = Vec::from_iter(root.descendants().filter(is_size));
    let mut wider = Vec::from_iter(sizes.iter().map(|it| Edit::new(it.span(), "128")));
    wider.extend(offsets.iter().map(|[left, _, by]| Edit::new(left.end()..by.end(), "")));
    if let Some(&size) = sizes.first() {
        out.add_about("26", size, wider, Mistake::Alphabet, 2.2);
    }
    let other_case = offsets.iter().map(|[.., by]| {
        let pairs = [["97", "65"], ["65", "97"], ["A", "a"], ["a", "A"]];
        let letter = by.text().trim_end_matches(".charCodeAt(0)");
        let [own, other] = pairs.into_iter().find(|[it, _]| letter.contains(it))?;
        Some(Edit::new(by.span(), by.text().replacen(own, other, 1)))
    });
    if let Some([.., first]) = offsets.first() {
        out.add(*first, other_case.flatten().collect(), Mistake::Letters, 2.0);
    }
}
