import { createGame } from 'mastermind-machine';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Mastermind } from './Mastermind';

export const game = createGame();
// With ?seed=friday in the address, everyone gets the same first code.
game.start({ seed: new URLSearchParams(location.search).get('seed') ?? undefined });

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Mastermind game={game} />
  </StrictMode>,
);
