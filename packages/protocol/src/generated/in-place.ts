// Generated from the .proto files by scripts/generate.mjs. Do not edit.

export const BroadcastRoute = {
  Other: 0,
  Linear: 1,
  Tree: 2,
  Hypercube: 3,
  Short: 4,
  Star: 5,
  HostTree: 6,
  HostChain: 7,
} as const;

export const Call = {
  None: 0,
  Barrier: 1,
  Broadcast: 2,
  Scatter: 3,
  Gather: 4,
  AllGather: 5,
  AllToAll: 6,
  Reduce: 7,
  AllReduce: 8,
  Scan: 9,
  ExclusiveScan: 10,
  ReduceScatter: 11,
  Split: 12,
  Dup: 13,
  Close: 14,
  Cartesian: 15,
  Sub: 16,
  NeighborAllGather: 17,
  NeighborAllToAll: 18,
  BlockExchange: 19,
  BlockGather: 20,
  BlockScatter: 21,
  Shuffle: 22,
  Broadcaster: 23,
  BroadcasterClose: 24,
  Section: 25,
  SectionClose: 26,
  ShuffleTable: 27,
  AllToAllTables: 28,
  Sort: 80,
  Map: 81,
  Checkpoint: 50,
  Restore: 51,
  Graph: 70,
  BlockSave: 71,
  BlockLoad: 72,
  WriteOrdered: 73,
  SplitByHost: 60,
  Share: 61,
  AllocShared: 62,
  Window: 63,
  WindowFence: 64,
  WindowClose: 65,
} as const;

export const FailureKind = {
  Call: 0,
  Communicator: 1,
  RollCall: 2,
  Arrived: 3,
  NotArrived: 4,
} as const;

export const Lane = {
  PointToPoint: 0,
  Collective: 1,
  Edge: 2,
  CollectivePort: 3,
} as const;

export const Reducer = {
  None: 0,
  Sum: 1,
  Product: 2,
  Min: 3,
  Max: 4,
  And: 5,
  Or: 6,
  Xor: 7,
  Function: 8,
  List: 9,
  Concat: 10,
  Statistics: 11,
} as const;

export const Ruling = {
  Taken: 0,
  Wanted: 1,
  Withdraw: 2,
  Withdrawn: 3,
  Gone: 4,
  Revoked: 5,
} as const;

export const SectionKind = {
  None: 0,
  Submit: 1,
  Multicast: 2,
  Acknowledge: 3,
  Delivered: 4,
  Fragment: 5,
  Progress: 6,
  Combine: 7,
  Result: 8,
  Stir: 9,
  Seal: 10,
  Backlog: 11,
  Cursors: 12,
  Member: 13,
  HandedOver: 14,
  TakenOver: 15,
  Remainder: 16,
  Sealed: 17,
  Crown: 18,
  Install: 19,
  Probe: 20,
  Confirm: 21,
  Vote: 22,
  Finish: 23,
  Excuse: 24,
  Excused: 25,
} as const;

export const SlotFlag = {
  None: 0,
  Long: 1,
  Failed: 2,
} as const;

export const ValueType = {
  Float64Array: 0,
  Float32Array: 1,
  Int32Array: 2,
  Uint32Array: 3,
  Int16Array: 4,
  Uint16Array: 5,
  Int8Array: 6,
  Uint8Array: 7,
  Uint8ClampedArray: 8,
  BigInt64Array: 9,
  BigUint64Array: 10,
  Buffer: 11,
  Number: 12,
  Bigint: 13,
  Boolean: 14,
  Undefined: 15,
  Serialized: 16,
  Float16Array: 17,
} as const;

export const WindowAccess = {
  Put: 0,
  Get: 1,
  Accumulate: 2,
  FetchAdd: 3,
  CompareExchange: 4,
} as const;

export interface Envelope {
  communicator: number;
  epoch: number;
  lane: number;
  tag: number;
  valueType: number;
  fingerprint: number;
  root: number;
  count: number;
}

export function writeEnvelope(view: DataView, at: number, part: Envelope): number {
  view.setUint8(at + 0, 10);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 21);
  view.setUint8(at + 12, 29);
  view.setUint8(at + 17, 37);
  view.setUint8(at + 22, 45);
  view.setUint8(at + 27, 53);
  view.setUint8(at + 32, 61);
  view.setUint8(at + 37, 65);
  view.setUint8(at + 1, 44);
  view.setUint32(at + 3, part.communicator, true);
  view.setUint32(at + 8, part.epoch, true);
  view.setUint32(at + 13, part.lane, true);
  view.setUint32(at + 18, part.tag, true);
  view.setUint32(at + 23, part.valueType, true);
  view.setUint32(at + 28, part.fingerprint, true);
  view.setInt32(at + 33, part.root, true);
  view.setUint32(at + 38, part.count, true);
  view.setUint32(at + 42, part.count / 2 ** 32, true);
  return at + 46;
}

export interface Offer {
  transfer: number;
  byteLength: number;
  ticketed: number;
  address: number;
}

export function writeOffer(view: DataView, at: number, part: Offer): number {
  view.setUint8(at + 0, 18);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 17);
  view.setUint8(at + 16, 29);
  view.setUint8(at + 21, 33);
  view.setUint8(at + 1, 28);
  view.setUint32(at + 3, part.transfer, true);
  view.setUint32(at + 8, part.byteLength, true);
  view.setUint32(at + 12, part.byteLength / 2 ** 32, true);
  view.setUint32(at + 17, part.ticketed, true);
  view.setUint32(at + 22, part.address, true);
  view.setUint32(at + 26, part.address / 2 ** 32, true);
  return at + 30;
}

export interface ArenaHandle {
  owner: number;
  arena: number;
  byteOffset: number;
  byteLength: number;
}

export function writeArenaHandle(view: DataView, at: number, part: ArenaHandle): number {
  view.setUint8(at + 0, 26);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 21);
  view.setUint8(at + 12, 25);
  view.setUint8(at + 21, 33);
  view.setUint8(at + 1, 28);
  view.setUint32(at + 3, part.owner, true);
  view.setUint32(at + 8, part.arena, true);
  view.setUint32(at + 13, part.byteOffset, true);
  view.setUint32(at + 17, part.byteOffset / 2 ** 32, true);
  view.setUint32(at + 22, part.byteLength, true);
  view.setUint32(at + 26, part.byteLength / 2 ** 32, true);
  return at + 30;
}

export interface Credit {
  bytes: number;
}

export function writeCredit(view: DataView, at: number, part: Credit): number {
  view.setUint8(at + 0, 34);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 1, 5);
  view.setUint32(at + 3, part.bytes, true);
  return at + 7;
}

export interface Verdict {
  transfer: number;
  ruling: number;
}

export function writeVerdict(view: DataView, at: number, part: Verdict): number {
  view.setUint8(at + 0, 42);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 21);
  view.setUint8(at + 1, 10);
  view.setUint32(at + 3, part.transfer, true);
  view.setUint32(at + 8, part.ruling, true);
  return at + 12;
}

export interface Piece {
  transfer: number;
}

export function writePiece(view: DataView, at: number, part: Piece): number {
  view.setUint8(at + 0, 50);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 1, 5);
  view.setUint32(at + 3, part.transfer, true);
  return at + 7;
}

export interface Failure {
  communicator: number;
  epoch: number;
  sequence: number;
  kind: number;
}

export function writeFailure(view: DataView, at: number, part: Failure): number {
  view.setUint8(at + 0, 58);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 21);
  view.setUint8(at + 12, 29);
  view.setUint8(at + 17, 37);
  view.setUint8(at + 1, 20);
  view.setUint32(at + 3, part.communicator, true);
  view.setUint32(at + 8, part.epoch, true);
  view.setUint32(at + 13, part.sequence, true);
  view.setUint32(at + 18, part.kind, true);
  return at + 22;
}

export interface PortSignal {
  communicator: number;
  epoch: number;
  lane: number;
  tag: number;
  opening: number;
  consumedBytes: number;
}

export function writePortSignal(view: DataView, at: number, part: PortSignal): number {
  view.setUint8(at + 0, 66);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 21);
  view.setUint8(at + 12, 29);
  view.setUint8(at + 17, 37);
  view.setUint8(at + 22, 41);
  view.setUint8(at + 31, 49);
  view.setUint8(at + 1, 38);
  view.setUint32(at + 3, part.communicator, true);
  view.setUint32(at + 8, part.epoch, true);
  view.setUint32(at + 13, part.lane, true);
  view.setUint32(at + 18, part.tag, true);
  view.setUint32(at + 23, part.opening, true);
  view.setUint32(at + 27, part.opening / 2 ** 32, true);
  view.setUint32(at + 32, part.consumedBytes, true);
  view.setUint32(at + 36, part.consumedBytes / 2 ** 32, true);
  return at + 40;
}

export interface ChannelHeader {
  fin: number;
  wordCount: number;
  word0: number;
  word1: number;
  word2: number;
  word3: number;
  word4: number;
  word5: number;
}

export function writeChannelHeader(view: DataView, at: number, part: ChannelHeader): number {
  view.setUint8(at + 0, 74);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 21);
  view.setUint8(at + 12, 29);
  view.setUint8(at + 17, 37);
  view.setUint8(at + 22, 45);
  view.setUint8(at + 27, 53);
  view.setUint8(at + 32, 61);
  view.setUint8(at + 37, 69);
  view.setUint8(at + 1, 40);
  view.setUint32(at + 3, part.fin, true);
  view.setUint32(at + 8, part.wordCount, true);
  view.setInt32(at + 13, part.word0, true);
  view.setInt32(at + 18, part.word1, true);
  view.setInt32(at + 23, part.word2, true);
  view.setInt32(at + 28, part.word3, true);
  view.setInt32(at + 33, part.word4, true);
  view.setInt32(at + 38, part.word5, true);
  return at + 42;
}

export interface ChunkHeader {
  root: number;
  sequence: number;
  chunkBytes: number;
  chunkNumber: number;
  messageBytes: number;
  source: number;
  route: number;
}

export function writeChunkHeader(view: DataView, at: number, part: ChunkHeader): number {
  view.setUint8(at + 0, 82);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 17);
  view.setUint8(at + 16, 25);
  view.setUint8(at + 25, 33);
  view.setUint8(at + 34, 41);
  view.setUint8(at + 43, 53);
  view.setUint8(at + 48, 61);
  view.setUint8(at + 1, 51);
  view.setUint32(at + 3, part.root, true);
  view.setUint32(at + 8, part.sequence, true);
  view.setUint32(at + 12, part.sequence / 2 ** 32, true);
  view.setUint32(at + 17, part.chunkBytes, true);
  view.setUint32(at + 21, part.chunkBytes / 2 ** 32, true);
  view.setUint32(at + 26, part.chunkNumber, true);
  view.setUint32(at + 30, part.chunkNumber / 2 ** 32, true);
  view.setUint32(at + 35, part.messageBytes, true);
  view.setUint32(at + 39, part.messageBytes / 2 ** 32, true);
  view.setUint32(at + 44, part.source, true);
  view.setUint32(at + 49, part.route, true);
  return at + 53;
}

export interface SectionHeader {
  kind: number;
  epoch: number;
  sender: number;
  sequence: number;
}

export function writeSectionHeader(view: DataView, at: number, part: SectionHeader): number {
  view.setUint8(at + 0, 90);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 17);
  view.setUint8(at + 16, 29);
  view.setUint8(at + 21, 33);
  view.setUint8(at + 1, 28);
  view.setUint32(at + 3, part.kind, true);
  view.setUint32(at + 8, part.epoch, true);
  view.setUint32(at + 12, part.epoch / 2 ** 32, true);
  view.setUint32(at + 17, part.sender, true);
  view.setUint32(at + 22, part.sequence, true);
  view.setUint32(at + 26, part.sequence / 2 ** 32, true);
  return at + 30;
}

export interface FragmentHeader {
  round: number;
  index: number;
  members: number;
  reducer: number;
  valueType: number;
  length: number;
  contributor: number;
}

export function writeFragmentHeader(view: DataView, at: number, part: FragmentHeader): number {
  view.setUint8(at + 0, 98);
  view.setUint8(at + 2, 9);
  view.setUint8(at + 11, 17);
  view.setUint8(at + 20, 25);
  view.setUint8(at + 29, 37);
  view.setUint8(at + 34, 45);
  view.setUint8(at + 39, 49);
  view.setUint8(at + 48, 61);
  view.setUint8(at + 1, 51);
  view.setUint32(at + 3, part.round, true);
  view.setUint32(at + 7, part.round / 2 ** 32, true);
  view.setUint32(at + 12, part.index, true);
  view.setUint32(at + 16, part.index / 2 ** 32, true);
  view.setUint32(at + 21, part.members, true);
  view.setUint32(at + 25, part.members / 2 ** 32, true);
  view.setUint32(at + 30, part.reducer, true);
  view.setInt32(at + 35, part.valueType, true);
  view.setUint32(at + 40, part.length, true);
  view.setUint32(at + 44, part.length / 2 ** 32, true);
  view.setUint32(at + 49, part.contributor, true);
  return at + 53;
}

export interface MigrationHeader {
  member: number;
  from: number;
  to: number;
  round: number;
}

export function writeMigrationHeader(view: DataView, at: number, part: MigrationHeader): number {
  view.setUint8(at + 0, 106);
  view.setUint8(at + 2, 9);
  view.setUint8(at + 11, 21);
  view.setUint8(at + 16, 29);
  view.setUint8(at + 21, 33);
  view.setUint8(at + 1, 28);
  view.setFloat64(at + 3, part.member, true);
  view.setUint32(at + 12, part.from, true);
  view.setUint32(at + 17, part.to, true);
  view.setUint32(at + 22, part.round, true);
  view.setUint32(at + 26, part.round / 2 ** 32, true);
  return at + 30;
}

export interface LengthCheck {
  sum: number;
}

export function writeLengthCheck(view: DataView, at: number, part: LengthCheck): number {
  view.setUint8(at + 0, 114);
  view.setUint8(at + 2, 9);
  view.setUint8(at + 1, 9);
  view.setUint32(at + 3, part.sum, true);
  view.setUint32(at + 7, part.sum / 2 ** 32, true);
  return at + 11;
}

export interface Slot {
  sequence: number;
  fingerprint: number;
  count: number;
  flags: number;
}

export function writeSlot(view: DataView, at: number, part: Slot): number {
  view.setUint8(at + 0, 10);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 21);
  view.setUint8(at + 12, 25);
  view.setUint8(at + 21, 37);
  view.setUint8(at + 1, 24);
  view.setUint32(at + 3, part.sequence, true);
  view.setUint32(at + 8, part.fingerprint, true);
  view.setUint32(at + 13, part.count, true);
  view.setUint32(at + 17, part.count / 2 ** 32, true);
  view.setUint32(at + 22, part.flags, true);
  return at + 26;
}

export interface SlotEntry {
  valueType: number;
  byteLength: number;
  offset: number;
}

export function writeSlotEntry(view: DataView, at: number, part: SlotEntry): number {
  view.setUint8(at + 0, 18);
  view.setUint8(at + 2, 13);
  view.setUint8(at + 7, 17);
  view.setUint8(at + 16, 29);
  view.setUint8(at + 1, 19);
  view.setUint32(at + 3, part.valueType, true);
  view.setUint32(at + 8, part.byteLength, true);
  view.setUint32(at + 12, part.byteLength / 2 ** 32, true);
  view.setInt32(at + 17, part.offset, true);
  return at + 21;
}

export interface ArrayLocation {
  address: number;
  arena: number;
  byteOffset: number;
}

export function writeArrayLocation(view: DataView, at: number, part: ArrayLocation): number {
  view.setUint8(at + 0, 26);
  view.setUint8(at + 2, 9);
  view.setUint8(at + 11, 21);
  view.setUint8(at + 16, 25);
  view.setUint8(at + 1, 23);
  view.setUint32(at + 3, part.address, true);
  view.setUint32(at + 7, part.address / 2 ** 32, true);
  view.setUint32(at + 12, part.arena, true);
  view.setUint32(at + 17, part.byteOffset, true);
  view.setUint32(at + 21, part.byteOffset / 2 ** 32, true);
  return at + 25;
}

function readEnvelope(view: DataView, at: number): Envelope {
  return {
    communicator: view.getUint32(at + 3, true),
    epoch: view.getUint32(at + 8, true),
    lane: view.getUint32(at + 13, true),
    tag: view.getUint32(at + 18, true),
    valueType: view.getUint32(at + 23, true),
    fingerprint: view.getUint32(at + 28, true),
    root: view.getInt32(at + 33, true),
    count: getUint64(view, at + 38),
  };
}

function readOffer(view: DataView, at: number): Offer {
  return {
    transfer: view.getUint32(at + 3, true),
    byteLength: getUint64(view, at + 8),
    ticketed: view.getUint32(at + 17, true),
    address: getUint64(view, at + 22),
  };
}

function readArenaHandle(view: DataView, at: number): ArenaHandle {
  return {
    owner: view.getUint32(at + 3, true),
    arena: view.getUint32(at + 8, true),
    byteOffset: getUint64(view, at + 13),
    byteLength: getUint64(view, at + 22),
  };
}

function readCredit(view: DataView, at: number): Credit {
  return {
    bytes: view.getUint32(at + 3, true),
  };
}

function readVerdict(view: DataView, at: number): Verdict {
  return {
    transfer: view.getUint32(at + 3, true),
    ruling: view.getUint32(at + 8, true),
  };
}

function readPiece(view: DataView, at: number): Piece {
  return {
    transfer: view.getUint32(at + 3, true),
  };
}

function readFailure(view: DataView, at: number): Failure {
  return {
    communicator: view.getUint32(at + 3, true),
    epoch: view.getUint32(at + 8, true),
    sequence: view.getUint32(at + 13, true),
    kind: view.getUint32(at + 18, true),
  };
}

function readPortSignal(view: DataView, at: number): PortSignal {
  return {
    communicator: view.getUint32(at + 3, true),
    epoch: view.getUint32(at + 8, true),
    lane: view.getUint32(at + 13, true),
    tag: view.getUint32(at + 18, true),
    opening: getUint64(view, at + 23),
    consumedBytes: getUint64(view, at + 32),
  };
}

function readChannelHeader(view: DataView, at: number): ChannelHeader {
  return {
    fin: view.getUint32(at + 3, true),
    wordCount: view.getUint32(at + 8, true),
    word0: view.getInt32(at + 13, true),
    word1: view.getInt32(at + 18, true),
    word2: view.getInt32(at + 23, true),
    word3: view.getInt32(at + 28, true),
    word4: view.getInt32(at + 33, true),
    word5: view.getInt32(at + 38, true),
  };
}

function readChunkHeader(view: DataView, at: number): ChunkHeader {
  return {
    root: view.getUint32(at + 3, true),
    sequence: getUint64(view, at + 8),
    chunkBytes: getUint64(view, at + 17),
    chunkNumber: getUint64(view, at + 26),
    messageBytes: getUint64(view, at + 35),
    source: view.getUint32(at + 44, true),
    route: view.getUint32(at + 49, true),
  };
}

function readSectionHeader(view: DataView, at: number): SectionHeader {
  return {
    kind: view.getUint32(at + 3, true),
    epoch: getUint64(view, at + 8),
    sender: view.getUint32(at + 17, true),
    sequence: getUint64(view, at + 22),
  };
}

function readFragmentHeader(view: DataView, at: number): FragmentHeader {
  return {
    round: getUint64(view, at + 3),
    index: getUint64(view, at + 12),
    members: getUint64(view, at + 21),
    reducer: view.getUint32(at + 30, true),
    valueType: view.getInt32(at + 35, true),
    length: getUint64(view, at + 40),
    contributor: view.getUint32(at + 49, true),
  };
}

function readMigrationHeader(view: DataView, at: number): MigrationHeader {
  return {
    member: view.getFloat64(at + 3, true),
    from: view.getUint32(at + 12, true),
    to: view.getUint32(at + 17, true),
    round: getUint64(view, at + 22),
  };
}

function readLengthCheck(view: DataView, at: number): LengthCheck {
  return {
    sum: getUint64(view, at + 3),
  };
}

export const ENVELOPE_BYTES = 46;

/** Fills an existing object, which makes no garbage. */
export function readEnvelopeInto(view: DataView, at: number, part: Envelope): void {
  part.communicator = view.getUint32(at + 3, true);
  part.epoch = view.getUint32(at + 8, true);
  part.lane = view.getUint32(at + 13, true);
  part.tag = view.getUint32(at + 18, true);
  part.valueType = view.getUint32(at + 23, true);
  part.fingerprint = view.getUint32(at + 28, true);
  part.root = view.getInt32(at + 33, true);
  part.count = getUint64(view, at + 38);
}

export const SLOT_BYTES = 26;

/** Fills an existing object, which makes no garbage. */
export function readSlotInto(view: DataView, at: number, part: Slot): void {
  part.sequence = view.getUint32(at + 3, true);
  part.fingerprint = view.getUint32(at + 8, true);
  part.count = getUint64(view, at + 13);
  part.flags = view.getUint32(at + 22, true);
}

export const SLOT_ENTRY_BYTES = 21;

/** Fills an existing object, which makes no garbage. */
export function readSlotEntryInto(view: DataView, at: number, part: SlotEntry): void {
  part.valueType = view.getUint32(at + 3, true);
  part.byteLength = getUint64(view, at + 8);
  part.offset = view.getInt32(at + 17, true);
}

export const ARRAY_LOCATION_BYTES = 25;

/** Fills an existing object, which makes no garbage. */
export function readArrayLocationInto(view: DataView, at: number, part: ArrayLocation): void {
  part.address = getUint64(view, at + 3);
  part.arena = view.getUint32(at + 12, true);
  part.byteOffset = getUint64(view, at + 17);
}

export function isEnvelopeAt(view: DataView, at: number): boolean {
  return view.getUint16(at, true) === 11274;
}

/** The parts of one `Frame`. */
export interface FrameParts {
  envelope?: Envelope;
  offer?: Offer;
  arena?: ArenaHandle;
  credit?: Credit;
  verdict?: Verdict;
  piece?: Piece;
  failure?: Failure;
  portSignal?: PortSignal;
  channel?: ChannelHeader;
  chunk?: ChunkHeader;
  section?: SectionHeader;
  fragment?: FragmentHeader;
  migration?: MigrationHeader;
  lengthCheck?: LengthCheck;
}

/** How many bytes `writeParts` writes. */
export function partsByteLength(parts: FrameParts): number {
  let byteLength = 0;
  if (parts.envelope !== undefined) byteLength += 46;
  if (parts.offer !== undefined) byteLength += 30;
  if (parts.arena !== undefined) byteLength += 30;
  if (parts.credit !== undefined) byteLength += 7;
  if (parts.verdict !== undefined) byteLength += 12;
  if (parts.piece !== undefined) byteLength += 7;
  if (parts.failure !== undefined) byteLength += 22;
  if (parts.portSignal !== undefined) byteLength += 40;
  if (parts.channel !== undefined) byteLength += 42;
  if (parts.chunk !== undefined) byteLength += 53;
  if (parts.section !== undefined) byteLength += 30;
  if (parts.fragment !== undefined) byteLength += 53;
  if (parts.migration !== undefined) byteLength += 30;
  if (parts.lengthCheck !== undefined) byteLength += 11;
  return byteLength;
}

/** Returns where the parts end. */
export function writeParts(view: DataView, start: number, parts: FrameParts): number {
  let at = start;
  if (parts.envelope !== undefined) at = writeEnvelope(view, at, parts.envelope);
  if (parts.offer !== undefined) at = writeOffer(view, at, parts.offer);
  if (parts.arena !== undefined) at = writeArenaHandle(view, at, parts.arena);
  if (parts.credit !== undefined) at = writeCredit(view, at, parts.credit);
  if (parts.verdict !== undefined) at = writeVerdict(view, at, parts.verdict);
  if (parts.piece !== undefined) at = writePiece(view, at, parts.piece);
  if (parts.failure !== undefined) at = writeFailure(view, at, parts.failure);
  if (parts.portSignal !== undefined) at = writePortSignal(view, at, parts.portSignal);
  if (parts.channel !== undefined) at = writeChannelHeader(view, at, parts.channel);
  if (parts.chunk !== undefined) at = writeChunkHeader(view, at, parts.chunk);
  if (parts.section !== undefined) at = writeSectionHeader(view, at, parts.section);
  if (parts.fragment !== undefined) at = writeFragmentHeader(view, at, parts.fragment);
  if (parts.migration !== undefined) at = writeMigrationHeader(view, at, parts.migration);
  if (parts.lengthCheck !== undefined) at = writeLengthCheck(view, at, parts.lengthCheck);
  return at;
}

/** Returns undefined unless the range holds whole, known parts and nothing else. */
export function readParts(view: DataView, start: number, end: number): FrameParts | undefined {
  const parts: FrameParts = {};
  let at = start;
  while (at + 2 <= end) {
    switch (view.getUint16(at, true)) {
      case 11274:
        if (at + 46 > end) return undefined;
        parts.envelope = readEnvelope(view, at);
        at += 46;
        break;
      case 7186:
        if (at + 30 > end) return undefined;
        parts.offer = readOffer(view, at);
        at += 30;
        break;
      case 7194:
        if (at + 30 > end) return undefined;
        parts.arena = readArenaHandle(view, at);
        at += 30;
        break;
      case 1314:
        if (at + 7 > end) return undefined;
        parts.credit = readCredit(view, at);
        at += 7;
        break;
      case 2602:
        if (at + 12 > end) return undefined;
        parts.verdict = readVerdict(view, at);
        at += 12;
        break;
      case 1330:
        if (at + 7 > end) return undefined;
        parts.piece = readPiece(view, at);
        at += 7;
        break;
      case 5178:
        if (at + 22 > end) return undefined;
        parts.failure = readFailure(view, at);
        at += 22;
        break;
      case 9794:
        if (at + 40 > end) return undefined;
        parts.portSignal = readPortSignal(view, at);
        at += 40;
        break;
      case 10314:
        if (at + 42 > end) return undefined;
        parts.channel = readChannelHeader(view, at);
        at += 42;
        break;
      case 13138:
        if (at + 53 > end) return undefined;
        parts.chunk = readChunkHeader(view, at);
        at += 53;
        break;
      case 7258:
        if (at + 30 > end) return undefined;
        parts.section = readSectionHeader(view, at);
        at += 30;
        break;
      case 13154:
        if (at + 53 > end) return undefined;
        parts.fragment = readFragmentHeader(view, at);
        at += 53;
        break;
      case 7274:
        if (at + 30 > end) return undefined;
        parts.migration = readMigrationHeader(view, at);
        at += 30;
        break;
      case 2418:
        if (at + 11 > end) return undefined;
        parts.lengthCheck = readLengthCheck(view, at);
        at += 11;
        break;
      default:
        return undefined;
    }
  }
  return at === end ? parts : undefined;
}

function getUint64(view: DataView, at: number): number {
  const high = view.getUint32(at + 4, true);
  return high === 0 ? view.getUint32(at, true) : high * 2 ** 32 + view.getUint32(at, true);
}
