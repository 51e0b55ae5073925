//! A program that calls the solution on one input, with no kata around it, for a debugger.

use anyhow::{Result, bail, ensure};

use super::backend::Standalone;
use super::build_folder::BuildFolder;
use super::{Builder, Built, Mode, SOLUTION, Script, backend};
use crate::model::files::shown;
use crate::model::text::grouped;
use crate::model::{Contract, count_nodes};
use crate::process::Cancel;
use crate::syntax::Source;

/// Each is a statement or more. A Java method holds 64 KB, and other compilers grow slow.
const MAX_NODES_AND_CALLS: usize = 1500;

impl Builder {
    /// Builds the program in the script's folder, and gives the debugger's command.
    pub fn stand_alone(
        &self,
        source: &Source,
        contract: &Contract,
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
            !backend(language).is_compiled()
                || nodes.sum::<usize>() + signature.calls(input).len() <= MAX_NODES_AND_CALLS,
            "this input has over {} nodes or calls, too many to write out in {}; choose a smaller \
             one with --case or --input",
            grouped(MAX_NODES_AND_CALLS),
            language.title()
        );
        // An ordinary build finds the toolchain that can do this file.
        let program = match self.build(source, contract, Mode::Optimised, cancel)? {
            Built::Program(program) => program,
            Built::Rejected(complaint) => bail!(
                "the program in {} does not build:\n{}",
                shown(folder),
                complaint.text.replace(SOLUTION, "solution")
            ),
        };
        let script = Script { signature: &program.contract.signature, ..script };
        let context = program.driver.context(&program.contract);
        let Standalone { recipe, debugger } =
            backend(language).standalone(source, &script, &context);
        let build = BuildFolder {
            folder: &std::path::absolute(folder)?,
            sandbox: None,
            warm: None,
            cancel,
        };
        if let Err(failed) = build.follow(&recipe)? {
            bail!("the program in {} does not build:\n{}", shown(folder), failed.output);
        }
        Ok(debugger)
    }
}
