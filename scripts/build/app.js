import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { addTrailingSlash, explainFailedLoad } from './inline-scripts.js';

const DESCRIPTION = 'Break the secret code of colored pegs.';
const [LIGHT, DARK] = ['#fbf8f2', '#12151b'];
const LICENSES = 'licenses.md';
const LOCAL_WORKER = 'local-worker.js';

const sharedHead = {
  name: 'shared-head',
  transformIndexHtml: () =>
    [
      { tag: 'meta', attrs: { name: 'description', content: DESCRIPTION } },
      { tag: 'meta', attrs: { name: 'theme-color', content: DARK, media: '(prefers-color-scheme: dark)' } },
      { tag: 'meta', attrs: { name: 'theme-color', content: LIGHT } },
      { tag: 'link', attrs: { rel: 'icon', href: './icon.svg' } },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' } },
    ].map((tag) => ({ ...tag, injectTo: 'head' })),
};

// These go in the page itself, since they are for when it cannot reach its files.
const inlineScripts = {
  name: 'inline-scripts',
  transformIndexHtml: (html, { path }) => {
    const scripts = path === '/index.html' ? [addTrailingSlash, explainFailedLoad] : [explainFailedLoad];
    return html.replace(
      '</title>',
      () => `</title><script>${scripts.map((run) => `(${run})();`).join('')}</script>`,
    );
  },
};

const offline = () =>
  VitePWA({
    injectRegister: 'script-defer',
    manifest: {
      name: 'Mastermind',
      short_name: 'Mastermind',
      description: DESCRIPTION,
      theme_color: LIGHT,
      background_color: LIGHT,
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
      ],
    },
    // No skipWaiting: an update takes over once the old pages have closed, so none loses a file it has yet to load.
    workbox: {
      globPatterns: ['**/*.{html,js,css}'],
      // A language is kept once it has been used.
      globIgnores: ['live.html', 'languages/*'],
      runtimeCaching: [
        {
          urlPattern: /\/languages\//,
          handler: 'CacheFirst',
          options: { cacheName: 'mastermind-languages', matchOptions: { ignoreVary: true } },
        },
      ],
      clientsClaim: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      importScripts: [LOCAL_WORKER],
    },
  });

// The offline plugin adds its tags to every page, but the live inspector is no use without its terminal.
const livePageStaysOnline = {
  name: 'live-page-stays-online',
  enforce: 'post',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { path }) =>
      path === '/live.html'
        ? html.replace(/<link rel="manifest".*?>|<script id="vite-plugin-pwa.*?<\/script>/g, '')
        : html,
  },
};

/** A module that needs no other. */
async function buildLanguage(name) {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      rolldownOptions: {
        input: `src/messages/${name}.ts`,
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'languages/[name]-[hash].js' },
      },
    },
  });
  return { name, fileName: output[0].fileName, source: output[0].code };
}

const emitting = (files) => ({
  name: 'emit-files',
  generateBundle() {
    for (const { fileName, source } of files) this.emitFile({ type: 'asset', fileName, source });
  },
});

/** The app, as a static folder. Every address in it is relative, so it works from any path. */
export async function buildApp() {
  const pages = readdirSync('src/web').filter((name) => name.endsWith('.html'));
  const languages = await Promise.all(['de', 'es', 'fr', 'zh'].map(buildLanguage));
  await build({
    configFile: false,
    logLevel: 'warn',
    root: 'src/web',
    define: {
      LANGUAGE_FILES: JSON.stringify(
        Object.fromEntries(languages.map(({ name, fileName }) => [name, fileName])),
      ),
    },
    base: './',
    worker: { format: 'es' },
    plugins: [emitting(languages), sharedHead, inlineScripts, offline(), livePageStaysOnline],
    build: {
      outDir: resolve('dist/web'),
      emptyOutDir: true,
      modulePreload: { polyfill: false },
      // For older targets, light-dark() is rewritten in a way that the board's own styles would not follow.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      license: { fileName: LICENSES },
      rolldownOptions: {
        input: pages.map((name) => resolve('src/web', name)),
      },
    },
  });
  // Wrapped in a function, since it shares one global scope with Workbox.
  const lib = {
    entry: 'src/web/local-worker.ts',
    formats: ['iife'],
    name: 'unused',
    fileName: () => LOCAL_WORKER,
  };
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, outDir: 'dist/web', emptyOutDir: false },
  });
  addWorkboxLicenses();
}

/** The service worker is built apart, so Vite does not see its packages. Each leaves its name in the code. */
function addWorkboxLicenses() {
  const marks = readFileSync('dist/web/sw.js', 'utf8').matchAll(/workbox:([a-z-]+):\d/g);
  const { resolve: locate } = createRequire(import.meta.url);
  for (const name of new Set([...marks].map(([, part]) => `workbox-${part}`))) {
    const read = (file) => readFileSync(locate(`${name}/${file}`), 'utf8');
    const { version, license } = JSON.parse(read('package.json'));
    appendFileSync(`dist/web/${LICENSES}`, `\n## ${name} - ${version} (${license})\n\n${read('LICENSE')}`);
  }
}
