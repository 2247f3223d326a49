import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';

// `npm run examples` serves this folder: open /react/ or /vue/.
export default {
  root: fileURLToPath(new URL('.', import.meta.url)),
  cacheDir: '../node_modules/.vite/examples',
  plugins: [vue()],
  server: { host: '127.0.0.1' },
};
