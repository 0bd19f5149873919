/** A client of PMI-1, the line protocol of MPICH's mpiexec and of `srun --mpi=pmi2`. */
import type { Duplex } from "node:stream";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument, show } from "@rankwise/core/internal";
import type { KeyValueStore } from "./key-value-store.js";

const MAX_LINE_LENGTH = 64 * 1024;

export const ONE_JOB_PER_TASK =
  "A launcher lets each task join one job, so give every `rankwise run` or MPI program its own " +
  "mpiexec, mpirun or srun. For a separate job in each task, give -n";

function refusal(what: string): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", `the launcher's PMI server ${what}`);
}

function parseFields(line: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const word of line.trim().split(/\s+/)) {
    const at = word.indexOf("=");
    if (at > 0) fields.set(word.slice(0, at), word.slice(at + 1));
  }
  return fields;
}

export class PmiClient implements KeyValueStore {
  private readonly chunks: AsyncIterator<string>;
  private unread = "";
  private space = "";

  /** Without `rank` and `size`, use `openAs`. */
  constructor(
    private readonly socket: Duplex,
    public rank = 0,
    public size = 0,
  ) {
    this.chunks = socket.setEncoding("latin1")[Symbol.asyncIterator]();
    socket.on("error", () => {});
  }

  async open(): Promise<this> {
    await this.ask("init pmi_version=1 pmi_subversion=1", "response_to_init");
    this.space = await this.askFor("kvsname", "get_my_kvsname", "my_kvsname");
    return this;
  }

  /** On a connection to `PMI_PORT`, the process says who it is, and is told its place. */
  async openAs(id: number): Promise<this> {
    await this.ask(`initack pmiid=${id}`, "initack");
    this.size = await this.readSetting("size");
    this.rank = await this.readSetting("rank");
    await this.readSetting("debug");
    if (this.rank >= this.size) throw refusal(`gave rank ${this.rank} of ${this.size}`);
    await this.open();
    // The port stays open after a job, but a second one there crashes MPICH's mpiexec.
    this.socket.write(`cmd=get kvsname=${this.space} key=rankwise-${this.rank}\n`);
    if (parseFields(await this.readLine("get_result")).get("rc") !== "0") return this;
    throw invalidArgument(`this task has been a rank before. ${ONE_JOB_PER_TASK}`);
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

  private async readSetting(name: string): Promise<number> {
    const text = (await this.read("set")).get(name) ?? "";
    if (/^\d{1,9}$/.test(text)) return Number(text);
    throw refusal(`gave ${show(text)} as the ${name}`);
  }

  private ask(request: string, reply: string): Promise<Map<string, string>> {
    this.socket.write(`cmd=${request}\n`);
    return this.read(reply);
  }

  /** The fields of the next line, which must be a successful `reply`. */
  private async read(reply: string): Promise<Map<string, string>> {
    const line = await this.readLine(reply);
    const fields = parseFields(line);
    if (fields.get("cmd") === reply && (fields.get("rc") ?? "0") === "0") return fields;
    throw refusal(`answered ${show(line)} where ${reply} was due`);
  }

  private async readLine(reply: string): Promise<string> {
    while (!this.unread.includes("\n")) {
      if (this.unread.length > MAX_LINE_LENGTH) throw refusal("sent a line with no end");
      const chunk = await this.chunks.next().catch(() => undefined);
      if (chunk === undefined || chunk.done) {
        const advice = reply === "response_to_init" ? `. ${ONE_JOB_PER_TASK}` : "";
        throw refusal(`hung up where ${reply} was due${advice}`);
      }
      this.unread += chunk.value;
    }
    const [line] = this.unread.split("\n", 1);
    this.unread = this.unread.slice(line.length + 1);
    return line;
  }
}
