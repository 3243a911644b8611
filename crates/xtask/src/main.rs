//! `cargo xtask`: the project's commands. Each one first installs any missing tool.

mod build;
mod shell;
mod test;
mod tools;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Result, bail};
use build::{Profile, build, run_trunk};
use shell::Shell;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  serve [--quick]   build, then serve the page on 127.0.0.1
  build [--quick]   write dist/index.html and dist/api/
  trunk ARGS        run Trunk; `trunk serve` rebuilds and reloads the page on each change
  test              lint, check types, and run the native, API and browser tests
  bench [ARGS]      print the speed table

--quick builds in seconds, but a larger and slower page.";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let shell = &mut Shell::new();
    match args {
        ["build"] => build(shell, Profile::Release),
        ["build", "--quick"] => build(shell, Profile::Quick),
        ["serve"] => serve(shell, Profile::Release),
        ["serve", "--quick"] => serve(shell, Profile::Quick),
        ["trunk", rest @ ..] => run_trunk(shell, rest),
        ["test"] => test::run_tests(shell),
        ["bench", rest @ ..] => {
            build(shell, Profile::Release)?;
            shell.run(&[&["node", "bench/run.mjs"], rest].concat())
        }
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n\n{USAGE}", args.join(" ")),
    }
}

fn serve(shell: &mut Shell, profile: Profile) -> Result<()> {
    build(shell, profile)?;
    shell.run(&["node", "crates/xtask/pack/serve.js"])
}
