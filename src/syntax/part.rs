//! A node of a syntax tree, in terms that all the grammars share.

use std::ops::Range;

use super::Source;
use super::outline::{Outline, Row, Shape};

#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub source: &'a Source,
    rows: &'a [Row],
    /// Its row in the outline.
    pub at: usize,
}

pub(super) struct Call<'a> {
    /// What stands before the dot, if anything does.
    pub receiver: Option<Part<'a>>,
    pub name: Part<'a>,
    pub arguments: Vec<Part<'a>>,
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl<'a> Part<'a> {
    pub fn root(outline: &'a Outline) -> Self {
        Self { source: outline.source, rows: &outline.rows, at: 0 }
    }

    fn with(self, at: usize) -> Self {
        Self { at, ..self }
    }

    fn row(self) -> &'a Row {
        &self.rows[self.at]
    }

    pub fn kind(self) -> &'static str {
        self.row().kind
    }

    /// `kinds` has spaces between them.
    pub fn is(self, kinds: &str) -> bool {
        let kind = self.kind();
        !self.is_token() && kinds.contains(kind) && kinds.split(' ').any(|it| it == kind)
    }

    /// An operator, a keyword or a bracket.
    pub fn is_token(self) -> bool {
        self.row().shape == Shape::Token
    }

    pub fn text(self) -> &'a str {
        self.source.slice(self.span())
    }

    pub fn span(self) -> Range<usize> {
        self.row().span.clone()
    }

    pub fn start(self) -> usize {
        self.row().span.start
    }

    pub fn end(self) -> usize {
        self.row().span.end
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        self.with(self.row().parent)
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |it| (it.at > 0).then(|| it.parent())).skip(1)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.pieces().into_iter().find(|it| it.role() == name)
    }

    /// The name of the field that it is in its parent.
    pub fn role(self) -> &'static str {
        self.row().role
    }

    /// Its children.
    pub fn pieces(self) -> Vec<Self> {
        self.row().children.iter().map(|&at| self.with(at)).collect()
    }

    /// The same without tokens.
    pub fn items(self) -> Vec<Self> {
        self.pieces().into_iter().filter(|it| !it.is_token()).collect()
    }

    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.at + 1..self.row().end).map(move |at| self.with(at))
    }

    /// What brackets hold, or Go's list of one.
    pub fn bare(mut self) -> Self {
        while let [only] = self.items()[..]
            && self.is("parenthesized_expression condition_clause expression_list")
        {
            self = only;
        }
        self
    }

    fn three_pieces(self, shape: Shape) -> Option<[Self; 3]> {
        (self.row().shape == shape).then(|| self.pieces().try_into().ok())?
    }

    /// The left side, the operator and the right side.
    pub fn binary(self) -> Option<[Self; 3]> {
        self.three_pieces(Shape::Binary)
    }

    /// The target, the operator and the value.
    pub fn assignment(self) -> Option<[Self; 3]> {
        let inner =
            if self.kind() == "expression_statement" { *self.items().first()? } else { self };
        inner.three_pieces(Shape::Assignment).map(|pieces| pieces.map(Self::bare))
    }

    /// The object, and the name after the dot.
    pub fn member(self) -> Option<(Self, Self)> {
        self.three_pieces(Shape::Member).map(|[object, _, name]| (object, name))
    }

    /// The collection, and the index.
    pub fn indexing(self) -> Option<(Self, Self)> {
        let [collection, index] =
            (self.row().shape == Shape::Indexing).then(|| self.items().try_into().ok())??;
        let is_wrapped = index.is("subscript_argument_list");
        Some((collection, if is_wrapped { *index.items().first()? } else { index }))
    }

    pub fn call(self) -> Option<Call<'a>> {
        let list = (self.row().shape == Shape::Call).then(|| self.field("arguments"))??;
        let (receiver, name) = match self.field("function") {
            Some(function) => {
                function.member().map_or((None, function), |(it, name)| (Some(it), name))
            }
            None => (self.field("object"), self.field("name")?),
        };
        let arguments = if list.is("generator_expression") { vec![list] } else { list.items() };
        Some(Call { receiver, name, arguments })
    }

    /// The call that is the whole of this statement.
    pub fn called(self) -> Option<Call<'a>> {
        self.is("expression_statement").then(|| self.items().first()?.call())?
    }

    pub fn is_name(self) -> bool {
        self.kind() == "identifier"
    }

    pub fn is_number(self) -> bool {
        self.row().shape == Shape::Number
    }

    pub fn is_string(self) -> bool {
        self.row().shape == Shape::Text
    }

    pub fn is_conditional(self) -> bool {
        self.is("conditional_expression ternary_expression")
    }

    pub fn is_function(self) -> bool {
        self.row().shape == Shape::Function
    }

    pub fn is_loop(self) -> bool {
        self.row().shape == Shape::Loop
    }

    pub fn is_if(self) -> bool {
        self.is("if_statement if_expression")
    }

    pub fn is_block(self) -> bool {
        self.row().shape == Shape::Block
    }

    /// Those of a block.
    pub fn statements(self) -> Vec<Self> {
        match self.items() {
            _ if !self.is_block() => Vec::new(),
            items if items.len() == 1 && items[0].is("statement_list") => items[0].items(),
            items => items,
        }
    }

    /// Rust wraps `if`, loops and `return` in a statement of their own.
    pub fn unwrapped(self) -> Self {
        let is_wrapper = self.dialect().grammar.wraps_statements && self.is("expression_statement");
        self.items().first().copied().filter(|_| is_wrapper).unwrap_or(self)
    }

    /// The block of a loop, or the first one of an `if`.
    pub fn body(self) -> Option<Self> {
        let inner = self.unwrapped();
        inner.field("body").or(inner.field("consequence")).filter(|body| body.is_block())
    }

    pub fn function(self) -> Option<Self> {
        self.row().function.map(|at| self.with(at))
    }

    pub fn is_in_a_loop(self) -> bool {
        self.ancestors().take_while(|it| !it.is_function()).any(Self::is_loop)
    }

    /// The text of its line that stands before it.
    fn lead(self) -> &'a str {
        self.source.slice(0..self.start()).rsplit('\n').next().unwrap_or_default()
    }

    pub fn starts_its_line(self) -> bool {
        self.lead().trim().is_empty()
    }

    /// That of its first line.
    pub fn indent(self) -> &'a str {
        let lead = self.lead();
        &lead[..lead.len() - lead.trim_start().len()]
    }
}
