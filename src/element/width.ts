import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

export interface Ruler {
  readonly template: TemplateResult;
  /** In pixels, once measured. */
  readonly width: () => number | undefined;
}

/**
 * Measures the host's width. A container query would do, but in a flex layout Chromium lays the host out at
 * several widths and restyles every row for each: hundreds of milliseconds a key in a long game.
 */
export function createRuler(host: ReactiveControllerHost): Ruler {
  let width: number | undefined;
  let observer: ResizeObserver | undefined;
  // The ruler has no height, so that redrawing the board cannot set the observer off again.
  const watch = (ruler: Element | undefined): void => {
    observer?.disconnect();
    if (!ruler) return;
    observer = new ResizeObserver(([entry]) => {
      width = entry?.contentRect.width || width;
      host.requestUpdate();
    });
    observer.observe(ruler);
  };
  return { template: html`<div class="ruler" ${ref(watch)}></div>`, width: () => width };
}
