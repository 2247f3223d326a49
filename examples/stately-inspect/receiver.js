import { createBrowserReceiver } from '@statelyai/inspect';

const show = (textContent) =>
  document.querySelector('ol').append(Object.assign(document.createElement('li'), { textContent }));

createBrowserReceiver().subscribe(({ type, name, definition, event, snapshot }) => {
  if (type === '@xstate.actor')
    show(`${name} has the states ${Object.keys(JSON.parse(definition).states).join(', ')}`);
  if (type === '@xstate.event') show(`event ${JSON.stringify(event)}`);
  else show(`state ${snapshot.value}, secret ${snapshot.context.secret}`);
});
