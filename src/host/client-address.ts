// Names a host's clients by their network addresses, for an owner who passes no `identify`.

/** Loopback, private, link-local and carrier-grade NAT ranges. Such an address is usually the owner's own proxy. */
const PRIVATE_IPV4 =
  /^(10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;
const PUBLIC_IPV6 = /^[23][\da-f]{3}:/i;
const LOOPBACK = /^(127\.|::1$)/;

/** Some proxies write a port after the address, and then put an IPv6 address in brackets. */
const IPV4 = /^(?:::ffff:)?(\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?$/i;
const IPV6 = /^\[?([\da-f]{0,4}(?::[\da-f]{0,4}){2,7})(?:%.+|\](?::\d+)?)?$/i;

/** What `@hono/node-server` passes after the request. */
interface NodeContext {
  readonly incoming?: { readonly socket?: { readonly remoteAddress?: string } };
}

/**
 * The default for `identify`, which is the last public address on a request's way. Each proxy appends its own peer to
 * `X-Forwarded-For`, so whatever a client has put there itself comes before that address. A private address names
 * nobody, because all the players behind a proxy would then have to share one client's limits.
 */
export function identifyByAddress(request: Request, context: unknown): string | undefined {
  const forwarded = request.headers.get('X-Forwarded-For')?.split(',') ?? [];
  const peer = peerAddress(request, context);
  const hops = peer === undefined ? forwarded : [...forwarded, peer];
  // The search also stops at an entry that is no address, such as "unknown": a client wrote whatever is before it.
  const address = hops.map(readAddress).findLast((hop) => hop === undefined || isPublic(hop));
  return address && clientName(address);
}

/** For a server that a room reaches directly, where a private address is a player's. Only a local proxy is trusted. */
export function identifyByPeer(request: Request, context: unknown): string | undefined {
  const peer = readAddress(peerAddress(request, context) ?? '');
  if (peer === undefined) return undefined;
  const forwardedClient = LOOPBACK.test(peer) ? identifyByAddress(request, context) : undefined;
  return forwardedClient ?? clientName(peer);
}

function peerAddress(request: Request, context: unknown): string | undefined {
  // Only Cloudflare's runtime gives a request the field `cf`. Anywhere else, a client could send this header itself.
  const isOnCloudflare = 'cf' in request && Boolean(request.cf);
  if (isOnCloudflare) return request.headers.get('CF-Connecting-IP') ?? undefined;
  return (context as NodeContext | undefined)?.incoming?.socket?.remoteAddress;
}

/** The address without its port or zone, or undefined for any other text. */
function readAddress(text: string): string | undefined {
  const trimmed = text.trim();
  return (IPV4.exec(trimmed) ?? IPV6.exec(trimmed))?.[1];
}

function isPublic(address: string): boolean {
  return address.includes(':') ? PUBLIC_IPV6.test(address) : !PRIVATE_IPV4.test(address);
}

/** For IPv6, the first 64 bits. One machine can choose the other 64 freely, and so pose as any number of clients. */
function clientName(address: string): string {
  if (!address.includes(':')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}
