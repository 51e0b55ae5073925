//! The `signature` key of a manifest.

use serde::{Deserialize, Deserializer};

use crate::model::hidden::Hidden;
use crate::model::plan::{Class, Function, Param, Plan};
use crate::model::text::parsed;
use crate::model::{AnswerIs, Field, NodeKind, Role, Signature, Type};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a signature with name, params and returns")]
struct WrittenSignature {
    name: Option<Name>,
    params: Option<Vec<WrittenParam>>,
    returns: Option<Returns>,
    answer: Option<String>,
    copy_of: Option<String>,
    node_of: Option<String>,
    class: Option<Name>,
    #[serde(default)]
    methods: Vec<WrittenMethod>,
    #[serde(default)]
    round_trip: bool,
    #[serde(default)]
    unsigned_too: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a method with name, params and returns")]
struct WrittenMethod {
    name: Name,
    #[serde(default)]
    params: Vec<WrittenParam>,
    returns: Returns,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a parameter such as {name: n, type: int}")]
struct WrittenParam {
    name: Name,
    #[serde(rename = "type", deserialize_with = "param_type")]
    ty: Type,
    field: Option<Name>,
    node_of: Option<String>,
    cycle_in: Option<String>,
    behind: Option<Hidden>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub(super) struct Name(#[serde(deserialize_with = "identifier")] pub String);

#[derive(Deserialize)]
#[serde(transparent)]
struct Returns(#[serde(deserialize_with = "return_type")] Option<Type>);

impl<'de> Deserialize<'de> for Signature {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let written = WrittenSignature::deserialize(input)?;
        let read = if written.class.is_some() { written.class() } else { written.function() };
        read.and_then(with_nodes_that_can_be_judged)
            .map_err(|fault| serde::de::Error::custom(format!("signature: {fault}")))
    }
}

impl WrittenSignature {
    fn function(self) -> Result<Signature, String> {
        if !self.methods.is_empty() || self.round_trip {
            return Err("`methods` and `round_trip` belong to a class; add `class: NAME`".into());
        }
        let missing = |key| format!("missing field `{key}`; add it");
        let Name(name) = self.name.as_ref().ok_or(missing("name"))?;
        let written = self.params.as_ref().ok_or(missing("params"))?;
        let Returns(returns) = self.returns.as_ref().ok_or(missing("returns"))?;
        let fields = fields(written)?;
        let answer_is = self.answer_is(&fields, returns.as_ref())?;
        let (kept, answer) = match answer_is {
            AnswerIs::LeftIn(at) | AnswerIs::CountedIn(at) | AnswerIs::CopyOf(at) => {
                (Some(at), fields[at].ty.as_answer())
            }
            AnswerIs::NodeOf(_) => (None, Type::Int),
            _ => (None, returns.as_ref().map_or(Type::Any, Type::as_answer)),
        };
        let shares_nodes = matches!(answer_is, AnswerIs::NodeOf(_))
            || fields.iter().any(|field| matches!(field.role, Role::NodeOf(_)));
        let hidden = hidden_call(written)?;
        let passed =
            written.iter().filter(|it| it.cycle_in.is_none() && it.behind.is_none()).map(param);
        let function =
            Function { name: name.clone(), params: passed.collect(), returns: returns.clone() };
        let may_be_unsigned = self.unsigned_too;
        if may_be_unsigned
            && !(function.types().eq([&Type::Int]) && answer == Type::Int && hidden.is_none())
        {
            return Err("`unsigned_too` is for a function from one int to an int; remove it".into());
        }
        let plan = Plan::Function {
            function,
            kept,
            shares_nodes,
            may_be_unsigned,
            hidden,
            intervals: None,
        };
        Ok(Signature { fields, answer, answer_is, plan, aliases: Vec::new() })
    }

    fn answer_is(&self, fields: &[Field], returns: Option<&Type>) -> Result<AnswerIs, String> {
        let find = |key, name: &str, wanted, fits: &dyn Fn(&Type) -> bool| {
            (fields.iter().position(|field| field.is_called(name) && fits(&field.ty)))
                .ok_or(format!("`{key}: {name}` must name a parameter that is {wanted}"))
        };
        let is_returned = |ty: &Type, suits: fn(NodeKind) -> bool| {
            Some(ty) == returns && matches!(ty, Type::Node(kind) if suits(*kind))
        };
        match (returns, &self.answer, &self.copy_of, &self.node_of) {
            (Some(_), None, None, None) => Ok(AnswerIs::Returned),
            (None, Some(name), None, None) => {
                let holds = |ty: &Type| ty.element().is_some() || ty.node().is_some();
                find("answer", name, "a list or array, or a node", &holds).map(AnswerIs::LeftIn)
            }
            (Some(Type::Int), Some(name), None, None) => {
                find("answer", name, "a list or array", &|ty| ty.element().is_some())
                    .map(AnswerIs::CountedIn)
            }
            (Some(_), None, Some(name), None) => {
                let wanted = "a GraphNode or a RandomNode, or an n-ary or doubly linked one, of the type that is returned";
                let can_be_copied = |kind: NodeKind| kind.is_called_node() && !kind.is_walked();
                find("copy_of", name, wanted, &|ty| is_returned(ty, can_be_copied))
                    .map(AnswerIs::CopyOf)
            }
            (Some(_), None, None, Some(name)) => {
                let wanted = "a TreeNode or a ListNode, of the type that is returned";
                find("node_of", name, wanted, &|ty| is_returned(ty, |kind| !kind.is_tangled()))
                    .map(AnswerIs::NodeOf)
            }
            (_, _, None, None) => Err("`returns: void` and `answer: PARAM` go together; with \
                                       `returns: int`, that many of its items are the answer"
                .into()),
            _ => Err("keep one of `answer`, `copy_of` and `node_of`, and return a node".into()),
        }
    }

    fn class(self) -> Result<Signature, String> {
        let others = [&self.answer, &self.copy_of, &self.node_of];
        let (Some(Name(name)), None, None, [None, None, None], false) =
            (self.class, self.name, self.returns, others, self.unsigned_too)
        else {
            return Err("a class takes only `params`, `methods` and `round_trip`".into());
        };
        let constructor = member(name, &self.params.unwrap_or_default(), None)?;
        let methods = (self.methods.iter())
            .map(|method| member(method.name.0.clone(), &method.params, method.returns.0.clone()))
            .collect::<Result<Vec<_>, _>>()?;
        if methods.is_empty() {
            return Err("a class needs `methods`; list them".into());
        }
        if let Some(twice) = repeated(methods.iter().chain([&constructor]).map(|it| &*it.name)) {
            return Err(format!("two methods are named `{twice}`; rename one"));
        }
        let class = Class { constructor, methods, is_codec: self.round_trip };
        if !class.is_codec {
            return Ok(Signature::of_class(class));
        }
        let fields = fields(&self.methods[0].params)?;
        match (&class.methods[..], &fields[..]) {
            ([encode, decode], [value])
                if class.constructor.params.is_empty()
                    && encode.returns == Some(Type::String)
                    && decode.types().eq([&Type::String])
                    && decode.returns.as_ref() == Some(&value.ty) =>
            {
                let (answer, plan) = (value.ty.clone(), Plan::Class(class));
                Ok(Signature {
                    fields,
                    answer,
                    answer_is: AnswerIs::Decoded,
                    plan,
                    aliases: Vec::new(),
                })
            }
            _ => Err("a round trip has no `params`, and two methods: one from a value to a \
                      string, and one from a string back to that type"
                .into()),
        }
    }
}

fn param(written: &WrittenParam) -> Param {
    Param { name: written.name.0.clone(), ty: written.ty.clone() }
}

fn member(
    name: String,
    params: &[WrittenParam],
    returns: Option<Type>,
) -> Result<Function, String> {
    if fields(params)?.iter().any(|field| field.role != Role::Argument) {
        return Err(format!("`{name}` belongs to a class, so it takes no `node_of` or `cycle_in`"));
    }
    if params.iter().any(|param| param.behind.is_some()) {
        return Err(format!("`{name}` belongs to a class, so it takes no `behind`"));
    }
    Ok(Function { name, params: params.iter().map(param).collect(), returns })
}

fn hidden_call(params: &[WrittenParam]) -> Result<Option<Hidden>, String> {
    match params {
        _ if params.iter().all(|param| param.behind.is_none()) => Ok(None),
        [most, secret] if most.behind.is_none() && params.iter().all(|it| it.ty == Type::Int) => {
            Ok(secret.behind)
        }
        _ => Err("`behind` goes on the second of two int parameters, and on no other".into()),
    }
}

fn fields(params: &[WrittenParam]) -> Result<Vec<Field>, String> {
    let names = params.iter().flat_map(|it| [Some(&it.name), it.field.as_ref()]).flatten();
    if let Some(twice) = repeated(names.map(|Name(name)| &**name)) {
        return Err(format!("two parameters are named `{twice}`; rename one"));
    }
    let mut fields: Vec<Field> = Vec::new();
    for WrittenParam { name: Name(name), ty, field, node_of, cycle_in, .. } in params {
        let earlier = |holder: &str, ty: &Type| {
            fields.iter().position(|field| field.is_called(holder) && field.ty == *ty)
        };
        let role = match (node_of, cycle_in) {
            (None, None) => Some(Role::Argument),
            (Some(holder), None) => (earlier(holder, ty).map(Role::NodeOf))
                .filter(|_| matches!(ty, Type::Node(kind) if !kind.is_tangled())),
            (None, Some(holder)) => (earlier(holder, &Type::Node(NodeKind::List)))
                .map(Role::CycleIn)
                .filter(|_| *ty == Type::Int),
            _ => None,
        };
        let role = role.ok_or(format!(
            "`{name}`: `node_of` names an earlier TreeNode or ListNode of its own type, and \
             `cycle_in`, on an int, an earlier ListNode"
        ))?;
        if cycle_in.is_none() && fields.iter().any(|it| matches!(it.role, Role::CycleIn(_))) {
            return Err(format!("move `{name}` before the parameter with `cycle_in`"));
        }
        fields.push(Field {
            name: field.as_ref().map_or(name, |Name(field)| field).clone(),
            ty: if role == Role::Argument { ty.clone() } else { Type::Int },
            role,
            alias: field.as_ref().map(|_| name.clone()),
        });
    }
    Ok(fields)
}

fn repeated<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = std::collections::HashSet::new();
    names.find(|name| !seen.insert(*name))
}

fn with_nodes_that_can_be_judged(signature: Signature) -> Result<Signature, String> {
    let plan = &signature.plan;
    let mut called_node = plan.nodes().into_iter().filter(|kind| kind.is_called_node());
    if let (Some(one), Some(other)) = (called_node.next(), called_node.next()) {
        let (one, other) = (one.id(), other.id());
        return Err(format!("{one} and {other} are both called `Node` in code; use one of them"));
    }
    let mut inside_lists = plan.parts().into_iter().filter(|ty| ty.levels() > 0);
    match inside_lists.find_map(|ty| ty.node().filter(|kind| kind.is_walked())) {
        Some(kind) => {
            Err(format!("a {} can be an answer only alone, and of a function", kind.id()))
        }
        None => Ok(signature),
    }
}

/// Names are pasted into generated code, so they must be plain in every language.
fn identifier<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    parsed(input, "a name", |name| {
        let plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        plain.then(|| name.to_owned()).ok_or_else(|| {
            format!("`{name}` is not a name; start with a letter, then use letters, digits and _")
        })
    })
}

fn param_type<'de, D: Deserializer<'de>>(input: D) -> Result<Type, D::Error> {
    parsed(input, "a type such as int", Type::parse)
}

fn return_type<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Type>, D::Error> {
    parsed(input, "a type such as int, or void", |text| match text {
        "void" => Ok(None),
        _ => Type::parse(text).map(Some),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::model::Value;

    #[test]
    fn a_secret_is_read_but_not_passed() {
        let read = |params| {
            serde_json::from_value::<Signature>(
                json!({"name": "f", "params": params, "returns": "int"}),
            )
        };
        let (most, secret) = (
            json!({"name": "n", "type": "int"}),
            json!({"name": "pick", "type": "int", "behind": "guess"}),
        );
        let signature = read(json!([most, secret])).unwrap();
        assert_eq!(
            (signature.plan.entry_point().params.len(), signature.plan.arguments().len()),
            (1, 2)
        );
        let faults = [0, 1, 5, 6].map(|pick| signature.fault(&[5, pick].map(Value::Int)).is_some());
        assert_eq!(faults, [true, false, false, true]);
        for params in
            [json!([secret]), json!([secret, most]), json!([{"name": "n", "type": "long"}, secret])]
        {
            assert!(read(params).unwrap_err().to_string().contains("`behind` goes on the second"));
        }
    }

    #[test]
    fn nodes_that_no_answer_could_be_written_for_are_refused() {
        let table = [
            ("NaryNode", "DoublyNode", "both called `Node`"),
            ("NextNode", "NextNode[]", "only alone"),
            ("RingNode", "list<RingNode>", "only alone"),
        ];
        for (given, returns, words) in table {
            let written =
                json!({"name": "f", "params": [{"name": "a", "type": given}], "returns": returns});
            assert!(
                serde_json::from_value::<Signature>(written)
                    .unwrap_err()
                    .to_string()
                    .contains(words)
            );
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, ..crate::model::seeded() })]

        #[test]
        fn a_signature_is_refused_or_has_a_plan_that_fits_its_fields(
            params in prop::collection::vec(
                ("[abc]", "int|int\\[\\]|ListNode|TreeNode|GraphNode", "|||node_of|cycle_in", "[ab]"),
                0..4,
            ),
            (returns, key, holder) in ("void|int|ListNode|TreeNode|GraphNode", "|answer|copy_of|node_of", "[ab]"),
        ) {
            let with = |mut object: serde_json::Value, key: &str, holder: &str| {
                if !key.is_empty() {
                    object[key] = holder.into();
                }
                object
            };
            let params: Vec<_> = (params.iter())
                .map(|(name, ty, key, holder)| with(json!({"name": name, "type": ty}), key, holder))
                .collect();
            let written = with(json!({"name": "f", "params": params, "returns": returns}), &key, &holder);
            match serde_json::from_value::<Signature>(written) {
                Err(error) => prop_assert!(error.to_string().starts_with("signature: ")),
                Ok(signature) => {
                    let passed = signature.fields.iter().take_while(|it| !matches!(it.role, Role::CycleIn(_)));
                    prop_assert_eq!(passed.count(), signature.plan.arguments().len());
                    prop_assert!(!signature.plan.parts().is_empty() && signature.answer != Type::Any);
                }
            }
        }
    }
}
