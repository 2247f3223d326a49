import { html, type TemplateResult } from 'lit';
import { closeButton } from './icon-button.js';

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
}

/** The live region is always there, or a screen reader would miss the first notice. */
export function noticeBar(notices: readonly Notice[], dismiss: (notice: Notice) => void): TemplateResult {
  const bars = notices.map(
    (notice) =>
      html`<p class="notice ${notice.isError ? 'error' : ''}"><span>${notice.text}</span>${closeButton('Dismiss', () => dismiss(notice))}</p>`,
  );
  return html`<div aria-live="polite">${bars}</div>`;
}
