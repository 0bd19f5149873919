/** Follows the relative links of every Markdown file. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { FENCED_BLOCK, ROOT } from "./support/samples.js";

function pagesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return entry.name.endsWith(".md") ? [path] : [];
    return ["node_modules", "dist", ".git", ".turbo"].includes(entry.name) ? [] : pagesUnder(path);
  });
}

const proseOf = (page: string) => readFileSync(page, "utf8").replace(FENCED_BLOCK, "");

/** As GitHub derives them from headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path === "" ? page : join(dirname(page), path);
  if (!existsSync(target)) return false;
  return anchor === undefined || !target.endsWith(".md") || anchorsOf(target).includes(anchor);
}

test("every relative link leads to a file, and to a heading if it names one", () => {
  const links = pagesUnder(ROOT).flatMap((page) =>
    [
      ...proseOf(page)
        .replace(/`[^`\n]*`/g, "")
        .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g),
    ].map(([, link]) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => !resolves(page, link));
  expect(links.length).toBeGreaterThan(0);
  expect(broken.map(({ page, link }) => `${relative(ROOT, page)}: ${link}`)).toEqual([]);
});
