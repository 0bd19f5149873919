/**
 * Looks for what may yet run a job's code, though it keeps no event loop alive: the timer of an
 * `AbortSignal.timeout`, say. Only Node's diagnostic report lists such things.
 */

interface Handle {
  type: string;
  is_active: boolean;
  firesInMsFromNow?: number;
}

/** The progress engine's own timer is further away than this. */
const NEVER_MS = 2 ** 30;
/** Rankwise opens none of these. Its sockets and ports cannot be told from the job's. */
const JOB_HANDLE_TYPES = new Set(["process", "fs_event", "fs_poll", "udp"]);

function libuvHandles(): Handle[] {
  const report = process.report as NodeJS.ProcessReport & { excludeNetwork?: boolean };
  const { excludeNetwork } = report;
  // Or it would look up the name of each socket's peer.
  report.excludeNetwork = true;
  try {
    return (report.getReport() as { libuv: Handle[] }).libuv;
  } finally {
    report.excludeNetwork = excludeNetwork;
  }
}

export function signalListenerCount(): number {
  const signals = process.eventNames().filter((name) => String(name).startsWith("SIG"));
  return signals.reduce((total, name) => total + process.listenerCount(name), 0);
}

export function hasUnreferencedWork(): boolean {
  const handles = libuvHandles();
  // The first timer serves all of JavaScript's. Later ones are V8's.
  const timer = handles.find(({ type }) => type === "timer");
  if (timer?.is_active && (timer.firesInMsFromNow ?? 0) < NEVER_MS) {
    // It may be set for a timer that has been cleared. Once it has fired, it is set afresh.
    setTimeout(() => {}, 1);
    return true;
  }
  return handles.some(({ type, is_active }) => is_active && JOB_HANDLE_TYPES.has(type));
}
