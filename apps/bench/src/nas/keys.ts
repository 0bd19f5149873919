/** The keys of the NAS integer sort, from the generator x ← 1220703125·x mod 2^46. */

const MULTIPLIER = 1220703125;
const SEED = 314159265;
const HALF = 2 ** 23;
const MODULUS = 2 ** 46;
const DRAWS_PER_KEY = 4;

/** The state after `draws` draws, by repeated squaring, so that no rank draws another's keys. */
export function stateAfter(draws: number): number {
  const modulus = BigInt(MODULUS);
  let state = BigInt(SEED);
  let power = BigInt(MULTIPLIER);
  for (let left = draws; left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) state = (state * power) % modulus;
    power = (power * power) % modulus;
  }
  return Number(state);
}

const remainder = (value: number, modulus: number): number =>
  value - Math.floor(value / modulus) * modulus;

/** Multiplies in halves of 23 bits, whose products a double holds exactly. */
function next(state: number): number {
  const high = Math.floor(state / HALF);
  const low = state - high * HALF;
  const middle = high * (MULTIPLIER % HALF) + low * Math.floor(MULTIPLIER / HALF);
  return remainder(remainder(middle, HALF) * HALF + low * (MULTIPLIER % HALF), MODULUS);
}

/** The keys from index `start` up to `end`. */
export function generateKeys(start: number, end: number, maxKey: number): Int32Array {
  const keys = new Int32Array(end - start);
  let state = stateAfter(DRAWS_PER_KEY * start);
  for (let i = 0; i < keys.length; i++) {
    let sum = 0;
    for (let draw = 0; draw < DRAWS_PER_KEY; draw++) {
      state = next(state);
      sum += state / MODULUS;
    }
    keys[i] = Math.floor((maxKey / DRAWS_PER_KEY) * sum);
  }
  return keys;
}
