use super::toolchain::COMPILER;
use super::types::TypeScript;
use crate::language::Complaint;
use crate::language::backend::Needs;
use crate::language::javascript::{JavaScript, library_of, modules_folder};
use crate::language::libraries::{Bundle, Lacking};
use crate::language::toolchain::Toolchain;
use crate::syntax::Source;

impl Needs for TypeScript {
    fn cores(&self) -> u32 {
        JavaScript.cores()
    }

    fn bundle(&self, toolchain: &Toolchain) -> Option<Bundle> {
        JavaScript.bundle(toolchain)
    }

    fn lacking_to_build(
        &self,
        source: &Source,
        complaint: &Complaint,
        toolchain: &Toolchain,
    ) -> Option<Lacking> {
        if toolchain.fact(COMPILER).is_empty() {
            let is_beyond_node = complaint.text.contains("not supported in strip-only mode");
            return is_beyond_node.then(|| Lacking::library("TypeScript's compiler"));
        }
        let unknown = complaint.text.split("Cannot find name '").skip(1);
        let unknown = unknown.filter_map(|rest| library_of(rest.split('\'').next()?));
        // An import that is not found has no types, so using it as one is an error.
        let imported = source.text.split(['"', '\'']).filter(|it| it.starts_with('@'));
        let imported = imported.filter(|_| {
            complaint.text.contains("error TS2709") || complaint.text.contains("error TS2347")
        });
        let library = unknown.chain(imported.filter_map(library_of)).next()?;
        modules_folder().is_none().then(|| Lacking::library(library))
    }

    fn lacking_to_run(&self, error: &str, source: &str, toolchain: &Toolchain) -> Option<Lacking> {
        JavaScript.lacking_to_run(error, source, toolchain)
    }
}
