// A host with no `identify` tells clients apart by the address that its platform reports. No socket is opened here.
import { expect, test } from 'vitest';
import { identifyByPeer } from '../../src/host/client-address.js';
import { createHost } from '../../src/host/index.js';

const post = (path, body, headers) =>
  new Request(`http://localhost${path}`, { method: 'POST', body: JSON.stringify(body), headers });
const onNode = (remoteAddress) => (path, body) => [
  post(path, body),
  { incoming: { socket: { remoteAddress } } },
];
const withHeader = (address) => (path, body) => [post(path, body, { 'CF-Connecting-IP': address })];
const onCloudflare = (address) => (path, body) => [
  Object.assign(withHeader(address)(path, body)[0], { cf: {} }),
];

/** The client sends a new forged address each time, and the proxies append theirs. */
let forgeries = 0;
const forwarded = (context) => (address) => (path, body) => [
  post(path, body, { 'X-Forwarded-For': `198.51.100.${forgeries++}, ${address}, 10.0.0.9` }),
  context,
];
const from = (remoteAddress) => ({ incoming: { socket: { remoteAddress } } });

/** Each of the clients starts a game and makes one move, on a host for four games. Resolves to the starts' statuses. */
async function startAndMove(clients) {
  const host = createHost({ limits: { openGames: 4 }, chooseSecret: () => 'RGBR' });
  const statuses = [];
  for (const client of clients) {
    const response = await host.fetch(...client('/games', {}));
    statuses.push(response.status);
    const { id } = await response.json();
    if (id) await host.fetch(...client(`/games/${id}/guesses`, { turn: 1, guess: 'RRRR' }));
  }
  return statuses;
}

test.each([
  ['Node', onNode],
  ['Cloudflare', onCloudflare],
  ['Node behind a private proxy', forwarded(from('127.0.0.1'))],
  ['Next.js', forwarded({ params: {} })],
])('on %s, a flood of one-move games leaves room for another client', async (_, client) => {
  const ipv4 = ['203.0.113.7', '::ffff:203.0.113.7', '203.0.113.7', '203.0.113.7', '203.0.113.8'];
  const ipv6 = ['2001:db8::1', '2001:db8::2:3:4:5', '2001:db8:0:0:9::', '2001:db8::', '2001:db8::1:2:3:4:5'];
  expect(await startAndMove(ipv4.map(client))).toEqual([201, 201, 503, 503, 201]);
  expect(await startAndMove(ipv6.map(client))).toEqual([201, 201, 503, 503, 201]);
});

test('the players behind a proxy that names nobody do not share one share', async () => {
  const proxies = [
    '127.0.0.1',
    '::1',
    '::ffff:10.0.0.2',
    '172.17.0.1',
    '192.168.1.1',
    '100.64.0.1',
    'fd00::1',
  ];
  for (const client of [...proxies.map(onNode), withHeader('203.0.113.7'), forwarded({})('unknown')]) {
    expect(await startAndMove(Array(4).fill(client))).toEqual([201, 201, 201, 201]);
  }
});

test('neither a port nor a header of its own makes a client another one', async () => {
  const withPorts = ['203.0.113.7:1', '203.0.113.7:2', '203.0.113.7', '[2001:db8::1]:1'].map(forwarded({}));
  expect(await startAndMove(withPorts)).toEqual([201, 201, 503, 201]);
  const direct = ['192.0.2.1', '192.0.2.2', '192.0.2.3'].map(forwarded(from('203.0.113.7')));
  expect(await startAndMove(direct)).toEqual([201, 201, 503]);
});

test.each([
  ['192.168.1.7', '192.168.1.7'],
  ['::ffff:192.168.1.7', '192.168.1.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['127.0.0.1', '203.0.113.7'],
])('the command names the peer %s as %s', (peer, name) => {
  const request = post('/games', {}, { 'X-Forwarded-For': '203.0.113.7' });
  expect(identifyByPeer(request, from(peer))).toBe(name);
});
