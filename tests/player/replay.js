/* Runs in the page. Plays each solution with key events, and gives how each level then stands. */
solutions => solutions.map((solution, index) => {
  const arrows = {U: 'ArrowUp', R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft'};
  const press = (code, times = 1, shiftKey = false) => {
    for (let i = 0; i < times; i++)
      document.dispatchEvent(new KeyboardEvent('keydown', {code, key: code, shiftKey}));
  };

  if (solution === null)
    return null;

  document.querySelectorAll('#levels button')[index].click();
  for (const move of solution.match(/\d+,\d+.|[A-Z]/g) || []) {
    const letter = move.slice(-1);
    const [x, y] = move.split(',').map(part => parseInt(part, 10));

    if (move.length > 1) {
      press(arrows.L, 8);
      press(arrows.U, 8);
      press(arrows.R, x);
      press(arrows.D, y);
    }
    press(arrows[letter] || 'Space', 1, move.length > 1);
  }

  const result = [document.getElementById('game').dataset.status,
    Number(document.getElementById('counter').textContent.match(/\d+/)[0])];
  press('Escape');
  return result;
});
