//! A program that calls the solution on one input, with no kata around it, for a debugger.

use anyhow::{Result, bail, ensure};

use super::backend::Standalone;
use super::build_folder::BuildFolder;
use super::{Builder, Script, backend};
use crate::model::files::shown;
use crate::model::text::grouped;
use crate::model::{Language, count_nodes};
use crate::process::Cancel;
use crate::syntax::Source;

/// Each is a statement or more. A Java method holds 64 KB, and other compilers grow slow.
const MAX_NODES_AND_CALLS: usize = 1500;

impl Builder {
    /// Builds the program in the script's folder, and gives the debugger's command.
    pub fn stand_alone(
        &self,
        source: &Source,
        script: Script,
        cancel: &Cancel,
    ) -> Result<Vec<String>> {
        let Script { signature, input, folder } = script;
        let is_empty =
            folder.read_dir().map_or(!folder.exists(), |mut files| files.next().is_none());
        ensure!(
            is_empty,
            "{} is not empty, and was left as it is; name a new folder",
            shown(folder)
        );
        let language = source.language;
        let nodes =
            signature.fields.iter().zip(input).map(|(it, value)| count_nodes(value, &it.ty));
        ensure!(
            matches!(language, Language::Python | Language::JavaScript)
                || nodes.sum::<usize>() + signature.calls(input).len() <= MAX_NODES_AND_CALLS,
            "this input has over {} nodes or calls, too many to write out in {}; choose a smaller \
             one with --case or --input",
            grouped(MAX_NODES_AND_CALLS),
            language.title()
        );
        let toolchain = self.toolchain(language, false, cancel)?;
        let Standalone { recipe, debugger } =
            backend(language).standalone(source, &script, &toolchain);
        let build = BuildFolder { folder: &std::path::absolute(folder)?, sandbox: None, cancel };
        if let Err(failed) = build.follow(&recipe)? {
            bail!("the program in {} does not build:\n{}", shown(folder), failed.output);
        }
        Ok(debugger)
    }
}
