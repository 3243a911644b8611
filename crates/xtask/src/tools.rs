//! Installs missing tools, each in its own directory under `.tools/`. A tool on PATH is used as it is.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};

use crate::shell::Shell;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The npm packages, the wasm target, wasm-bindgen and Trunk: all that a quick build needs.
pub fn install_build_tools(shell: &mut Shell) -> Result<()> {
    install_npm_packages(shell)?;
    install_wasm_target(shell)?;
    install_wasm_bindgen(shell)?;
    let cargo = "cargo install trunk --version 0.21.14 --locked --debug --root .tools/trunk";
    install_locally(
        shell,
        "Trunk",
        ".tools/trunk/bin",
        is_on_path("trunk"),
        &[&conda_command("trunk", "trunk=0.21.14"), cargo],
    )
}

/// wasm-opt.
pub fn install_release_tools(shell: &mut Shell) -> Result<()> {
    shell.prepend_path(".tools/binaryen-js/node_modules/.bin")?;
    let npm = "npm install --prefix .tools/binaryen-js binaryen@121.0.0";
    install_locally(
        shell,
        "wasm-opt",
        ".tools/binaryen/bin",
        is_on_path("wasm-opt"),
        &[&conda_command("binaryen", "binaryen"), npm],
    )
}

/// The linters and the browsers. The tests find the browsers in the environment variables CHROMIUM and FIREFOX.
pub fn install_test_tools(shell: &mut Shell) -> Result<()> {
    let has_linters =
        |shell: &Shell| ["fmt", "clippy"].iter().all(|tool| shell.read_output(&["cargo", tool, "--version"]).is_some());
    install(shell, "rustfmt and clippy", has_linters, &["rustup component add rustfmt clippy"])?;

    let playwright = "npx playwright install --no-shell chromium";
    install(shell, "Chromium", |shell| find_chromium(shell).is_some(), &[&apt_command(shell, "chromium"), playwright])?;
    shell.set_env("CHROMIUM", find_chromium(shell).context("Chromium was not found after its installation")?);

    shell.prepend_path(".tools/firefox/bin")?;
    let commands = [&conda_command("firefox", "firefox"), &apt_command(shell, "firefox-esr"), PUPPETEER_FIREFOX];
    install(shell, "Firefox", |shell| find_firefox(shell).is_some(), &commands)?;
    shell.set_env("FIREFOX", find_firefox(shell).context("Firefox was not found after its installation")?);
    Ok(())
}

const PUPPETEER_FIREFOX: &str = "npx browsers install firefox@stable --path .tools/browsers";

fn find_chromium(shell: &Shell) -> Option<String> {
    shell.read_output(&["node", "tests/browsers.js", "chromium"])
}

fn find_firefox(shell: &Shell) -> Option<String> {
    shell.read_output(&["node", "tests/browsers.js", "firefox"])
}

fn install_npm_packages(shell: &Shell) -> Result<()> {
    if shell.find_program("node").is_none() {
        bail!("Node.js 20 or later is needed, and is not on PATH. Get it from https://nodejs.org");
    }
    shell.run(&["node", "crates/xtask/pack/install.js"]).context("could not install the npm packages")
}

fn install_wasm_target(shell: &mut Shell) -> Result<()> {
    let is_installed = |shell: &Shell| {
        shell
            .read_output(&["rustc", "--print", "target-libdir", "--target", WASM_TARGET])
            .is_some_and(|dir| Path::new(&dir).is_dir())
    };
    let toolchain = conda_command("rust", &format!("rust=1.96.0 rust-std-{WASM_TARGET}=1.96.0"));
    install_locally(
        shell,
        "Rust's wasm target",
        ".tools/rust/bin",
        is_installed,
        &[&format!("rustup target add {WASM_TARGET}"), &toolchain],
    )
}

/// The program must be of exactly the crate's version.
fn install_wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let entry = lock.lines().skip_while(|line| *line != r#"name = "wasm-bindgen""#).nth(1);
    let version = entry.and_then(|line| line.split('"').nth(1)).context("Cargo.lock lacks wasm-bindgen")?;
    let is_installed = |shell: &Shell| {
        shell.read_output(&["wasm-bindgen", "--version"]).is_some_and(|text| text.split(' ').nth(1) == Some(version))
    };
    // Unoptimised, it installs in a fifth of the time and runs fast enough.
    let cargo = format!(
        "cargo install wasm-bindgen-cli --version {version} --locked --debug --no-default-features \
         --bin wasm-bindgen --root .tools/wasm-bindgen"
    );
    install_locally(shell, &format!("wasm-bindgen {version}"), ".tools/wasm-bindgen/bin", is_installed, &[&cargo])
}

fn is_on_path(program: &str) -> impl Fn(&Shell) -> bool {
    move |shell| shell.find_program(program).is_some()
}

fn conda_command(directory: &str, packages: &str) -> String {
    format!("micromamba create --yes --quiet --prefix ./.tools/{directory} --channel conda-forge {packages}")
}

/// The command that installs a Debian package, or an empty string for a user other than root.
fn apt_command(shell: &Shell, package: &str) -> String {
    let is_root = env::consts::OS == "linux" && shell.read_output(&["id", "-u"]).as_deref() == Some("0");
    if is_root { format!("apt-get update -qq && apt-get install -qq --yes {package}") } else { String::new() }
}

/// Installs a tool into `directory`, unless PATH already has it.
fn install_locally(
    shell: &mut Shell,
    name: &str,
    directory: &str,
    is_installed: impl Fn(&Shell) -> bool,
    commands: &[&str],
) -> Result<()> {
    if is_installed(shell) {
        return Ok(());
    }
    shell.prepend_path(directory)?;
    install(shell, name, is_installed, commands)
}

/// Runs each of `commands` whose program is on PATH, until `is_installed` returns true.
fn install(shell: &Shell, name: &str, is_installed: impl Fn(&Shell) -> bool, commands: &[&str]) -> Result<()> {
    if is_installed(shell) {
        return Ok(());
    }
    let commands: Vec<&str> = commands.iter().copied().filter(|command| !command.is_empty()).collect();
    for command in commands
        .iter()
        .filter(|command| command.split(' ').next().and_then(|program| shell.find_program(program)).is_some())
    {
        eprintln!("Installing {name}: {command}");
        match run_command_line(shell, command) {
            Ok(()) if is_installed(shell) => return Ok(()),
            Ok(()) => eprintln!("The command succeeded, but {name} is still missing."),
            Err(error) => eprintln!("{error:#}"),
        }
    }
    bail!("could not install {name}. Install it with:\n    {}", commands.join("\nor:\n    "))
}

/// Runs commands joined by `&&`. Arguments are split at whitespace, with no quoting.
fn run_command_line(shell: &Shell, line: &str) -> Result<()> {
    line.split("&&").try_for_each(|command| shell.run(&command.split_whitespace().collect::<Vec<_>>()))
}
