/** Node refuses some calls on a thread, since they would change the whole process. */
const CALLS = "chdir abort umask setuid seteuid setgid setegid setgroups initgroups".split(" ");

/** Has Node's errors for those calls say how a job can make them. */
export function explainProcessWideCalls(): void {
  const calls = process as unknown as Record<string, ((...args: unknown[]) => unknown) | undefined>;
  for (const name of CALLS) {
    const call = calls[name];
    if (call === undefined) continue;
    const explained = (...args: unknown[]): unknown => {
      try {
        return call(...args);
      } catch (cause) {
        const { code } = cause as NodeJS.ErrnoException;
        if (code !== "ERR_WORKER_UNSUPPORTED_OPERATION") throw cause;
        const error = new TypeError(
          `process.${name}() would affect every rank, since they are threads of one process: ` +
            'use --mode processes, or mode: "processes"',
        );
        Error.captureStackTrace(error, explained);
        throw Object.assign(error, { code });
      }
    };
    // Libraries look at `disabled`.
    calls[name] = Object.assign(explained, call);
  }
}
