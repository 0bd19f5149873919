/** Builds the root package when npm packs it or installs it from git. Under pnpm, which the build itself runs, it does nothing. */
import { spawnSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // npm hands its own flags down, and `npm pack` keeps standard output for the tarball's name.
  const inherited =
    /^npm_config_(global|prefix|omit|dry_run|json|force|no_save|save|install_links)/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  const { status } = spawnSync("npm run build", { shell: true, stdio: ["ignore", 2, 2], env });
  process.exit(status ?? 1);
}
