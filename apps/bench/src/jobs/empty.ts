/** A job that does nothing, for timing start-up with the TypeScript step. */
export default function (): void {}
