import { expect, test } from 'vitest';
import { deletionMachine } from '../../machines/web/deletion.js';
import { answersOf, expectEveryTransition, named } from '../support/graph.js';

test('a deletion runs only once it is confirmed, and cannot be canceled after that', () => {
  expectEveryTransition(deletionMachine, {
    events: (snapshot) => [
      { type: 'delete.ask', deletion: 'all' },
      ...named('delete.confirm', 'delete.cancel'),
      ...answersOf(snapshot, 'delete', [undefined]),
    ],
    describe: ({ deletion }) => deletion,
    check({ from, event, to }) {
      if (to.children.delete && !from.children.delete)
        expect([from.value, event.type]).toEqual(['asking', 'delete.confirm']);
      if (from.children.delete && event.type.startsWith('delete.')) expect(to).toBe(from);
    },
  });
});
