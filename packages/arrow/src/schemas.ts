/** Compares the schemas of ranks, and makes the schema of the result. */
import { RankwiseError } from "@rankwise/core";
import { DataType, Dictionary, Schema } from "apache-arrow";

export interface ColumnSummary {
  name: string;
  /** For people. */
  type: string;
  /** All that decides how its buffers are read. */
  details: string;
  nullable: boolean;
}

function detailsOf(type: DataType): unknown {
  const { bitWidth, mode, typeIds, isOrdered } = type as unknown as Record<string, unknown>;
  const inner = DataType.isDictionary(type)
    ? detailsOf(type.dictionary)
    : type.children?.map((child) => [child.nullable, detailsOf(child.type)]);
  return [`${type}`, bitWidth, mode, typeIds, isOrdered, inner];
}

export function summarize({ fields }: Schema): ColumnSummary[] {
  return fields.map(({ name, type, nullable }) => {
    return { name, type: `${type}`, details: JSON.stringify(detailsOf(type)), nullable };
  });
}

function differenceOf(
  [a, b]: ColumnSummary[][],
  [inA, inB]: string[],
  index: number,
): string | undefined {
  const lacks = (columns: ColumnSummary[], column: ColumnSummary | undefined): boolean =>
    column !== undefined && !columns.some(({ name }) => name === column.name);
  const [left, right] = [a[index], b[index]];
  if (lacks(b, left) || !right) return `column "${left.name}" is ${inA} but not ${inB}`;
  if (lacks(a, right) || !left) return `column "${right.name}" is ${inB} but not ${inA}`;
  if (left.name !== right.name) {
    return `column ${index} is "${left.name}" ${inA} but "${right.name}" ${inB}`;
  }
  if (left.details === right.details) return undefined;
  const other =
    left.type === right.type ? "differs in width, mode or nullable children" : right.type;
  return `column "${left.name}" is ${left.type} ${inA} but ${other} ${inB}`;
}

/**
 * Throws unless all agree, apart from those with no column, which stand for "no rows". Returns the
 * index of the first with columns, or 0. `where` gives words such as "on rank 1".
 */
export function checkSameColumns(all: ColumnSummary[][], where: (index: number) => string): number {
  const first = Math.max(
    0,
    all.findIndex((columns) => columns.length > 0),
  );
  all.forEach((columns, other) => {
    const count = columns.length > 0 ? Math.max(columns.length, all[first].length) : 0;
    for (let index = 0; index < count; index++) {
      const difference = differenceOf([all[first], columns], [where(first), where(other)], index);
      if (difference === undefined) continue;
      const mend = "every table must have the same columns, in the same order, of the same types";
      throw new RankwiseError("ERR_MISMATCH", `${difference}: ${mend}`);
    }
  });
  return first;
}

/** A column is nullable if it is on any rank, and no two share a dictionary any more. */
export function resultSchema(own: Schema, all: ColumnSummary[][]): Schema {
  const seenIds = new Set<number>();
  let lastId = Math.max(0, ...own.dictionaries.keys());
  const fields = own.fields.map((field, index) => {
    let { type } = field;
    if (DataType.isDictionary(type)) {
      const { dictionary, indices, id, isOrdered } = type;
      if (seenIds.has(id)) type = new Dictionary(dictionary, indices, ++lastId, isOrdered);
      seenIds.add(id);
    }
    return field.clone({ type, nullable: all.some((columns) => columns[index]?.nullable) });
  });
  return new Schema(fields, own.metadata);
}
