// The page behind `mastermind play --inspect`.
import { html, render } from 'lit';
import { MastermindInspector } from '../../inspector/index.js';
import { type Step, withStep } from '../../inspector/trace.js';
import { showSteps } from '../../inspector/viewer.js';

const inspector = new MastermindInspector();
let source: EventSource | undefined;
let isOver = false;

function draw(status: string): void {
  render(
    html`<header class="top-bar"><h1><img src="./icon.svg" alt="">Inspector</h1><span class="quiet" role="status">${status}</span></header>
      <main>${inspector}</main>`,
    document.body,
  );
}

/** The secret leaves the terminal only when it is asked for, so revealing it takes a new stream. */
function connect(): void {
  if (isOver) return;
  source?.close();
  const stream = new EventSource(inspector.reveal ? './steps?reveal' : './steps');
  source = stream;
  let steps: Step[] = [];
  stream.addEventListener('open', () => {
    steps = [];
    draw('Watching the terminal');
  });
  stream.addEventListener('message', ({ data }) => {
    steps = withStep(steps, JSON.parse(data));
    inspector[showSteps](steps);
  });
  stream.addEventListener('error', () => draw('Cannot reach the game'));
  stream.addEventListener('end', () => {
    isOver = true;
    stream.close();
    draw('The program has ended');
  });
}

draw('Connecting');
connect();
new MutationObserver(connect).observe(inspector, { attributeFilter: ['reveal'] });
