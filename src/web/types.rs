//! Writes the page's types from those of the calls. `WRITE_TYPES=1 cargo test --lib web::types` renews them.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::calls::{self, Cost, Handler, Table};
use crate::app::{Error, Event};

const FILE: &str = "src/web/client/src/types.ts";

struct Types {
    config: Config,
    /// By name, each with the Rust type that it is for.
    declared: BTreeMap<String, (&'static str, String)>,
    calls: String,
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let (name, rust) = (T::ident(&self.config), std::any::type_name::<T>());
        let declaration = T::docs().unwrap_or_default() + "export " + &T::decl(&self.config);
        match self.declared.insert(name.clone(), (rust, declaration)) {
            Some((other, _)) => {
                assert_eq!(other, rust, "both are called {name}; rename one with `ts(rename)`")
            }
            None => T::visit_dependencies(self),
        }
    }
}

impl Table for Types {
    fn add<Asked: TS + 'static, Given: TS + 'static>(
        &mut self,
        name: &str,
        _: Cost,
        _: Handler<Asked, Given>,
    ) {
        self.visit::<Asked>();
        self.visit::<Given>();
        let (asked, given) = (Asked::name(&self.config), Given::name(&self.config));
        self.calls += &format!("  {name}: [{asked}, {given}];\n");
    }
}

#[test]
fn the_pages_types_are_those_of_the_calls() {
    let config = Config::new().with_large_int("number");
    let mut types = Types { config, declared: BTreeMap::new(), calls: String::new() };
    calls::all(&mut types);
    types.visit::<Event>();
    types.visit::<Error>();
    let declared = String::from_iter(types.declared.into_values().map(|(_, text)| text + "\n\n"));
    let text = format!(
        "// Written by src/web/types.rs. Do not edit.\n\n{declared}export interface Calls {{\n{}}}\n",
        types.calls
    );
    let text = String::from_iter(text.lines().map(|line| format!("{}\n", line.trim_end())));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE);
    if std::env::var_os("WRITE_TYPES").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "{FILE} is out of date; run this with WRITE_TYPES=1"
    );
}
