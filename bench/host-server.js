// A server for host.js. Usage: node --expose-gc host-server.js echo|memory|folder FOLDER
import { serve } from '@hono/node-server';
import { createHost, folderStore, memoryStore } from 'mastermind-machine/host';

const [kind, folder] = process.argv.slice(2);

const { fetch } =
  kind === 'echo'
    ? { fetch: async (request) => new Response(JSON.stringify(await request.json())) }
    : createHost({
        store: kind === 'folder' ? folderStore(folder) : memoryStore(),
        limits: { requestsPerSecond: Infinity },
      });

serve({ fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send(port));
process.on('message', () => {
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed / 1e6);
});
process.on('disconnect', () => process.exit());
