//! Finds where the steps of a traced function go, and which variables each can show.
//!
//! One walker serves every language. It follows scopes and the flow of control, and asks the
//! language's `Stepping` what each node is and how a step is spelt.

mod scope;
mod statements;
mod table;
mod walker;

pub(super) use table::{
    Binding, Case, If, Loop, Returning, Statement, Stepping, Switch, Try, fields, usual,
};
pub(super) use walker::{Concessions, Mention, Steps, mention_before, steps};
