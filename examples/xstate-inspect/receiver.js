// This side is XState 4: the real receiver turns each message back into a machine or a state.
import { createWindowReceiver } from '@xstate/inspect';

const show = (textContent) =>
  document.querySelector('ol').append(Object.assign(document.createElement('li'), { textContent }));

createWindowReceiver().subscribe(({ type, machine, state, event }) => {
  if (type === 'service.register')
    show(`${machine.id} has the states ${Object.keys(machine.states).join(', ')}`);
  if (type === 'service.event') show(`event ${JSON.stringify(event.data)}`);
  else show(`state ${state.toStrings()}, secret ${state.context.secret}`);
});
