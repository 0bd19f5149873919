/** One job on two media: shared memory within this host, and TCP to the rest. */
import type { RankwiseError } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import type { Engine } from "@rankwise/progress/internal";
import type { Boards } from "./board.js";
import type { Region } from "./region.js";
import type { ShmTransport } from "./shm/shm-transport.js";
import type { TcpTransport } from "./tcp/tcp-transport.js";
import type { BulkLane, FrameReceiver, Lending, Link, Loans, Transport } from "./transport.js";

/** A look at the sockets costs more than a message in shared memory, so quiet ones get few. */
const QUIET_SOCKET_STRIDE = 64;
/** However seldom a rank polls, as between steps of a computation, a look is due after this. */
const QUIET_SOCKET_MS = 0.05;
/** For this many polls after TCP was used, a reply is as likely there as anywhere. */
const BUSY_SOCKET_POLLS = 256;
/** While that lasts, only one linger in so many is spent on the rings alone. */
const BUSY_LINGER_STRIDE = 16;

/** What one medium has carried for this rank. Bytes include arrays that moved outside frames. */
export class Traffic {
  framesSent = 0;
  bytesSent = 0;
  framesReceived = 0;
  bytesReceived = 0;
}

export class MixedTransport implements Transport {
  readonly rank: number;
  readonly size: number;
  readonly engine: Engine;
  /** They serve communicators that lie within this host. */
  readonly boards: Boards;
  readonly traffic = { shm: new Traffic(), tcp: new Traffic() };

  private readonly links = new Map<number, Link>();
  private readonly fromShm: CountedReceiver;
  private readonly fromTcp: CountedReceiver;
  private pollsToSockets = 0;
  private busyPolls = 0;
  private seenBytesSent = 0;
  private lingers = 0;
  private lingered = false;
  private socketsDueAt = 0.5;

  /** `jobRanks` is what `shm` was given: the job's number for each rank of its segment. */
  constructor(
    private readonly shm: ShmTransport,
    private readonly tcp: TcpTransport,
    private readonly jobRanks: readonly number[],
  ) {
    if (jobRanks.length !== shm.size || jobRanks[shm.rank] !== tcp.rank) {
      throw invalidArgument(
        `jobRanks must list ${shm.size} ranks, with ${tcp.rank} at ${shm.rank}`,
      );
    }
    this.rank = tcp.rank;
    this.size = tcp.size;
    this.engine = tcp.engine;
    this.boards = shm.boards;
    this.fromShm = new CountedReceiver(this.traffic.shm, jobRanks);
    this.fromTcp = new CountedReceiver(this.traffic.tcp, undefined);
  }

  /** @internal */
  get lending(): Lending {
    return this.shm.lending;
  }

  hostOf(rank: number): number {
    return this.tcp.hostOf(rank);
  }

  link(to: number): Link {
    let link = this.links.get(to);
    if (link === undefined) {
      const local = this.jobRanks.indexOf(to);
      link =
        local >= 0
          ? new CountedLink(this.shm.link(local), this.traffic.shm)
          : new CountedLink(this.tcp.link(to), this.traffic.tcp);
      this.links.set(to, link);
    }
    return link;
  }

  poll(receiver: FrameReceiver): boolean {
    const { fromShm, lingered } = this;
    this.lingered = false;
    // Overdue sockets go first, in case the receiver stops every poll at a frame from the rings.
    if (--this.pollsToSockets < -QUIET_SOCKET_STRIDE && this.pollSockets(receiver)) return true;
    const progressed = this.shm.poll(fromShm.leadTo(receiver));
    if (fromShm.stopped) return true;
    const sentSince = this.traffic.tcp.bytesSent !== this.seenBytesSent;
    const due =
      this.pollsToSockets <= 0 || sentSince || (!progressed && (lingered || this.isLookDue()));
    return (due && this.pollSockets(receiver)) || progressed;
  }

  linger(yielding: boolean): void {
    this.lingered = true;
    const busy = this.busyPolls > 0;
    if (yielding || !busy || ++this.lingers % BUSY_LINGER_STRIDE === 0) this.shm.linger(yielding);
  }

  park(): boolean {
    this.pollsToSockets = 0;
    return this.shm.park() && this.tcp.park();
  }

  unpark(): void {
    this.pollsToSockets = 0;
    this.shm.unpark();
    this.tcp.unpark();
  }

  sleep(timeoutMs: number): void {
    const { doorbellFd } = this.shm;
    // Threads ring by a shared word, which no call can wait for together with sockets.
    this.tcp.sleep(doorbellFd === undefined ? Math.min(timeoutMs, 1) : timeoutMs, doorbellFd);
    this.shm.drainDoorbell();
  }

  /** Records that a rank of the job has died. */
  reportLost(rank: number, error?: RankwiseError): void {
    const local = this.jobRanks.indexOf(rank);
    this.pollsToSockets = 0;
    if (local >= 0) this.shm.reportLost(local);
    else this.tcp.reportLost(rank, error);
  }

  /** @internal */
  cutOff(rank: number, error: RankwiseError): void {
    const local = this.jobRanks.indexOf(rank);
    if (local >= 0) this.shm.cutOff(local);
    else this.tcp.cutOff(rank, error);
  }

  async close(): Promise<void> {
    await Promise.all([this.shm.close(), this.tcp.close()]);
  }

  abort(): void {
    this.shm.abort();
    this.tcp.abort();
  }

  private isLookDue(): boolean {
    const now = this.engine.now();
    if (now < this.socketsDueAt) return false;
    this.socketsDueAt = now + QUIET_SOCKET_MS;
    return true;
  }

  private pollSockets(receiver: FrameReceiver): boolean {
    const { bytesSent } = this.traffic.tcp;
    const progressed = this.tcp.poll(this.fromTcp.leadTo(receiver));
    if (progressed || bytesSent !== this.seenBytesSent) this.busyPolls = BUSY_SOCKET_POLLS;
    else if (this.busyPolls > 0) this.busyPolls--;
    this.seenBytesSent = bytesSent;
    this.pollsToSockets = this.busyPolls > 0 ? 0 : QUIET_SOCKET_STRIDE;
    return progressed;
  }
}

/** Counts what one medium delivers, and gives its senders their numbers in the job. */
class CountedReceiver implements FrameReceiver {
  stopped = false;
  private receiver: FrameReceiver = this;

  constructor(
    readonly traffic: Traffic,
    private readonly jobRanks: readonly number[] | undefined,
  ) {}

  leadTo(receiver: FrameReceiver): this {
    this.receiver = receiver;
    this.stopped = false;
    return this;
  }

  onFrame(from: number, region: Region, at: number, byteLength: number): boolean {
    this.traffic.framesReceived++;
    this.traffic.bytesReceived += byteLength;
    this.stopped = !this.receiver.onFrame(this.jobRanks?.[from] ?? from, region, at, byteLength);
    return !this.stopped;
  }

  onPeerLost(rank: number, error: RankwiseError): void {
    this.receiver.onPeerLost(this.jobRanks?.[rank] ?? rank, error);
  }
}

class CountedLink implements Link {
  readonly maxFrameBytes: number;
  readonly eagerBytes: number;
  readonly region: Region;
  readonly loans?: Loans;
  readonly bulk?: BulkLane;
  private reserved = 0;

  constructor(
    private readonly link: Link,
    private readonly traffic: Traffic,
  ) {
    this.maxFrameBytes = link.maxFrameBytes;
    this.eagerBytes = link.eagerBytes;
    this.region = link.region;
    if (link.loans) this.loans = countedLoans(link.loans, traffic);
    if (link.bulk) this.bulk = countedBulk(link.bulk, traffic);
  }

  reserve(byteLength: number): number {
    this.reserved = byteLength;
    return this.link.reserve(byteLength);
  }

  commit(): void {
    this.traffic.framesSent++;
    this.traffic.bytesSent += this.reserved;
    this.link.commit();
  }
}

/** A lent array counts only where it is pulled, since its lender moves nothing. */
function countedLoans(loans: Loans, traffic: Traffic): Loans {
  return {
    ...loans,
    pull(from, offer, arena, into) {
      const pulled = loans.pull(from, offer, arena, into);
      if (pulled) traffic.bytesReceived += offer.byteLength;
      return pulled;
    },
  };
}

function countedBulk(bulk: BulkLane, traffic: Traffic): BulkLane {
  return {
    expect(transfer, into, onFilled) {
      bulk.expect(transfer, into, (isSpoiled) => {
        traffic.bytesReceived += into.byteLength;
        onFilled(isSpoiled);
      });
    },
    forget: (transfer) => bulk.forget(transfer),
    send(transfer, array, onSent) {
      traffic.bytesSent += array.byteLength;
      bulk.send(transfer, array, onSent);
    },
  };
}
