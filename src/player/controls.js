/* What keys, taps and swipes mean in each game. Each gives the text of a move, or null; whether
 * the move is legal is for the rules to say. */
/* global _, format */
/* exported CONTROLS */

const STEPS = {U: {x: 0, y: -1}, R: {x: 1, y: 0}, D: {x: 0, y: 1}, L: {x: -1, y: 0}};
const KEY_DIRECTIONS = {
  ArrowUp: 'U', ArrowRight: 'R', ArrowDown: 'D', ArrowLeft: 'L',
  KeyW: 'U', KeyD: 'R', KeyS: 'D', KeyA: 'L',
};

function findDirection(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy))
    return dx > 0 ? 'R' : 'L';
  return dy > 0 ? 'D' : 'U';
}

function adviseStep(letter) {
  return {U: _('Go up.'), R: _('Go right.'), D: _('Go down.'), L: _('Go left.')}[letter];
}

function isTouchScreen() {
  return matchMedia('(pointer: coarse)').matches;
}

function nameColour(id) {
  return new Map([
    ['gold', _('Gold')], ['silver', _('Silver')], ['red', _('Red')], ['green', _('Green')],
    ['blue', _('Blue')], ['purple', _('Purple')],
  ]).get(id) || id;
}

class MazeControls {
  constructor(play) {
    this.play = play;
    this.lastSeen = {x: 0, y: 0};
  }

  get help() {
    return isTouchScreen() ? _('Swipe or tap to move.') : _('Move with the arrow keys, or swipe or tap.');
  }

  get belongings() {
    const keys = this.play.listTexts('keys');
    const counts = [...new Set(keys)].map(
      colour => `${nameColour(colour)} ×${keys.filter(key => key === colour).length}`);

    return keys.length > 0 ? format(_('Keys: %s'), counts.join(', ')) : '';
  }

  findFocus(things) {
    this.lastSeen = things.find(thing => thing.type === 'player') || this.lastSeen;
    return this.lastSeen;
  }

  press(key) {
    return KEY_DIRECTIONS[key.code] || (key.code === 'Space' ? 'W' : null);
  }

  tap(cell) {
    const {x, y} = this.findFocus(this.play.things);

    return cell.x === x && cell.y === y ? 'W' : findDirection(cell.x - x, cell.y - y);
  }

  swipe(cell, dx, dy) {
    return findDirection(dx, dy);
  }

  explain(move) {
    const cell = this.findFocus(this.play.things);

    return {cell, step: STEPS[move], advice: adviseStep(move) || _('Wait a turn.')};
  }

  selectEvents(events) {
    return events;
  }
}

class PipesControls {
  constructor(play, room) {
    this.play = play;
    this.room = room;
    this.cell = {x: 0, y: 0};
    this.isCursorShown = false;
  }

  get help() {
    return isTouchScreen() ? _('Swipe a piece to slide it, or tap to turn it.') :
      _('Swipe a piece to slide it, or tap to turn it. Keys: arrows choose, Shift+arrow slides, Space turns.');
  }

  get cursor() {
    return this.isCursorShown ? this.cell : null;
  }

  findFocus() {
    return this.cell;
  }

  spell(action) {
    return `${this.cell.x},${this.cell.y}${action}`;
  }

  isLegal(action) {
    return this.play.legalMoves.includes(this.spell(action));
  }

  moveCursor({x, y}) {
    this.cell = {
      x: Math.max(0, Math.min(x, this.room.width - 1)),
      y: Math.max(0, Math.min(y, this.room.height - 1)),
    };
  }

  stepCursor(letter) {
    this.moveCursor({x: this.cell.x + STEPS[letter].x, y: this.cell.y + STEPS[letter].y});
  }

  /* The cursor goes along with the piece. */
  slide(letter) {
    const move = this.spell(letter);

    if (this.isLegal(letter))
      this.stepCursor(letter);
    return move;
  }

  /* Turns the piece, or slides it if there is only one way to. */
  activate() {
    const slides = Object.keys(STEPS).filter(letter => this.isLegal(letter));

    if (this.isLegal('C'))
      return this.spell('C');
    this.isCursorShown = this.isCursorShown || slides.length > 1;
    return slides.length === 1 ? this.slide(slides[0]) : null;
  }

  press(key) {
    const letter = KEY_DIRECTIONS[key.code];

    if (letter === undefined && key.code !== 'Space' && key.code !== 'Enter')
      return null;

    this.isCursorShown = true;
    if (letter === undefined)
      return this.activate() || '';
    if (key.shiftKey)
      return this.slide(letter);
    this.stepCursor(letter);
    return '';
  }

  tap(cell) {
    const dx = cell.x - this.cell.x;
    const dy = cell.y - this.cell.y;

    if (this.isCursorShown && Math.abs(dx) + Math.abs(dy) === 1 && this.isLegal(findDirection(dx, dy)))
      return this.slide(findDirection(dx, dy));

    this.isCursorShown = false;
    return this.choose(cell) ? this.activate() : null;
  }

  swipe(cell, dx, dy) {
    this.isCursorShown = false;
    return this.choose(cell) ? this.slide(findDirection(dx, dy)) : null;
  }

  /* Whether the cell is on the board. */
  choose(cell) {
    this.moveCursor(cell);
    return this.cell.x === cell.x && this.cell.y === cell.y;
  }

  explain(move) {
    const [x, y] = move.split(',').map(part => parseInt(part, 10));
    const step = STEPS[move.slice(-1)];

    this.moveCursor({x, y});
    return {cell: {x, y}, step, advice: step ? _('Slide the marked piece.') : _('Turn the marked piece.')};
  }

  /* A piece that turns is noted. The pipes light up by themselves, so the signal is not drawn. */
  selectEvents(events) {
    return events.filter(event => event.kind !== 'signal')
      .map(event => event.kind === 'noted' ? {...event, kind: 'spun'} : event);
  }
}

const CONTROLS = {maze: MazeControls, pipes: PipesControls};
