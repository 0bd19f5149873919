/**
 * Where a running count of bytes starts. V8 takes 0 for a small integer, and when such a field
 * passes 2 GiB it throws away the compiled code of the whole message path. -0 is a double already.
 */
export const NO_BYTES_YET = -0;
