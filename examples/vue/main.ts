import { createGame } from 'mastermind-machine';
import { createApp } from 'vue';
import Mastermind from './Mastermind.vue';

export const game = createGame();
// With ?seed=friday in the address, everyone gets the same first code.
game.start({ seed: new URLSearchParams(location.search).get('seed') ?? undefined });

createApp(Mastermind, { game }).mount('#root');
