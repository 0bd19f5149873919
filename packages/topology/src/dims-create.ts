/**
 * Balanced grid shapes, by branch and bound over divisors. Dealing out primes greedily is not
 * enough: it turns 72 into 12×6, where 9×8 exists.
 */
import { checkInteger, invalidArgument } from "@rankwise/core/internal";
import { cellCount } from "./box.js";
import { checkIntegers, MAX_RANKS } from "./checks.js";

/** In ascending order, with repeats. */
function primeFactors(product: number): number[] {
  const primes: number[] = [];
  let rest = product;
  for (let prime = 2; prime * prime <= rest; prime++) {
    for (; rest % prime === 0; rest /= prime) primes.push(prime);
  }
  return rest > 1 ? [...primes, rest] : primes;
}

function descendingDivisors(primes: number[]): number[] {
  const divisors = new Set([1]);
  for (const prime of primes) {
    for (const divisor of [...divisors]) divisors.add(divisor * prime);
  }
  return [...divisors].sort((a, b) => b - a);
}

/** `count` factors of `product` with the least spread, in ascending order. */
function balancedFactors(product: number, count: number): number[] {
  const primes = primeFactors(product);
  if (count >= primes.length) return [...new Array(count - primes.length).fill(1), ...primes];
  const largestPrime = primes[primes.length - 1];
  const chosen: number[] = [];
  let best: number[] = [];
  let bestSpread = Infinity;

  // Greater factors are tried first, so of two answers with one spread the first wins the tie.
  function search(rest: number, candidates: number[]): void {
    const later = count - chosen.length - 1;
    if (later === 0) {
      const spread = rest - (chosen[0] ?? rest);
      if (spread < bestSpread) [best, bestSpread] = [[...chosen, rest], spread];
      return;
    }
    for (const [index, factor] of candidates.entries()) {
      const quotient = rest / factor;
      if (factor ** later > quotient) continue;
      const largestUseful = (chosen[0] ?? factor) + bestSpread - 1;
      if (largestUseful < largestPrime || largestUseful ** later < quotient) return;
      chosen.push(factor);
      search(
        quotient,
        candidates.filter((next, at) => at <= index && quotient % next === 0),
      );
      chosen.pop();
    }
  }
  search(product, descendingDivisors(primes));
  return best;
}

/**
 * Shapes a grid of exactly `ranks` cells (up to 2^31): `dimsCreate(72, [0, 0])` is `[9, 8]`.
 *
 * Positive entries of `dims` are kept. Zeros are filled in non-increasing order, with the least
 * difference between largest and smallest; a tie goes to the greater smallest, then the next
 * smallest. Returns a new array, and throws `ERR_INVALID_ARGUMENT` if no such grid exists.
 */
export function dimsCreate(ranks: number, dims: readonly number[]): number[] {
  checkInteger("ranks", ranks, 1, MAX_RANKS);
  const given = checkIntegers("dims", dims, 0, MAX_RANKS);
  const fixed = given.filter((length) => length > 0);
  const fixedCells = cellCount(fixed);
  const zeros = given.length - fixed.length;
  if (zeros === 0 && fixedCells !== ranks) {
    throw invalidArgument(
      `dims [${given.join(", ")}] multiply to ${fixedCells}, not to the number of ranks, ` +
        `${ranks}; put 0 where a length should be chosen`,
    );
  }
  if (ranks % fixedCells !== 0) {
    throw invalidArgument(
      `the fixed entries of dims [${given.join(", ")}] multiply to ${fixedCells}, which does not ` +
        `divide the number of ranks, ${ranks}; change them, or put 0 to have them chosen`,
    );
  }
  const factors = balancedFactors(ranks / fixedCells, zeros);
  return given.map((length) => length || (factors.pop() as number));
}
