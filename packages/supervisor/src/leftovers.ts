/** Warns of what ranks leave undone when they return. It all stays, since a program may mean it. */
import type { Returned } from "./control.js";
import { pendingWarning, requestsWarning, unreadWarnings } from "./diagnosis.js";
import type { Survey } from "./survey.js";

/** A group may leave something new after each of a million calls. */
const MAX_GROUP_WARNINGS = 24;

export class Leftovers {
  private readonly given = new Set<string>();
  /** Messages that were sent and never taken, and are held nowhere: those of failed calls. */
  private dropped = 0;

  constructor(
    private readonly note: (text: string) => void,
    private readonly isGroup: boolean,
  ) {}

  onReturned(rank: number, { pending, newRequests }: Returned): void {
    if (pending.length > 0) this.warn(pendingWarning(rank, pending));
    if (newRequests) this.warn(requestsWarning(rank, newRequests));
  }

  /** Asks the ranks only if their counts show an unread message, so a tidy call pays nothing. */
  async afterCall(returns: Iterable<Returned>, survey: () => Promise<Survey>): Promise<void> {
    let untaken = 0;
    for (const { messageSurplus = 0 } of returns) untaken += messageSurplus;
    if (untaken === this.dropped || this.isSilenced) return;
    if (!this.warnOfUnread(await survey())) this.dropped = untaken;
  }

  /** Returns whether there are any. */
  warnOfUnread(survey: Survey): boolean {
    const warnings = unreadWarnings(survey);
    for (const warning of warnings) this.warn(warning);
    return warnings.length > 0;
  }

  private get isSilenced(): boolean {
    return this.isGroup && this.given.size >= MAX_GROUP_WARNINGS;
  }

  warn(text: string): void {
    if (this.given.has(text) || this.isSilenced) return;
    this.given.add(text);
    this.note(text);
  }
}
