/**
 * Builds the root package when it is packed, or installed from git. npm runs `prepare` for both. pnpm
 * runs it on every install, which the build itself starts, so pnpm and Yarn build in `prepack`.
 */
import { spawnSync } from "node:child_process";

const isPnpm = process.env.npm_config_user_agent?.startsWith("pnpm") ?? false;

if (process.env.npm_lifecycle_event === (isPnpm ? "prepack" : "prepare")) {
  // npm hands its own flags down, and `npm pack` keeps standard output for the tarball's name.
  const inherited =
    /^npm_config_(global|prefix|omit|dry_run|json|force|no_save|save|install_links)/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  const { status } = spawnSync("npm run build", { shell: true, stdio: ["ignore", 2, 2], env });
  process.exit(status ?? 1);
}
