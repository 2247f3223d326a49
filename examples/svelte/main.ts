import { createGame } from 'mastermind-machine';
import { mount } from 'svelte';
import Mastermind from './Mastermind.svelte';

export const game = createGame();
// With ?seed=friday in the address, everyone gets the same first code.
game.start({ seed: new URLSearchParams(location.search).get('seed') ?? undefined });

mount(Mastermind, { target: document.getElementById('root') as HTMLElement, props: { game } });
