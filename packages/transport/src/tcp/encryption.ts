/** TLS 1.3 with no certificates: both ends derive a pre-shared key from the job's token. */
import type { Socket } from "node:net";
import type { TLSSocket } from "node:tls";

/** Node's pre-shared keys work only with the SHA-256 suites. */
const SUITES = {
  minVersion: "TLSv1.3",
  ciphers: "TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256",
} as const;
const IDENTITY = "rankwise";

/** How OpenSSL's versions say that the keys differ, on the accepting side and on the dialling. */
const WRONG_KEY = /BINDER_DOES_NOT_VERIFY|ALERT_DECRYPT_ERROR|ALERT_ILLEGAL_PARAMETER/;

export type Role = "dialler" | "acceptor";

/** Wraps a connected socket, or says why it could not. */
export async function encrypt(
  socket: Socket,
  role: Role,
  token: string,
): Promise<TLSSocket | "wrong token" | "ended"> {
  const [tls, { createHmac }] = await Promise.all([import("node:tls"), import("node:crypto")]);
  if (socket.destroyed || socket.readableEnded) return "ended";
  const psk = createHmac("sha256", token).update("rankwise tls key").digest();
  const secured =
    role === "dialler"
      ? tls.connect({
          ...SUITES,
          socket,
          pskCallback: () => ({ psk, identity: IDENTITY }),
          // There is no name to check. The proofs that follow cover this session's keys.
          checkServerIdentity: () => undefined,
        })
      : new tls.TLSSocket(socket, {
          isServer: true,
          secureContext: tls.createSecureContext(SUITES),
          ...{ pskCallback: (_: unknown, name: string) => (name === IDENTITY ? psk : null) },
        });
  return new Promise((resolve) => {
    secured.once(role === "dialler" ? "secureConnect" : "secure", () => resolve(secured));
    secured.on("error", ({ code }) => resolve(WRONG_KEY.test(code) ? "wrong token" : "ended"));
    secured.once("end", () => resolve("ended"));
    secured.once("close", () => resolve("ended"));
  });
}
