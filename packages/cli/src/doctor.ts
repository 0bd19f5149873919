/** `rankwise doctor`: what this host offers, and how to get what it lacks. */
import { examineHost, type Finding } from "@rankwise/runtime/internal";

export async function doctor(): Promise<string> {
  const findings = await examineHost();
  const width = Math.max(...findings.map(({ topic }) => topic.length));
  const linesOf = ({ topic, state, mend }: Finding): string =>
    `${mend ? "no " : "ok "} ${topic.padEnd(width)}  ${state}\n` +
    (mend ? `${" ".repeat(width + 6)}${mend}\n` : "");
  return findings.map(linesOf).join("");
}
