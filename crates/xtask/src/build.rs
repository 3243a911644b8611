//! Builds the site with Trunk and the API's bindings with wasm-bindgen, then has `pack/pack.js` write `dist/`.

use std::{env, fs, path::PathBuf, thread};

use anyhow::{Context, Result};

use crate::{
    shell::Shell,
    tools::{self, WASM_TARGET},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    Quick,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Quick => "quick",
        }
    }
}

pub fn build(shell: &mut Shell, profile: Profile) -> Result<()> {
    let shell = &prepare_wasm_shell(shell, profile)?;
    // One invocation compiles the three modules in parallel. Trunk then finds its two up to date.
    shell.run(&[
        "cargo",
        "build",
        "-p",
        "castnet-web",
        "--bins",
        "--target",
        WASM_TARGET,
        "--profile",
        profile.name(),
    ])?;

    let api_directory = format!("target/web/{}/api", profile.name());
    thread::scope(|scope| {
        let api = scope.spawn(|| {
            ["api", "reader"].iter().try_for_each(|bin| generate_bindings(shell, profile, bin, &api_directory))
        });
        let site = shell.run(&["trunk", "build", "--quiet", &format!("--release={}", profile == Profile::Release)]);
        site.and(api.join().expect("generate_bindings does not panic"))
    })?;
    shell.run(&["node", "crates/xtask/pack/pack.js", profile.name(), &api_directory])
}

/// Runs Trunk with the tools and compiler flags of [`build`], so that the two share compiled artifacts.
pub fn run_trunk(shell: &mut Shell, args: &[&str]) -> Result<()> {
    let profile = if args.contains(&"--release") { Profile::Release } else { Profile::Quick };
    prepare_wasm_shell(shell, profile)?.run(&[&["trunk"], args].concat())
}

/// Installs the tools for `profile`, and returns a shell whose compiler flags keep local paths out of panic messages.
fn prepare_wasm_shell(shell: &mut Shell, profile: Profile) -> Result<Shell> {
    tools::install_build_tools(shell)?;
    if profile == Profile::Release {
        tools::install_release_tools(shell)?;
    }
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.context("neither CARGO_HOME nor HOME is set")?.join("registry").join("src");
    let sysroot = shell.read_output(&["rustc", "--print", "sysroot"]).context("`rustc --print sysroot` failed")?;
    // These replace the flags in .cargo/config.toml, so SIMD is named again. The last prefix that matches wins.
    let mut flags = vec![
        "-Ctarget-feature=+simd128".to_owned(),
        format!("--remap-path-prefix={}=castnet", env::current_dir()?.display()),
        format!("--remap-path-prefix={sysroot}=rust"),
    ];
    // Each registry's directory is named after its host, and exists only after the first fetch.
    if !registries.is_dir() {
        shell.run(&["cargo", "fetch", "--target", WASM_TARGET])?;
    }
    for registry in fs::read_dir(registries).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
    }
    let mut shell = shell.clone();
    shell.set_env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    // Every tool is on PATH by now, so Trunk has nothing to download.
    shell.set_env("TRUNK_OFFLINE", "true");
    Ok(shell)
}

/// Writes the ES module bindings of `bin` if it has changed. For a release, also runs wasm-opt.
fn generate_bindings(shell: &Shell, profile: Profile, bin: &str, output_directory: &str) -> Result<()> {
    let target_directory = env::var("CARGO_TARGET_DIR").unwrap_or_else(|_| "target".to_owned());
    let input = format!("{target_directory}/{WASM_TARGET}/{}/{bin}.wasm", profile.name());
    let (output, stamp) = (format!("{output_directory}/{bin}_bg.wasm"), format!("{output_directory}/{bin}.stamp"));
    let modified_time = format!("{:?}", fs::metadata(&input).with_context(|| input.clone())?.modified()?);
    if fs::read_to_string(&stamp).is_ok_and(|stamped_time| stamped_time == modified_time) {
        return Ok(());
    }
    shell.run(&["wasm-bindgen", "--target", "web", "--out-dir", output_directory, &input])?;
    if profile == Profile::Release {
        shell.run(&["wasm-opt", "-O3", &output, "--output", &output])?;
    }
    Ok(fs::write(stamp, modified_time)?)
}
