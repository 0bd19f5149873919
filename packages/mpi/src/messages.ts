/** Messages between two ranks. A blocking call waits inside libmpi, unless others are pending. */
import type { TypedArray } from "@rankwise/core";
import {
  abortedError,
  checkOptions,
  checkWaitOptions,
  ELEMENT_SHIFTS,
  ElementType,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  OPTIONS,
  timeoutError,
} from "@rankwise/core/internal";
import {
  arrayOf,
  checkUncancellable,
  copyOf,
  filledPart,
  type Options,
  receivedType,
} from "./arguments.js";
import type { Comm } from "./comm.js";
import { receiveShort } from "./short-receive.js";
import { misfit, Probe, Receive, Send } from "./transfers.js";
import type { MpiEnvelope, MpiMessage } from "./types.js";

const SEND = OPTIONS["world.send"];
const RECV = OPTIONS["world.recv"];
const PROBE = OPTIONS["world.probe"];

const noMessage = () => ({ data: undefined, source: null, tag: null });
const noEnvelope = () => ({ source: null, tag: null, byteLength: undefined });
export type Received = MpiMessage | ReturnType<typeof noMessage>;
export type Probed = MpiEnvelope | ReturnType<typeof noEnvelope>;

const sentTagOf = (comm: Comm, { tag }: Options): number =>
  tag === undefined ? 0 : comm.checkTag("tag", tag);

function checkBlockingWait(options: Options): void {
  if (options.signal !== undefined) {
    throw invalidArgument("nothing could fire a signal while the rank is blocked: use timeout");
  }
  if (options.timeout !== undefined) checkWaitOptions(options);
}

function checkPromisedWait(options: Options): void {
  checkWaitOptions(options);
  if (options.signal?.aborted) throw abortedError(options.signal);
}

export function send(comm: Comm, value: unknown, options: Options): void {
  checkUncancellable(SEND, options);
  const array = arrayOf(value);
  const to = comm.destinationOf(options.to);
  const tag = sentTagOf(comm, options);
  const { native, requests, handle } = comm;
  comm.enter();
  if (requests.isBusy) {
    requests.block(requests.start(new Send(comm, array, to, tag)));
    return;
  }
  const count = native.count(array.length);
  const datatype = native.datatypes[elementTypeOf(array)];
  native.check("Send", native.calls.Send(native.at(array), count, datatype, to, tag, handle));
}

export function promiseSend(comm: Comm, value: unknown, options: Options): Promise<void> {
  checkUncancellable(SEND, options);
  const array = arrayOf(value);
  const to = comm.destinationOf(options.to);
  const tag = sentTagOf(comm, options);
  comm.enter();
  return comm.requests.promise(comm.requests.start(new Send(comm, array, to, tag)));
}

export function recv(comm: Comm, options: Options): Received {
  checkOptions(RECV, options);
  checkBlockingWait(options);
  const from = comm.sourceOf(options.from);
  const tag = comm.wantedTagOf(options.tag);
  const into = options.into as TypedArray | undefined;
  const type = receivedType(into, options.type);
  comm.enter();
  return receive(comm, from, tag, type, into, options.timeout);
}

function receive(
  comm: Comm,
  from: number,
  wantedTag: number,
  type: number,
  into: TypedArray | undefined,
  timeout: number | undefined,
): Received {
  const { native, requests } = comm;
  if (from === native.abi.procNull) return noMessage();
  if (requests.isBusy || timeout !== undefined) {
    return requests.block(requests.start(new Receive(comm, from, wantedTag, type, into)), timeout);
  }
  const message = into && receiveShort(comm, from, wantedTag, type, into);
  return message ?? receiveProbed(comm, from, wantedTag, type, into);
}

/** `MPI_Probe` comes first, for the reason that transfers.ts gives. */
function receiveProbed(
  comm: Comm,
  from: number,
  wantedTag: number,
  type: number,
  into: TypedArray | undefined,
): MpiMessage {
  const { native, handle } = comm;
  native.check("Probe", native.calls.Probe(from, wantedTag, handle, native.statusAt));
  const { source, tag, byteLength } = native;
  const length = byteLength / (1 << ELEMENT_SHIFTS[type]);
  if (!Number.isInteger(length) || (into !== undefined && length > into.length)) {
    take(comm, newArrayToFill(ElementType.Uint8, byteLength), ElementType.Uint8, source, tag);
    throw misfit({ source, tag, byteLength }, type, into);
  }
  const data = into === undefined ? newArrayToFill(type, length) : filledPart(into, length);
  take(comm, data, type, source, tag);
  return { data, source, tag };
}

function take(comm: Comm, array: TypedArray, type: number, source: number, tag: number): void {
  const { native, handle } = comm;
  const { calls, datatypes, statusAt } = native;
  const count = native.count(array.length);
  const at = native.at(array);
  native.check("Recv", calls.Recv(at, count, datatypes[type], source, tag, handle, statusAt));
}

export function promiseRecv(comm: Comm, options: Options): Received | Promise<Received> {
  checkOptions(RECV, options);
  checkPromisedWait(options);
  const from = comm.sourceOf(options.from);
  const tag = comm.wantedTagOf(options.tag);
  const into = options.into as TypedArray | undefined;
  const type = receivedType(into, options.type);
  const { native, requests } = comm;
  comm.enter();
  if (from === native.abi.procNull) return noMessage();
  return requests.promise(requests.start(new Receive(comm, from, tag, type, into)), options);
}

export function sendRecv(comm: Comm, value: unknown, options: Options): Received {
  checkUncancellable(OPTIONS["world.sendRecv"], options);
  const { native, requests, handle } = comm;
  let array = arrayOf(value);
  const to = comm.destinationOf(options.to);
  const from = comm.sourceOf(options.from);
  const tag = sentTagOf(comm, options);
  const recvTag = options.recvTag === undefined ? tag : comm.checkTag("recvTag", options.recvTag);
  const into = options.into as TypedArray | undefined;
  const type = receivedType(into, options.type);
  comm.enter();
  if (into !== undefined && native.overlap(array, into)) array = copyOf(array);
  const count = native.count(array.length);
  const sending = requests.isBusy ? requests.start(new Send(comm, array, to, tag)) : undefined;
  const datatype = native.datatypes[elementTypeOf(array)];
  const request = sending
    ? 0
    : native.create("Isend", native.at(array), count, datatype, to, tag, handle);
  try {
    return receive(comm, from, recvTag, type, into, undefined);
  } finally {
    if (sending) {
      requests.block(sending);
    } else {
      // This use keeps the array alive while it is being sent.
      native.at(array);
      native.result = request;
      native.call("Wait", native.resultAt, native.statusAt);
    }
  }
}

/** Undefined for `from: null`. */
function newProbe(comm: Comm, options: Options): Probe | undefined {
  const from = comm.sourceOf(options.from);
  const tag = comm.wantedTagOf(options.tag);
  comm.enter();
  return from === comm.native.abi.procNull ? undefined : new Probe(comm, from, tag);
}

export function probe(comm: Comm, options: Options): Probed {
  checkOptions(PROBE, options);
  checkBlockingWait(options);
  const request = newProbe(comm, options);
  if (request === undefined) return noEnvelope();
  const { native, requests, handle } = comm;
  if (requests.isBusy || options.timeout !== undefined) {
    return requests.block(requests.start(request), options.timeout);
  }
  native.call("Probe", request.from, request.tag, handle, native.statusAt);
  const { source, tag, byteLength } = native;
  return { source, tag, byteLength };
}

export function promiseProbe(comm: Comm, options: Options): Probed | Promise<Probed> {
  checkOptions(PROBE, options);
  checkPromisedWait(options);
  const request = newProbe(comm, options);
  return request ? comm.requests.promise(comm.requests.start(request), options) : noEnvelope();
}

let nothingYet: Error | undefined;

export function tryProbe(comm: Comm, options: Options): Probed | null {
  checkOptions(OPTIONS["world.tryProbe"], options);
  const request = newProbe(comm, options);
  if (request === undefined) return noEnvelope();
  nothingYet ??= timeoutError(0);
  comm.requests.cancel(comm.requests.start(request), nothingYet);
  return request.error === nothingYet ? null : request.outcome;
}
