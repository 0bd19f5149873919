/** A job that does nothing, for timing start-up. */
export default function () {}
