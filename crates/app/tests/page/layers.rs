//! The crate's modules form layers with no cycle.

use std::fs;
use std::path::{Path, PathBuf};

fn list_files(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { list_files(&path) } else { vec![path] }).collect()
}

#[test]
fn a_layer_uses_only_those_declared_after_it() {
    let layers: Vec<&str> = include_str!("../../src/lib.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(layers.len() > 1);
    for (index, layer) in layers.iter().enumerate() {
        for path in list_files(&Path::new("src").join(layer)) {
            for usage in fs::read_to_string(&path).unwrap().split("crate::").skip(1) {
                let name = usage.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                assert!(layers[index..].contains(&name), "{} uses crate::{name}", path.display());
            }
        }
    }
}
