//! Runs programs with a custom PATH and environment, and names the command when one fails.

use std::{
    env,
    ffi::OsString,
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

#[derive(Clone)]
pub struct Shell {
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    pub fn new() -> Self {
        Self { path: env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(), variables: Vec::new() }
    }

    /// Prepends `directory` to PATH.
    pub fn prepend_path(&mut self, directory: impl AsRef<Path>) -> Result<()> {
        self.path.insert(0, path::absolute(directory)?);
        Ok(())
    }

    /// Sets an environment variable for every later command.
    pub fn set_env(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    pub fn find_program(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, env::join_paths(&self.path).ok(), ".").ok()
    }

    pub fn run(&self, args: &[&str]) -> Result<()> {
        let line = args.join(" ");
        let status = self.build_command(args)?.status().with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    /// The trimmed standard output of a command, or `None` if it fails.
    pub fn read_output(&self, args: &[&str]) -> Option<String> {
        let output = self.build_command(args).ok()?.output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn build_command(&self, args: &[&str]) -> Result<Command> {
        let mut command =
            Command::new(self.find_program(args[0]).with_context(|| format!("`{}` is not on PATH", args[0]))?);
        command.args(&args[1..]).env("PATH", env::join_paths(&self.path)?).envs(self.variables.iter().cloned());
        // `cargo run` names its own cargo here, which may be of another toolchain than the one on our PATH.
        command.env_remove("CARGO");
        Ok(command)
    }
}
