/**
 * Packs everything, and tries it as a user would, in empty folders outside the checkout. Run it after
 * a build. Arguments pick some of the checks: `node scripts/check-packs.mjs yarn git`.
 */
import { checkPackages } from "./packs/packages.mjs";
import { checkGit, checkNpm, checkPnpm, checkYarn } from "./packs/projects.mjs";

const CHECKS = {
  packages: checkPackages,
  npm: checkNpm,
  pnpm: checkPnpm,
  yarn: checkYarn,
  git: checkGit,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);

for (const name of names) {
  if (!Object.hasOwn(CHECKS, name))
    throw new Error(`${name} is no check: choose from ${Object.keys(CHECKS).join(", ")}`);
  await CHECKS[name]();
}
