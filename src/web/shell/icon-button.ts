import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/pieces.js';

export function iconButton(label: string, path: string, act: () => void): TemplateResult {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label} @click=${act}>${icon(path)}</button>`;
}

export function closeButton(label: string, close: () => void): TemplateResult {
  return iconButton(label, 'M6 6l12 12M18 6 6 18', close);
}
