import { randomSecret } from 'mastermind-machine';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor } from 'xstate';
import { BestOfThree } from './BestOfThree';
import { seriesMachine } from './series';

const rules = { maxGuesses: 7 };
// With ?seed=friday in the address, everyone gets the same first code.
const secret = randomSecret(rules, { seed: new URLSearchParams(location.search).get('seed') ?? undefined });
export const series = createActor(seriesMachine, { input: { secret, rules } }).start();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <BestOfThree series={series} />
  </StrictMode>,
);
