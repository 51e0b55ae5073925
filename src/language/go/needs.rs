use super::types::Go;
use super::{gods, packages};
use crate::language::Complaint;
use crate::language::backend::Needs;
use crate::language::libraries::Lacking;
use crate::language::toolchain::Toolchain;
use crate::syntax::Source;

impl Needs for Go {
    fn cores(&self) -> u32 {
        4
    }

    fn lacking_to_build(
        &self,
        source: &Source,
        _: &Complaint,
        toolchain: &Toolchain,
    ) -> Option<Lacking> {
        let paths = packages::all(source, toolchain);
        let absent = paths.iter().filter(|path| gods::locate(path, toolchain).is_none());
        let (module, package) = absent.filter_map(|path| gods::split(path)).next()?;
        let version = if module == gods::MODULES[0] { "v1.18.1" } else { "v2.0.0-alpha" };
        Some(Lacking(format!(
            "this file needs {package} from gods, which the website has.\n\
             Fetch it with:\n\n  go mod download {module}@{version}"
        )))
    }
}
