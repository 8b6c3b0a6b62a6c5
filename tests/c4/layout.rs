//! The source's imports, held to the layout in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may import only those before it.
const LAYERS: &str = "rules words engine commentary picture model store config runtime lobby \
    services discord::http discord::jobs discord::render discord::interaction discord::boards \
    discord::features discord::gateway sandbox terminal cli";

type ModulePath = Vec<String>;

/// Every module with the absolute paths that it imports. Unit tests are left out.
struct Source(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        source
    }

    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let child = [module, &[name.to_owned()]].concat();
            if path.is_dir() {
                self.add_folder(&path, &child);
            } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
                let module = if name == "mod" { module } else { &child };
                self.0
                    .insert(module.to_vec(), imports(module, &fs::read_to_string(&path).unwrap()));
            }
        }
    }

    /// The module that defines what a path names, past any re-exports.
    fn owner(&self, path: &[String]) -> ModulePath {
        let depth = (0..=path.len()).rev().find(|&n| self.0.contains_key(&path[..n])).unwrap_or(0);
        let (module, rest) = path.split_at(depth);
        let mut imports = self.0.get(module).into_iter().flatten();
        match imports.find(|it| *it != path && it.last() == rest.first()) {
            Some(reexported) if !self.owner(reexported).is_empty() => self.owner(reexported),
            _ => module.to_vec(),
        }
    }

    fn edges(&self) -> impl Iterator<Item = (&ModulePath, ModulePath)> {
        let all = self.0.iter().flat_map(|(from, paths)| paths.iter().map(move |to| (from, to)));
        all.map(|(from, to)| (from, self.owner(to))).filter(|(_, to)| !to.is_empty())
    }
}

fn imports(module: &[String], text: &str) -> Vec<ModulePath> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<&str> = code.lines().map(|line| line.split("//").next().unwrap()).collect();
    // Every other piece between quotes is a string.
    let code: String =
        code.join(" ").replace("\\\"", "").replace("'\"'", "").split('"').step_by(2).collect();
    let trees = code.split(" use ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let written_out = code.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    let written_out =
        written_out.filter(|it| it.starts_with("crate::") || it.starts_with("super::"));
    trees.chain(written_out).flat_map(flatten).map(|path| absolute(module, &path)).collect()
}

/// Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`.
fn flatten(tree: &str) -> Vec<String> {
    let mut prefixes = vec![String::new()];
    let mut paths = Vec::new();
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let name = piece.trim_end_matches(['{', '}', ',']).split_whitespace().next();
        let path = name.map(|name| format!("{}{name}", prefixes.last().unwrap()));
        match piece.chars().last() {
            Some('{') => prefixes.extend(path),
            Some('}') => paths.extend(prefixes.pop().and(path)),
            _ => paths.extend(path),
        }
    }
    paths
}

fn absolute(module: &[String], path: &str) -> ModulePath {
    let mut absolute = module.to_vec();
    for segment in path.split("::") {
        match segment {
            "crate" => absolute.clear(),
            "super" => drop(absolute.pop()),
            "self" | "" => {}
            name => absolute.push(name.to_owned()),
        }
    }
    absolute
}

fn layer(module: &[String]) -> Option<usize> {
    let name = format!("{}::", module.join("::"));
    LAYERS.split_whitespace().position(|layer| name.starts_with(&format!("{layer}::")))
}

/// The pairs of siblings, files or folders, that are on a cycle or lead both to and from one.
fn sibling_cycles(source: &Source) -> BTreeSet<(String, String)> {
    let mut edges: BTreeSet<(String, String)> = source
        .edges()
        .filter_map(|(from, to)| {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            Some((from.get(..=shared)?.join("::"), to.get(..=shared)?.join("::")))
        })
        .collect();
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|it| it.0 == *to) && before.iter().any(|it| it.1 == *from)
        });
        if edges == before {
            return edges;
        }
    }
}

#[test]
fn each_layer_imports_only_those_before_it() {
    let source = Source::read();
    for module in source.0.keys().filter(|it| layer(it).is_none()) {
        assert!(
            ["lib", "main", "discord"].contains(&&*module.join("::")),
            "{module:?} has no layer"
        );
    }
    for (from, to) in source.edges().filter(|(from, _)| layer(from).is_some()) {
        assert!(layer(from) >= layer(&to), "{from:?} imports {to:?}");
        assert!(from[0] != "sandbox" || to[0] == "sandbox", "{from:?} imports {to:?}");
    }
}

#[test]
fn siblings_import_each_other_in_no_cycle_outside_the_solver() {
    let mut cycles = sibling_cycles(&Source::read());
    cycles.retain(|(from, _)| !from.starts_with("engine::solver::"));
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn a_cycle_is_found_through_a_reexport() {
    let files =
        [("a", " pub use x::X;"), ("a::x", " use super::{y::Y};"), ("a::y", " use super::X;")];
    let source = Source(BTreeMap::from(files.map(|(name, text)| {
        let module = absolute(&[], name);
        (module.clone(), imports(&module, text))
    })));
    assert_eq!(sibling_cycles(&source).len(), 2);
}

#[test]
fn views_take_none_of_the_stores_types() {
    let is_view = |module: &[String]| module.iter().any(|it| it == "views" || it == "render");
    for (from, to) in Source::read().edges() {
        assert!(!is_view(from) || to[0] != "store", "{from:?} imports {to:?}");
    }
}
