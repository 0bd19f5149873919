/** Serves the page and the latest field, on loopback only. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const PAGE = readFileSync(new URL("page.html", import.meta.url));

export interface Picture {
  field: Float64Array;
  step: number;
}

export class Viewer {
  /** Aborted by the page's Stop button. */
  readonly stop = new AbortController();
  private readonly server = createServer((request, response) => this.answer(request, response));

  constructor(public latest: Picture) {}

  /** Gives the page's address. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer({ method, url, headers }: IncomingMessage, response: ServerResponse): void {
    const route = `${method} ${url}`;
    // Pages of other sites can reach loopback through the user's browser.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "");
    const isOwn = headers.origin === undefined || headers.origin === `http://${headers.host}`;
    if (!isLocal || !isOwn) response.writeHead(403).end();
    else if (route === "GET /") response.setHeader("content-type", "text/html").end(PAGE);
    else if (route === "POST /stop") response.writeHead(204).end(() => this.stop.abort());
    else if (route === "GET /field") {
      const { field, step } = this.latest;
      response.writeHead(200, { "cache-control": "no-store", step });
      response.end(new Uint8Array(field.buffer));
    } else response.writeHead(404).end();
  }
}
