/**
 * Draws every ratio against a peer. Contests over the cells are the lines of one coloured grid, and
 * the others are listed below it in the same colours.
 */
import { CELLS, labelOf, OPERATIONS, showBytes } from "../cells/cell.js";
import { meanRatioOf, type Results, ratioOf, type Table } from "./results.js";

const WIDTH = 1000;
const MARGIN = 12;
const BOX = { width: 32, height: 26, gap: 6 };
const GRID_LEFT = 288;
const LINE_HEIGHT = 18;
const COLUMNS = 3;
const COLUMN_WIDTH = (WIDTH - 2 * MARGIN) / COLUMNS;
/** A generous mean for 11 px sans-serif, since an SVG cannot measure or wrap its text. */
const CHARACTER_WIDTH = 5.9;
const GREY = 'fill="#555"';
const BOLD = 'font-weight="bold"';
const CENTRED = 'text-anchor="middle"';

/** Colours are strongest from four times either way. */
const MAX_DOUBLINGS = 2;
const LEVEL = [244, 244, 244];
const FASTER = [67, 147, 195];
const SLOWER = [230, 110, 80];

interface Drawing {
  shapes: string[];
  height: number;
}

const escapeXml = (content: string): string =>
  content.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

const text = (x: number, y: number, content: string, attributes = ""): string =>
  `<text x="${x}" y="${y}" ${attributes}>${escapeXml(content)}</text>`;

const moved = (x: number, y: number, shapes: string[]): string =>
  `<g transform="translate(${Math.round(x)} ${y})">\n${shapes.join("\n")}\n</g>`;

function wrap(content: string, width: number): string[] {
  const characters = Math.floor(width / CHARACTER_WIDTH);
  return content.match(new RegExp(`\\S.{0,${characters - 1}}(?=\\s|$)|\\S+`, "g")) ?? [""];
}

function colourOf(ratio: number): string {
  const strength = Math.min(1, Math.abs(Math.log2(ratio)) / MAX_DOUBLINGS);
  const strongest = ratio > 1 ? SLOWER : FASTER;
  return `rgb(${LEVEL.map((level, i) => Math.round(level + strength * (strongest[i] - level)))})`;
}

function drawRatio(x: number, y: number, height: number, ratio: number, weight = ""): string {
  const number = ratio < 0.01 ? ratio.toFixed(3) : ratio.toFixed(ratio < 10 ? 2 : 0);
  const box = `x="${x}" y="${y}" width="${BOX.width - 1}" height="${height - 1}"`;
  const label = text(x + BOX.width / 2 - 0.5, y + height / 2 + 3.5, number, `${CENTRED} ${weight}`);
  return `<rect ${box} fill="${colourOf(ratio)}"/>${label}`;
}

const CELL_LABELS = CELLS.map(labelOf);
const SIZE_COUNT = CELLS.length / OPERATIONS.length;
const xOfCell = (c: number): number =>
  GRID_LEFT + c * BOX.width + Math.floor(c / SIZE_COUNT) * BOX.gap;

/** The peer's name, without the versions of what it runs on. */
const besideOf = ({ sides }: Table): string => `beside ${sides[1].split(",")[0]}`;

function drawGrid(tables: Table[]): Drawing {
  if (tables.length === 0) return { shapes: [], height: 0 };
  const meanX = xOfCell(CELLS.length);
  const shapes = [
    ...OPERATIONS.map((name, o) =>
      text(xOfCell(o * SIZE_COUNT) + (SIZE_COUNT * BOX.width) / 2, 12, name, `${CENTRED} ${BOLD}`),
    ),
    ...CELLS.map(({ bytes }, c) =>
      text(
        xOfCell(c) + BOX.width / 2,
        26,
        showBytes(bytes).replace(" ", ""),
        `${CENTRED} ${GREY} font-size="9"`,
      ),
    ),
    text(meanX + BOX.width / 2, 26, "mean", `${CENTRED} ${BOLD}`),
  ];
  let y = 32;
  for (const table of tables) {
    shapes.push(
      text(MARGIN, y + 11, table.title),
      text(MARGIN, y + 22, besideOf(table), `${GREY} font-size="9"`),
    );
    for (const row of table.rows) {
      const x = xOfCell(CELL_LABELS.indexOf(row.label));
      shapes.push(drawRatio(x, y, BOX.height, ratioOf(row)?.median ?? Number.NaN));
    }
    shapes.push(
      drawRatio(meanX, y, BOX.height, meanRatioOf(table.rows)?.median ?? Number.NaN, BOLD),
    );
    y += BOX.height;
  }
  return { shapes, height: y + 14 };
}

function drawList(table: Table): Drawing {
  const shapes: string[] = [];
  let y = 0;
  const write = (x: number, content: string, width: number, attributes: string): void => {
    for (const line of wrap(content, width)) {
      y += 13;
      shapes.push(text(x, y, line, attributes));
    }
  };
  write(0, table.title, COLUMN_WIDTH - 50, BOLD);
  write(0, besideOf(table), COLUMN_WIDTH, `${GREY} font-size="9"`);
  y += 4;
  for (const row of table.rows) {
    shapes.push(drawRatio(0, y, LINE_HEIGHT, ratioOf(row)?.median ?? Number.NaN));
    write(BOX.width + 5, row.label, COLUMN_WIDTH - BOX.width - 10, "");
    y += LINE_HEIGHT - 13;
  }
  return { shapes, height: y + 8 };
}

/** Each list goes into the column that is shortest so far. */
function drawLists(tables: Table[]): Drawing {
  const heights = new Array<number>(COLUMNS).fill(0);
  const shapes = tables.map(drawList).map((list) => {
    const column = heights.indexOf(Math.min(...heights));
    heights[column] += list.height;
    return moved(MARGIN + column * COLUMN_WIDTH, heights[column] - list.height, list.shapes);
  });
  return { shapes, height: Math.max(...heights) };
}

export function drawChart({ machine, tables }: Results): string {
  const contests = tables
    .filter(({ isContest }) => isContest)
    .map((table) => ({ ...table, rows: table.rows.filter(({ reference }) => reference) }))
    .filter(({ rows }) => rows.length > 0);
  const fitsGrid = ({ rows }: Table): boolean =>
    rows.length > 2 && rows.every(({ label }) => CELL_LABELS.includes(label));
  const grid = drawGrid(contests.filter(fitsGrid));
  const lists = drawLists(contests.filter((table) => !fitsGrid(table)));
  const top = 48;
  const height = top + grid.height + lists.height + 4;
  const heading =
    "Rankwise's time over its peer's. Under 1 (blue) it is faster, and over 1 (red) slower.";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="11">`,
    `<title>Benchmark ratios</title><rect width="100%" height="100%" fill="#fff"/>`,
    text(MARGIN, 22, heading, `font-size="14" ${BOLD}`),
    text(MARGIN, 38, machine, GREY),
    moved(0, top, grid.shapes),
    moved(0, top + grid.height, lists.shapes),
    "</svg>\n",
  ].join("\n");
}
