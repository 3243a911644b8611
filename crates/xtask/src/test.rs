//! Runs every check, the fastest first.

use std::fs;

use anyhow::{Result, ensure};

use crate::{
    build::{Profile, build},
    shell::Shell,
    tools::{self, WASM_TARGET},
};

pub fn run_tests(shell: &mut Shell) -> Result<()> {
    tools::install_build_tools(shell)?;
    tools::install_release_tools(shell)?;
    tools::install_test_tools(shell)?;

    run_check(shell, &["cargo", "fmt", "--all", "--check"])?;
    run_check(shell, &["npx", "eslint", "--max-warnings=0", "."])?;
    run_check(shell, &["cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-Dwarnings"])?;
    run_check(
        shell,
        &["cargo", "clippy", "--locked", "--package", "castnet-web", "--target", WASM_TARGET, "--", "-Dwarnings"],
    )?;
    run_check(shell, &["cargo", "test", "--locked", "--workspace", "--exclude", "xtask"])?;
    // The type check reads the declarations that the build generates.
    build(shell, Profile::Release)?;
    run_check(shell, &["npx", "tsc"])?;
    run_node_tests(shell, "tests/api")?;
    run_check(shell, &["npx", "playwright", "test"])?;
    run_node_tests(shell, "tests/cross-browser")
}

fn run_check(shell: &Shell, args: &[&str]) -> Result<()> {
    println!("\n$ {}", args.join(" "));
    shell.run(args)
}

/// Names the files, because Node 20 takes a directory but no pattern, and Node 22 a pattern but no directory.
fn run_node_tests(shell: &Shell, directory: &str) -> Result<()> {
    let names = fs::read_dir(directory).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut files: Vec<String> = names.map(|name| format!("{directory}/{}", name.display())).collect();
    files.retain(|file| file.ends_with(".test.js"));
    files.sort();
    ensure!(!files.is_empty(), "{directory} has no *.test.js file");
    let mut args = vec!["node", "--test", "--test-reporter=spec"];
    args.extend(files.iter().map(String::as_str));
    run_check(shell, &args)
}
