import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

export interface Ruler {
  readonly template: TemplateResult;
  /** In pixels, once measured. */
  readonly width: () => number | undefined;
  /** The window is as low as a phone held sideways. */
  readonly isShort: () => boolean;
}

/**
 * Measures the host's width. A container query would do, but in a flex layout Chromium lays the host out at
 * several widths and restyles every row for each: hundreds of milliseconds a key in a long game.
 */
export function createRuler(host: ReactiveControllerHost): Ruler {
  let width: number | undefined;
  const watch = watchSize(({ contentRect }) => {
    width = contentRect.width || width;
    redraw();
  });
  const short = globalThis.matchMedia?.('(max-height: 500px)');
  const redraw = (): void => host.requestUpdate();
  host.addController({
    hostConnected: () => short?.addEventListener?.('change', redraw),
    hostDisconnected: () => short?.removeEventListener?.('change', redraw),
  });
  // The ruler has no height, so that redrawing the board cannot set the observer off again.
  return {
    template: html`<div class="ruler" ${ref(watch)}></div>`,
    width: () => width,
    isShort: () => short?.matches === true,
  };
}

/** Gives a callback for `ref`, which follows that element's size. Under jsdom, where nothing has one, it does nothing. */
export function watchSize(onResize: (entry: ResizeObserverEntry) => void): (element?: Element) => void {
  const observer = globalThis.ResizeObserver && new ResizeObserver((entries) => entries.forEach(onResize));
  return (element) => {
    observer?.disconnect();
    if (element) observer?.observe(element);
  };
}
