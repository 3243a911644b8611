// Installs the npm packages if package-lock.json has changed. Both Trunk and `cargo xtask` run it.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const LOCK_FILE = "package-lock.json";
const INSTALLED_LOCK_FILE = "node_modules/.installed-lock.json";

if (!existsSync(INSTALLED_LOCK_FILE) || !readFileSync(INSTALLED_LOCK_FILE).equals(readFileSync(LOCK_FILE))) {
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", { stdio: "inherit" });
  copyFileSync(LOCK_FILE, INSTALLED_LOCK_FILE);
}
