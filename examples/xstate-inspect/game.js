import { createGame } from 'mastermind-machine';
import 'mastermind-machine/element';
import { createInspectBridge, maskSecret } from 'mastermind-machine/inspector';

const frame = document.querySelector('iframe');
const bridge = createInspectBridge((message) => frame.contentWindow.postMessage(message, location.origin));
addEventListener('message', ({ source, data }) => source === frame.contentWindow && bridge.receive(data));
frame.src = './receiver.html';

const game = createGame({ inspect: maskSecret(bridge.inspect) });
document.querySelector('mastermind-board').game = game;
game.start({ seed: 'friday' });
