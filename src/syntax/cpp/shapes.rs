//! Gives each class of a traced file the members through which the recorder reads its objects.

use tree_sitter::Node;

use super::variables::{Field, has_word, own_fields};
use crate::model::plan::SOLUTION_CLASS;
use crate::syntax::Source;
use crate::syntax::site::{Wrap, between_braces, parts};
use crate::syntax::source::Visit;

pub(super) fn shapes(source: &Source) -> Vec<Wrap> {
    let is_class = |Visit { node, parent }: &Visit| {
        node.kind() == "field_declaration_list"
            && matches!(parent.kind(), "class_specifier" | "struct_specifier")
            && !node.has_error()
    };
    let classes = source.nodes().filter(is_class);
    classes.filter_map(|it| class(source, it.parent, it.node)).flatten().collect()
}

fn class(source: &Source, class: Node, body: Node) -> Option<Vec<Wrap>> {
    let name = class.child_by_field_name("name").filter(|it| it.kind() == "type_identifier")?;
    let (name, fields) = (source.text_of(name), own_fields(source, body));
    let is_constructor = |it: &Node| {
        let declarator = it.child_by_field_name("declarator");
        declarator.and_then(|it| source.field_text(it, "declarator")) == Some(name)
            && !parts(*it).iter().any(|part| part.kind().ends_with("_method_clause"))
    };
    let constructors = Vec::from_iter(parts(body).into_iter().filter(is_constructor));
    let mut wraps =
        Vec::from_iter(constructors.iter().filter_map(|it| marking(source, *it, name, &fields)));
    if !fields.is_empty() && name != SOLUTION_CLASS {
        let shown = fields.iter().map(|it| format!("{{\"{0}\", {0}}}, ", source.text_of(it.name)));
        let mut after = format!(
            " public: void kata_fields(kata_trace::Writer& kata_out) const \
             {{ kata_out.object(this, \"{name}\", {{{}}}); }} ",
            String::from_iter(shown)
        );
        if constructors.is_empty() {
            after += &format!("void kata_unset() {{ {}}} ", unsetting(source, &fields, &[]));
        }
        wraps.push(Wrap { span: between_braces(body)?, before: String::new(), after });
    }
    Some(wraps)
}

/// Marks the fields that a constructor starts without.
fn marking(source: &Source, constructor: Node, class: &str, fields: &[Field]) -> Option<Wrap> {
    let lists = parts(constructor).into_iter().filter(|it| it.kind() == "field_initializer_list");
    let given = lists.flat_map(parts).filter_map(|it| it.child(0));
    let given = Vec::from_iter(given.map(|it| source.text_of(it)));
    let before = unsetting(source, fields, &given);
    let is_exempt = given.contains(&class) || has_word(source, constructor, &["constexpr"]);
    let span = between_braces(constructor.child_by_field_name("body")?)?;
    (!is_exempt && !before.is_empty()).then(|| Wrap { span, before, after: String::new() })
}

fn unsetting(source: &Source, fields: &[Field], given: &[&str]) -> String {
    let bare = fields.iter().filter(|it| it.is_bare).map(|it| source.text_of(it.name));
    let bare = bare.filter(|name| !given.contains(name));
    bare.map(|name| format!(" kata_trace::unset_field(this->{name}); ")).collect()
}
