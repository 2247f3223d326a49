/** The classic window, as a player works it. */
export function classicWindowOn(page) {
  return {
    results: page.getByRole('log'),
    message: page.getByRole('alert'),
    async start(level, puzzle) {
      await page.getByLabel('Difficulty').fill(level);
      await page.getByLabel('Game').fill(puzzle);
      await page.getByRole('button', { name: 'Start' }).click();
    },
    async guess(pegs) {
      for (let index = 0; index < 4; index++)
        await page.getByLabel(`Peg ${index + 1}`).fill(pegs[index] ?? '');
      await page.getByRole('button', { name: 'Guess' }).click();
    },
  };
}
