//! A pack's topics, and finding one by what a user types.

use anyhow::{Result, bail};

use crate::model::text::{letters_of, one_line, with_commas};
use crate::problem::Topic;

/// In learning order.
#[derive(Default)]
pub struct Topics(pub(super) Vec<Topic>);

impl Topics {
    pub fn place(&self, id: &str) -> Option<usize> {
        self.0.iter().position(|topic| topic.id == id)
    }

    pub fn title<'a>(&'a self, id: &'a str) -> &'a str {
        self.place(id).map_or(id, |at| &self.0[at].title)
    }

    /// By its id or its title, or else by the start or any part of one.
    pub fn find(&self, name: &str) -> Result<&Topic> {
        let typed = letters_of(name);
        let fits: [fn(&str, &str) -> bool; 3] = [
            |own, typed| own == typed,
            |own, typed| own.starts_with(typed),
            |own, typed| own.contains(typed),
        ];
        let matching = |fits: fn(&str, &str) -> bool| {
            let is_it =
                |it: &&Topic| [&it.id, &it.title].iter().any(|own| fits(&letters_of(own), &typed));
            Vec::from_iter(self.0.iter().filter(is_it))
        };
        let ids = |topics: &[&Topic]| one_line(&with_commas(topics.iter().map(|it| &it.id)));
        let name = one_line(name);
        match fits.map(matching).iter().find(|found| !found.is_empty()).map(Vec::as_slice) {
            Some([only]) => Ok(only),
            Some(several) => bail!("`{name}` fits several topics; choose from {}", ids(several)),
            None if self.0.is_empty() => {
                bail!("this pack has no topics; they go in problems/topics.yaml")
            }
            None => {
                bail!("there is no topic `{name}`; choose from {}", ids(&Vec::from_iter(&self.0)))
            }
        }
    }
}
