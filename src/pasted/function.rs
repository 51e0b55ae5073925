//! The signature of a problem that is one function, as a manifest writes it.

use anyhow::{Result, anyhow, bail, ensure};

use super::examples::{Example, Output};
use super::types::{Code, Declared};
use crate::model::nodes::END_OF_LEVEL;
use crate::model::plan::Plan;
use crate::model::text::{capitalised, count, one_line, with_commas};
use crate::model::{NodeKind, Signature, Type, Value};
use crate::syntax::{Declaration, Function, Source};

/// The website's name for where a list's last node links to. It is not passed.
const CYCLE: &str = "pos";

/// The learner's file.
pub struct Interface<'a> {
    pub file: &'a str,
    pub source: &'a Source,
    /// The likeliest entry point first.
    pub functions: &'a [Function],
}

/// One parameter, with what each example gives it.
struct Column<'a> {
    name: String,
    ty: Type,
    values: Vec<&'a Value>,
    /// As in `, node_of: root`.
    role: String,
}

impl Interface<'_> {
    pub(super) fn code(&self) -> Code<'_> {
        Code { language: self.source.language, text: &self.source.text }
    }

    /// `Type::Any` where nothing is declared, and `None` for `void`.
    pub(super) fn declared(&self, written: Option<&str>, line: usize) -> Result<Option<Type>> {
        let Some(written) = written else { return Ok(Some(Type::Any)) };
        match self.code().read(written) {
            Some(Declared::Type(ty)) => Ok(Some(ty)),
            Some(Declared::Nothing) => Ok(None),
            None => bail!(
                "{}:{line}: kata cannot make values of the type `{}`; it knows the website's \
                 numbers, strings, lists, ListNode and TreeNode, and a Node with `neighbors`, \
                 `random`, `children`, `prev`, or `left` and `right`",
                self.file,
                one_line(written.trim_start_matches([':', ' ']))
            ),
        }
    }

    pub(super) fn result(&self, declaration: &Declaration) -> Result<Option<Type>> {
        match &declaration.returns {
            None if !self.code().is_dynamic() => Ok(None),
            written => self.declared(written.as_deref(), declaration.line),
        }
    }

    /// How the declaration was read, if nodes had to be told from lists without its help.
    pub(super) fn guess(&self, signature: &Signature) -> Option<String> {
        let Plan::Function { function, .. } = &signature.plan else { return None };
        let own = self.functions.iter().find(|it| it.name == function.name)?;
        let has_links = [".left", ".next"].iter().any(|it| self.source.text.contains(it));
        let is_bare = self.code().is_dynamic() && self.source.declaration(own).returns.is_none();
        let params =
            with_commas(function.params.iter().map(|it| format!("{}: {}", it.name, it.ty)));
        let returns = function.returns.as_ref().map_or("void".into(), Type::to_string);
        (has_links && is_bare).then(|| {
            format!(
                "This was read as {}({params}) -> {returns}. If that is wrong, declare the types.",
                function.name
            )
        })
    }

    /// As the website's other languages spell it, so that the problem suits them too.
    pub(super) fn common_name(&self, name: &str) -> String {
        let mut words = name.split('_');
        let camel = words.next().unwrap_or_default().to_owned()
            + &String::from_iter(words.map(capitalised));
        if self.source.language.naming().spell(&camel) == name { camel } else { name.to_owned() }
    }

    /// The lines under `signature:`.
    pub(super) fn function(&self, examples: &[Example]) -> Result<String> {
        if let Some(lines) = self.with_hidden_call(examples)? {
            return Ok(lines);
        }
        let given = &examples[0].arguments;
        let has_cycle = given.len() > 1 && given[given.len() - 1].name.as_deref() == Some(CYCLE);
        let takes = |count: usize| self.functions.iter().find(|it| it.takes.contains(&count));
        let first = self.functions.first().ok_or(anyhow!(
            "{} defines no function; write the one that the website asks for",
            self.file
        ))?;
        let passed = given.len() - usize::from(has_cycle && !first.takes.contains(&given.len()));
        // Only one beside the likeliest will do, since a helper may well take as many.
        let Some(function) = takes(passed)
            .filter(|it| it.calls.contains(&first.name) || !first.calls.contains(&it.name))
        else {
            bail!(
                "{}:{}: `{}` takes {}, and the example on line {} gives {}; make them agree. \
                 If the website builds the arguments from those values, kata cannot judge the problem",
                self.file,
                first.line,
                one_line(&first.name),
                count(*first.takes.start(), "argument"),
                examples[0].line,
                given.len()
            );
        };
        let declaration = self.source.declaration(function);
        let own_names = Vec::from_iter(declaration.params.iter().take(passed).map(|it| &*it.name));
        let is_by_name = given.len() == own_names.len()
            && own_names.iter().all(|name| given.iter().any(|it| it.name.as_deref() == Some(name)));
        let names = Vec::from_iter(given.iter().enumerate().map(|(at, argument)| {
            let own = own_names.get(at).map(|name| self.common_name(name));
            match is_by_name {
                true => plain_name(Some(own_names[at].to_owned()), at),
                false => plain_name(argument.name.clone().or(own), at),
            }
        }));
        let inputs = Vec::from_iter(
            examples.iter().map(|it| it.values(&Vec::from_iter(names.iter().map(String::as_str)))),
        );

        let mut columns = Vec::<Column>::new();
        for (at, name) in names.into_iter().enumerate() {
            let values = Vec::from_iter(inputs.iter().filter_map(|input| input.get(at)));
            let param = declaration.params.get(at).filter(|_| at < passed);
            let written = param.and_then(|it| it.ty.as_deref());
            let mut ty = self.declared(written, declaration.line)?.unwrap_or(Type::Any);
            if written.is_none() && at < passed {
                let names = [&*name, param.map_or("", |it| &it.name)];
                ty = self.code().undeclared_node(&names, &values).unwrap_or(ty);
            }
            if written.is_none()
                && ty == Type::Node(NodeKind::Tree)
                && examples.iter().any(has_levels)
            {
                ty = Type::Node(NodeKind::Next);
            }
            let ty = self.code().complete(&ty, &values);
            let is_named_by_value =
                ty.levels() == 0 && values.iter().any(|it| it.as_int().is_some());
            let holder = |ty: &Type| columns.iter().find(|it| it.ty == *ty).map(|it| &it.name);
            let role = match (holder(&ty), holder(&Type::Node(NodeKind::List))) {
                (_, Some(list)) if at >= passed => format!(", cycle_in: {list}"),
                (Some(holder), _) if ty.node().is_some() && is_named_by_value => {
                    format!(", node_of: {holder}")
                }
                _ => String::new(),
            };
            columns.push(Column { name, ty, values, role });
        }
        let params = columns
            .iter()
            .map(|it| format!("\n    - {{name: {}, type: \"{}\"{}}}", it.name, it.ty, it.role));
        Ok(format!(
            "  name: {}\n  params:{}\n{}",
            self.common_name(&function.name),
            String::from_iter(params),
            self.answer(&function.name, &declaration, &columns, examples)?
        ))
    }

    /// The lines that say what is returned, and what counts as the answer.
    fn answer(
        &self,
        name: &str,
        declaration: &Declaration,
        columns: &[Column],
        examples: &[Example],
    ) -> Result<String> {
        let answers = Vec::from_iter(examples.iter().filter_map(Example::answer));
        let can_hold = |column: &&Column| {
            let shape = |values: &[&Value]| self.code().complete(&Type::Any, values).levels();
            column.values.iter().any(|it| it.as_list().is_some())
                && (answers.is_empty()
                    || shape(&column.values) == shape(&answers)
                    || shape(&answers) == 1)
                && answers.iter().all(|it| it.as_list().is_some())
        };
        let counted = examples.iter().find_map(|example| match &example.output {
            Output::Counted(_, name) => Some(name),
            _ => None,
        });
        let holder =
            columns.iter().find(|it| Some(&it.name) == counted).or(columns.iter().find(can_hold));
        let is_silent = declaration.returns.is_none() && !declaration.gives_a_value;
        let returns = match (self.result(declaration)?, holder) {
            (_, Some(holder)) if counted.is_some() => {
                return Ok(format!("  returns: int\n  answer: {}\n", holder.name));
            }
            (Some(Type::Any), Some(holder)) if is_silent => return Ok(left_in(holder)),
            (None, Some(holder)) => return Ok(left_in(holder)),
            (None, None) => bail!(
                "{}:{}: this function returns nothing, and none of {} can hold the examples' outputs; declare what it returns",
                self.file,
                declaration.line,
                with_commas(columns.iter().map(|it| format!("`{}`", it.name)))
            ),
            (Some(ty), _) => ty,
        };
        let nodes = columns.iter().find(|it| it.ty.node().is_some());
        let shares_nodes = columns.iter().any(|it| it.role.contains("node_of"));
        let has_gaps = answers.iter().any(|it| it.items().contains(&Value::Null));
        let are_lists = !answers.is_empty() && answers.iter().all(|it| it.as_list().is_some());
        let given = nodes.and_then(|it| it.ty.node());
        let is_flat = self.code().complete(&Type::Any, &answers) == Type::array_of(Type::Int);
        let has_cycle = columns.iter().any(|it| it.role.contains("cycle_in"));
        let is_start_of_cycle = has_cycle
            && answers.iter().all(|it| it.as_int().is_some())
            && super::pattern("(?i)detect|start|begin|entr").is_match(name);
        let undeclared = match declaration.returns {
            Some(_) => None,
            None if shares_nodes && !are_lists
                || are_lists && given.is_some_and(NodeKind::is_tangled) =>
            {
                given
            }
            None if is_start_of_cycle => given,
            None if given == Some(NodeKind::Nary) => given.filter(|_| has_gaps),
            None if are_lists && given.is_some_and(NodeKind::is_walked) => given,
            None if has_gaps && given == Some(NodeKind::Multilevel) => given,
            None if has_gaps && is_flat => Some(NodeKind::Tree),
            None => self.code().returned_node(given).filter(|_| is_flat),
        };
        let returns = self.code().complete(&undeclared.map_or(returns, Type::Node), &answers);
        self.require_notation(&returns, declaration, examples)?;
        let kind = match (&returns, nodes.filter(|it| it.ty == returns)) {
            (Type::Node(kind), Some(holder))
                if kind.is_tangled() || is_a_copy(name, *kind, holder, &answers) =>
            {
                format!("  copy_of: {}\n", holder.name)
            }
            (_, Some(holder)) if has_cycle || answers.iter().any(|it| it.as_int().is_some()) => {
                format!("  node_of: {}\n", holder.name)
            }
            _ => String::new(),
        };
        Ok(format!("  returns: \"{returns}\"\n{kind}"))
    }

    /// Two kinds of node are written by their new links when they are an answer. A problem with such
    /// nodes may mean something else.
    fn require_notation(
        &self,
        returns: &Type,
        declaration: &Declaration,
        examples: &[Example],
    ) -> Result<()> {
        let is_empty =
            |example: &Example| example.answer().is_none_or(|it| *it == Value::List(Vec::new()));
        let is_known = match returns.node() {
            Some(NodeKind::Next) => examples.iter().all(|it| has_levels(it) || is_empty(it)),
            Some(NodeKind::Ring) => self.code().speaks_of_a_ring(),
            _ => true,
        };
        ensure!(
            is_known,
            "{}:{}: kata cannot tell how the website writes the `Node` that this returns; for a \
             plain binary tree, use TreeNode",
            self.file,
            declaration.line
        );
        Ok(())
    }
}

fn has_levels(example: &Example) -> bool {
    let mut items = example.answer().into_iter().flat_map(Value::items);
    items.any(|item| item.as_text() == Some(END_OF_LEVEL))
}

fn is_a_copy(function: &str, kind: NodeKind, original: &Column, answers: &[&Value]) -> bool {
    kind.is_called_node()
        && !kind.is_walked()
        && original.values == answers
        && super::pattern("(?i)clone|copy").is_match(function)
}

fn left_in(holder: &Column) -> String {
    format!("  returns: void\n  answer: {}\n", holder.name)
}

/// A name that every language can take, for the parameter `at`.
pub fn plain_name(name: Option<String>, at: usize) -> String {
    let is_plain = |name: &String| super::pattern(r"^[a-zA-Z]\w*$").is_match(name);
    name.filter(is_plain).unwrap_or(format!("arg{}", at + 1))
}
