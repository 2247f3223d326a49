// The page behind `mastermind play --inspect`.
import { html, render } from 'lit';
import { withStep } from '../../inspector/history.js';
import { MastermindInspector } from '../../inspector/index.js';
import { createStepReader } from '../../inspector/step-stream.js';
import type { Step } from '../../inspector/trace.js';
import { allowReveal, showSteps } from '../../inspector/viewer.js';

const inspector = new MastermindInspector();
let source: EventSource | undefined;
let isOver = false;
let holdsSecret = false;

function draw(status: string): void {
  render(
    html`<header class="top-bar"><h1><img src="./icon.svg" alt="">Inspector</h1><span class="quiet" role="status">${status}</span></header>
      <main>${inspector}</main>`,
    document.body,
  );
}

function showDisconnected(status: string): void {
  inspector[allowReveal](holdsSecret);
  draw(status);
}

/** The secret of a game under way leaves the terminal only when asked for, so revealing it takes a new stream. */
function connect(): void {
  if (isOver) return;
  source?.close();
  const { reveal } = inspector;
  const stream = new EventSource(reveal ? './steps?reveal' : './steps');
  source = stream;
  let steps: Step[] = [];
  let read = createStepReader();
  stream.addEventListener('open', () => {
    [steps, read] = [[], createStepReader()];
    holdsSecret = reveal;
    inspector[allowReveal](true);
    draw('Watching the terminal');
  });
  stream.addEventListener('message', ({ data }) => {
    steps = withStep(steps, read(data));
    inspector[showSteps](steps);
  });
  stream.addEventListener('error', () => showDisconnected('Cannot reach the game'));
  stream.addEventListener('end', () => {
    isOver = true;
    stream.close();
    showDisconnected('The program has ended');
  });
}

draw('Connecting');
connect();
new MutationObserver(connect).observe(inspector, { attributeFilter: ['reveal'] });
