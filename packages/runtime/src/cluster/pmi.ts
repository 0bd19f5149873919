/** A client of PMI-1, the line protocol of MPICH's mpiexec and of `srun --mpi=pmi2`. */
import type { Duplex } from "node:stream";
import { RankwiseError } from "@rankwise/core";
import { show } from "@rankwise/core/internal";
import type { Bulletin } from "./bulletin.js";

const MAX_LINE_LENGTH = 64 * 1024;

function refusal(what: string): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", `the launcher's PMI server ${what}`);
}

/** The fields of a reply, which must be a successful `command`. */
function parseReply(line: string, command: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const word of line.trim().split(/\s+/)) {
    const at = word.indexOf("=");
    if (at > 0) fields.set(word.slice(0, at), word.slice(at + 1));
  }
  if (fields.get("cmd") === command && (fields.get("rc") ?? "0") === "0") return fields;
  throw refusal(`answered ${show(line)} where ${command} was due`);
}

export class PmiClient implements Bulletin {
  private readonly chunks: AsyncIterator<string>;
  private unread = "";
  private space = "";

  constructor(
    private readonly socket: Duplex,
    readonly rank: number,
    readonly size: number,
  ) {
    this.chunks = socket.setEncoding("latin1")[Symbol.asyncIterator]();
    socket.on("error", () => {});
  }

  async open(): Promise<this> {
    await this.ask("init pmi_version=1 pmi_subversion=1", "response_to_init");
    this.space = await this.askFor("kvsname", "get_my_kvsname", "my_kvsname");
    return this;
  }

  async gather(text: string): Promise<string[]> {
    await this.put(`rankwise-${this.rank}`, text);
    await this.ask("barrier_in", "barrier_out");
    const texts: string[] = [];
    for (let rank = 0; this.rank === 0 && rank < this.size; rank++) {
      texts.push(await this.get(`rankwise-${rank}`));
    }
    return texts;
  }

  async broadcast(text: string): Promise<string> {
    if (this.rank === 0) await this.put("rankwise-all", text);
    await this.ask("barrier_in", "barrier_out");
    return this.get("rankwise-all");
  }

  async close(): Promise<void> {
    await this.ask("finalize", "finalize_ack");
    this.socket.destroy();
  }

  private async put(key: string, text: string): Promise<void> {
    const value = Buffer.from(text).toString("base64url");
    await this.ask(`put kvsname=${this.space} key=${key} value=${value}`, "put_result");
  }

  private async get(key: string): Promise<string> {
    const value = await this.askFor("value", `get kvsname=${this.space} key=${key}`, "get_result");
    return Buffer.from(value, "base64url").toString();
  }

  private async askFor(field: string, request: string, reply: string): Promise<string> {
    const value = (await this.ask(request, reply)).get(field);
    if (value === undefined) throw refusal(`left ${field} out of ${reply}`);
    return value;
  }

  private async ask(request: string, reply: string): Promise<Map<string, string>> {
    this.socket.write(`cmd=${request}\n`);
    while (!this.unread.includes("\n")) {
      if (this.unread.length > MAX_LINE_LENGTH) throw refusal("sent a line with no end");
      const chunk = await this.chunks.next().catch(() => undefined);
      if (chunk === undefined || chunk.done) throw refusal(`hung up where ${reply} was due`);
      this.unread += chunk.value;
    }
    const [line] = this.unread.split("\n", 1);
    this.unread = this.unread.slice(line.length + 1);
    return parseReply(line, reply);
  }
}
