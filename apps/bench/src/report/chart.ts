/** Draws each contest's ratios as bars on a log scale, so that twice as slow is as long as twice as fast. */
import type { Spread } from "../statistics.js";
import { meanRatioOf, type Results, ratioOf, type Table } from "./results.js";
import { showNumber } from "./text.js";

const PANEL_WIDTH = 480;
const ROW_HEIGHT = 16;
const HEADING_HEIGHT = 62;
const LEGEND_HEIGHT = 50;
const CENTRE = 290;
const PIXELS_PER_DOUBLING = 44;
/** Bars stop at 8 times either way. The number beside them does not. */
const MAX_DOUBLINGS = 3;
const FASTER = "#2166ac";
const SLOWER = "#d6604d";

const escapeXml = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

const text = (x: number, y: number, content: string, attributes = ""): string =>
  `<text x="${x}" y="${y}" ${attributes}>${escapeXml(content)}</text>`;

function xOf(ratio: number): number {
  const doublings = Math.max(-MAX_DOUBLINGS, Math.min(MAX_DOUBLINGS, Math.log2(ratio)));
  return Math.round(CENTRE + doublings * PIXELS_PER_DOUBLING);
}

function drawBar(label: string, { median, min, max }: Spread, y: number, weight: string): string {
  const x = xOf(median);
  const box = `x="${Math.min(x, CENTRE)}" y="${y + 2}" width="${Math.abs(x - CENTRE)}" height="12"`;
  const style = `text-anchor="end" font-weight="${weight}"`;
  return [
    text(150, y + 12, label, style),
    `<rect ${box} fill="${median > 1 ? SLOWER : FASTER}"/>`,
    `<path d="M${xOf(min)} ${y + 8}H${xOf(max)}" stroke="#111"/>`,
    text(PANEL_WIDTH - 16, y + 12, showNumber(median), style),
  ].join("");
}

function drawPanel({ title, sides, rows }: Table): { shapes: string[]; height: number } {
  const bars = rows.map((row, index) =>
    drawBar(row.label, ratioOf(row) as Spread, HEADING_HEIGHT + index * ROW_HEIGHT, "normal"),
  );
  if (rows.length > 2) {
    const y = HEADING_HEIGHT + rows.length * ROW_HEIGHT;
    bars.push(drawBar("geometric mean", meanRatioOf(rows) as Spread, y, "bold"));
  }
  const bottom = HEADING_HEIGHT + bars.length * ROW_HEIGHT;
  const ticks = ["1/8", "1/4", "1/2", "1", "2", "4", "8"].map((name, index) => {
    const x = xOf(2 ** (index - MAX_DOUBLINGS));
    const colour = x === CENTRE ? "#555" : "#ddd";
    const line = `<path d="M${x} ${HEADING_HEIGHT}V${bottom}" stroke="${colour}"/>`;
    return line + text(x, HEADING_HEIGHT - 5, name, 'text-anchor="middle" fill="#555"');
  });
  const heading = [
    text(16, 20, title, 'font-weight="bold" font-size="12"'),
    text(16, 36, `${sides[0]} over ${sides[1]}`, 'fill="#555"'),
  ];
  return { shapes: [...heading, ...ticks, ...bars], height: bottom + 12 };
}

export function drawChart({ machine, tables }: Results): string {
  const contests = tables.filter(({ isContest, rows }) => isContest && meanRatioOf(rows));
  const columnHeights = [LEGEND_HEIGHT, LEGEND_HEIGHT];
  const panels = contests.map(drawPanel).map(({ shapes, height }) => {
    const column = columnHeights[1] < columnHeights[0] ? 1 : 0;
    const place = `translate(${column * PANEL_WIDTH} ${columnHeights[column]})`;
    columnHeights[column] += height;
    return `<g transform="${place}">\n${shapes.join("\n")}\n</g>`;
  });
  const [width, height] = [2 * PANEL_WIDTH, Math.max(...columnHeights)];
  const legend =
    "Our time over the peer's: left of 1 we are faster, right of 1 slower. " +
    "Bars are medians of paired rounds; lines span all rounds.";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="11">`,
    `<title>Benchmark ratios</title><rect width="100%" height="100%" fill="#fff"/>`,
    text(16, 22, legend, 'font-size="13"'),
    text(16, 40, machine, 'fill="#555"'),
    ...panels,
    "</svg>\n",
  ].join("\n");
}
