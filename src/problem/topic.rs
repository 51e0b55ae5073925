//! `topics.yaml`: the groups that a pack's problems are learnt in.

use std::marker::PhantomData;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::yaml;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a topic with id, title and about")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Topic {
    pub id: String,
    pub title: String,
    /// In Markdown: how to recognise it, the idea, and the usual traps.
    #[serde(default)]
    pub about: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a first line `topics:` with the list of topics under it")]
struct TopicFile {
    topics: Vec<Topic>,
}

pub fn parse_topics(file: &str, text: &str) -> Result<Vec<Topic>> {
    Ok(yaml::load(file, text, PhantomData::<TopicFile>)?.topics)
}
