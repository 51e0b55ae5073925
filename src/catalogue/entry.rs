//! The little that finding a problem needs to know about it.

use crate::model::plan::Plan;
use crate::problem::Problem;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry<Text = String> {
    pub id: Text,
    pub title: Text,
    pub leetcode: Option<u32>,
    pub slug: Option<Text>,
    /// The name that a file must define: that of a function, or of a class.
    pub function: Text,
    /// Other names for it, and other slugs, with spaces between.
    pub aliases: Text,
    pub other_slugs: Text,
    pub parameters: usize,
    pub is_class: bool,
    /// Older files may spell the function as it is written here, in any language.
    pub has_older_form: bool,
}

impl Entry {
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.split_whitespace()
    }

    /// Its own, and then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&*self.function].into_iter().chain(self.aliases())
    }
}

impl From<&Problem> for Entry {
    fn from(Problem { id, title, leetcode, slug, signature, aliases, .. }: &Problem) -> Self {
        let plan = &signature.plan;
        // A codec is found by its first method, whatever its class is called.
        let is_codec = matches!(plan, Plan::Class(class) if class.is_codec);
        Self {
            id: id.clone(),
            title: title.clone(),
            leetcode: *leetcode,
            slug: slug.clone(),
            function: plan.entry_point().name.clone(),
            aliases: if is_codec { String::new() } else { signature.aliases.join(" ") },
            other_slugs: aliases.slugs.join(" "),
            parameters: plan.entry_point().params.len(),
            is_class: plan.called_class().is_some(),
            has_older_form: plan.may_be_unsigned(),
        }
    }
}

impl From<&Entry<&str>> for Entry {
    fn from(entry: &Entry<&str>) -> Self {
        Self {
            id: entry.id.into(),
            title: entry.title.into(),
            leetcode: entry.leetcode,
            slug: entry.slug.map(Into::into),
            function: entry.function.into(),
            aliases: entry.aliases.into(),
            other_slugs: entry.other_slugs.into(),
            parameters: entry.parameters,
            is_class: entry.is_class,
            has_older_form: entry.has_older_form,
        }
    }
}
