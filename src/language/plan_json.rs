//! The call plan as JSON, for drivers that call by name and need no glue.

use serde_json::{Value as Json, json};

use crate::model::plan::{Plan, Step};
use crate::model::{Order, Type};

pub fn plan_json(plan: &Plan, order: Order) -> String {
    let shape = |ty: &Type| {
        let is_free =
            |level: &usize| if *level == 0 { order.frees_outer() } else { order.frees_inner() };
        let free_levels = Vec::from_iter((0..ty.levels()).filter(is_free));
        let node = ty.node().map(
            |kind| json!({"class": kind.class(), "links": kind.links(), "list": kind.link_list()}),
        );
        json!({"levels": ty.levels(), "free_levels": free_levels, "node": node})
    };
    let shapes = |types: Vec<Type>| types.iter().map(shape).collect::<Json>();
    let mut json = json!({
        "class": plan.class_name(),
        "arguments": shapes(plan.arguments()),
        "parts": shapes(plan.parts()),
        "sends_list": plan.sends_a_list_of_parts(),
        "has_nodes": !plan.nodes().is_empty(),
        "needs_origins": matches!(plan, Plan::Function { shares_nodes: true, .. })
            || plan.nodes().iter().any(|kind| kind.is_called_node()),
    });
    match plan {
        Plan::Function { function, kept, .. } => {
            json["function"] = function.name.as_str().into();
            json["returns"] = function.returns.iter().map(shape).next().into();
            json["kept"] = (*kept).into();
            json["has_secret"] = plan.hidden_call().is_some().into();
            json["handed_in"] = plan.handed_in().map(|call| call.name).into();
            json["intervals"] = plan.intervals().map(|it| json!([it.at, it.class()])).into();
        }
        Plan::Class(class) => {
            let step = |Step { method, columns, .. }: Step| {
                let returns = method.returns.as_ref().map(shape);
                json!({"name": method.name, "columns": [columns.start, columns.end], "returns": returns})
            };
            json["order"] = class.order().into();
            json["steps"] = class.steps().into_iter().map(step).collect();
            json["is_codec"] = class.is_codec.into();
        }
    }
    json.to_string()
}
