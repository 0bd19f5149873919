/** The launcher's key-value store, through which ranks say a little before they can reach each other. */
export interface KeyValueStore {
  readonly rank: number;
  readonly size: number;
  /** Gives rank 0 the text of every rank. */
  gather(text: string): Promise<string[]>;
  /** Gives every rank the text of rank 0. */
  broadcast(text: string): Promise<string>;
  close(): Promise<void>;
}
