import { useMachine } from '@xstate/react';
import { formatStatus, randomSecret } from 'mastermind-machine/core';
import { mastermindMachine, selectView } from 'mastermind-machine/machine';
import { StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

const seed = new URLSearchParams(location.search).get('seed') ?? undefined;

function Mastermind() {
  const [snapshot, send, actor] = useMachine(mastermindMachine);
  const [guess, setGuess] = useState('');
  const [refusal, setRefusal] = useState('');
  const view = selectView(snapshot);

  useEffect(() => {
    const listener = actor.on('*', (event) =>
      event.type === 'scored' ? setGuess('') : setRefusal(event.error.message),
    );
    return listener.unsubscribe;
  }, [actor]);

  const play = (makeEvent) => (domEvent) => {
    domEvent.preventDefault();
    setRefusal('');
    send(makeEvent());
  };

  return (
    <form onSubmit={play(() => ({ type: 'guess', guess }))}>
      <h1>Mastermind in React</h1>
      <p>
        <button type="button" onClick={play(() => ({ type: 'start', secret: randomSecret({}, { seed }) }))}>
          New game
        </button>
        <button type="button" onClick={play(() => ({ type: 'resign' }))}>
          Resign
        </button>
      </p>
      <ol>
        {view.turns.map((turn, index) => (
          <li key={index}>
            {turn.guess}: {turn.exact} exact, {turn.inexact} inexact
          </li>
        ))}
      </ol>
      <label>
        Four of RBGWPY <input value={guess} onChange={(event) => setGuess(event.target.value)} />
      </label>
      <button type="submit">Guess</button>
      <p role="status">
        {view.status === 'playing' ? `Guesses left: ${view.guessesLeft}` : formatStatus(view)}
      </p>
      <p role="alert">{refusal}</p>
    </form>
  );
}

createRoot(document.querySelector('#root')).render(
  <StrictMode>
    <Mastermind />
  </StrictMode>,
);
