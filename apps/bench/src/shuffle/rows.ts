/** The flat rows that both sides of the shuffle benchmark move, and the check of what arrives. */

export interface Row {
  id: number;
  user: string;
  amount: number;
  paid: boolean;
}

export const WARM_UP_ROWS = 200_000;
const USERS = Array.from({ length: 10_007 }, (_, user) => `user-${user}`);

export function* rowsBetween(start: number, end: number): Generator<Row> {
  for (let id = start; id < end; id++) {
    yield { id, user: USERS[id % USERS.length], amount: id + 0.5, paid: id % 3 === 0 };
  }
}

/** Reads every field of every row, and gives the sum of the ids. */
export function consume(batch: readonly Row[]): number {
  let sum = 0;
  for (const { id, user, amount, paid } of batch) {
    if (user !== USERS[id % USERS.length] || amount !== id + 0.5 || paid !== (id % 3 === 0)) {
      throw new Error(`wrong data in row ${id}`);
    }
    sum += id;
  }
  return sum;
}

export function checkSumOfIds(sum: number, count: number): void {
  if (sum !== (count * (count - 1)) / 2) throw new Error("rows were lost or repeated");
}
