import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

const here = fileURLToPath(import.meta.url);

// A workspace has a package.json of its own, so from there the name does not lead back to this checkout.
const thisCheckout = {
  name: 'this-checkout',
  enforce: 'pre',
  resolveId(id) {
    return id.startsWith('mastermind-machine') ? this.resolve(id, here) : null;
  },
};

// `npm run examples` serves this folder.
export default {
  root: fileURLToPath(new URL('.', import.meta.url)),
  cacheDir: '../node_modules/.vite/examples',
  plugins: [thisCheckout, vue(), svelte({ configFile: false })],
  server: { host: '127.0.0.1' },
};
