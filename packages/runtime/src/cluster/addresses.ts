/** Which of a host's addresses to offer to the other ranks. */
import { isIP } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { invalidArgument, show } from "@rankwise/core/internal";
import type { Profile } from "../processes/control-messages.js";

/** Link-local addresses mean nothing on another host. */
function usable(entries: NetworkInterfaceInfo[] = []): NetworkInterfaceInfo[] {
  return entries.filter(({ address }) => !/^fe80:/i.test(address));
}

/** The addresses at which other hosts might reach this one, IPv4 first. */
export function outwardAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((entries) => usable(entries))
    .filter(({ internal }) => !internal)
    .sort((a, b) => a.family.localeCompare(b.family))
    .map(({ address }) => address);
}

/** What RANKWISE_ADDRESS names: an IP address, or an interface. */
export function chosenAddress(): string | undefined {
  const choice = process.env.RANKWISE_ADDRESS;
  if (!choice || isIP(choice)) return choice || undefined;
  const interfaces = new Map(Object.entries(networkInterfaces()));
  const [first] = usable(interfaces.get(choice));
  if (first !== undefined) return first.address;
  const names = [...interfaces.keys()].join(", ");
  throw invalidArgument(
    `RANKWISE_ADDRESS must be an IP address or one of this host's interfaces (${names}), not ${show(choice)}`,
  );
}

/**
 * A rank is reachable at the address from which it reached the coordinator. Those beside the
 * coordinator crossed no network to do so, and take the address at which others reached it.
 */
export function advertisedAddress(profiles: Profile[], rank: number, local: string): string {
  const remote = profiles.find(({ network }) => network !== profiles[0].network);
  return remote && profiles[rank].network === profiles[0].network ? remote.reached : local;
}
