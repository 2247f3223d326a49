// Functions whose source is put in the app's pages, ahead of every other file. Each must stand alone.

export function addTrailingSlash() {
  // Relative addresses need it. A redirect would loop on a host that takes it off again.
  if (!/(\/|\/index|\.html?)$/.test(location.pathname))
    history.replaceState(null, '', `${location.pathname}/${location.search}${location.hash}`);
}

export function explainFailedLoad() {
  const explain = ({ target }) => {
    if (target.type !== 'module') return;
    const advice =
      location.protocol === 'file:'
        ? 'It needs a web server, such as "mastermind web".'
        : 'Try a reload. If "mastermind web" is behind a proxy, use HTTPS there, or have the proxy remove the Origin header.';
    const textContent = `Mastermind could not load ${target.src}. ${advice}`;
    const show = () =>
      document.body.prepend(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
    if (document.body) show();
    else addEventListener('DOMContentLoaded', show);
  };
  addEventListener('error', explain, true);
}
