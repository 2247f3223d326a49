// Type-checked against the installed package and React's types.
import 'mastermind-machine/element';
import 'mastermind-machine/jsx';
import { createGame } from 'mastermind-machine';
import type { MastermindBoard, MastermindEventMap } from 'mastermind-machine/element';
import { createRef } from 'react';

const onEnd = ({ detail }: MastermindEventMap['mastermind-end']) => detail.view.secret;

export const boards = [
  <mastermind-board
    key="played"
    ref={createRef<MastermindBoard>()}
    className="wide"
    pegs={5}
    max-guesses={12}
    row="RGBWP"
    game={createGame()}
    onmastermind-end={onEnd}
    onmastermind-guess={({ detail }) => detail.turn.exact.toFixed()}
  >
    <p slot="ending">Well played.</p>
  </mastermind-board>,
  <mastermind-board key="shown" readonly record={createGame().toRecord()} step={2} row={undefined} />,
  // @ts-expect-error A game is a store.
  <mastermind-board key="bad game" game="RGBW" />,
  // @ts-expect-error A guess's event has no view.
  <mastermind-board key="bad listener" onmastermind-guess={onEnd} />,
];
