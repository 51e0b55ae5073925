//! A program that calls the solution on one input, with no kata around it, for a debugger.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::build_folder::BuildFolder;
use super::{Builder, Recipe, backend};
use crate::model::files::shown;
use crate::model::{Signature, Value};
use crate::process::Cancel;
use crate::syntax::Source;

pub struct Standalone {
    pub recipe: Recipe,
    /// The command that opens it in a debugger, from the current folder.
    pub debugger: Vec<String>,
}

/// A call to be written out as source.
pub struct Call<'a> {
    pub signature: &'a Signature,
    pub input: &'a [Value],
    /// Where the program will be, as the user named it.
    pub folder: &'a str,
}

impl Call<'_> {
    /// One line for each argument, from its name, its type and its value.
    pub fn variables(
        &self,
        declare: impl Fn(&str, &crate::model::Type, &Value) -> String,
    ) -> String {
        let params = self.signature.params.iter().zip(self.input);
        params.map(|(param, value)| declare(&param.name, &param.ty, value) + "\n").collect()
    }

    pub fn arguments(&self) -> String {
        super::each_param(self.signature, |_, name, _| name.to_owned())
    }

    /// The statements that make `call`, and `print` the answer.
    pub fn and_print(&self, call: &str, end: &str, print: impl Fn(&str) -> String) -> String {
        match self.signature.answer_in {
            Some(at) => format!("{call}{end}\n{}{end}\n", print(&self.signature.params[at].name)),
            None => format!("{}{end}\n", print(call)),
        }
    }
}

/// The items of a list, each written by `literal`, with commas between.
pub fn joined(value: &Value, literal: impl Fn(&Value) -> String) -> String {
    value.as_list().unwrap_or_default().iter().map(literal).collect::<Vec<_>>().join(", ")
}

/// The first of `debuggers` that is installed, or else the first.
pub fn installed(debuggers: &[&'static str]) -> String {
    debuggers.iter().find(|name| which::which(name).is_ok()).unwrap_or(&debuggers[0]).to_string()
}

impl Builder {
    /// Builds the program in `folder`, and gives the debugger's command.
    pub fn stand_alone(
        &self,
        source: &Source,
        (signature, input): (&Signature, &[Value]),
        folder: &Path,
        cancel: &Cancel,
    ) -> Result<Vec<String>> {
        let is_empty =
            folder.read_dir().map_or(!folder.exists(), |mut files| files.next().is_none());
        ensure!(
            is_empty,
            "{} is not empty, and was left as it is; name a new folder",
            shown(folder)
        );
        let language = source.language;
        let (backend, toolchain) = (backend(language), self.toolchain(language, false, cancel)?);
        let named = Path::new(".").join(folder);
        let call = Call { signature, input, folder: &named.to_string_lossy() };
        let Standalone { recipe, debugger } = backend.standalone(source, &call, &toolchain);
        if let Err(failed) =
            (BuildFolder { folder: &std::path::absolute(folder)?, sandbox: None, cancel })
                .follow(&recipe)?
        {
            bail!("the program in {} does not build:\n{}", shown(folder), failed.output);
        }
        Ok(debugger)
    }
}
