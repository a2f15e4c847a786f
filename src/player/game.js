/* The screen on which one level is played. */
/* global _, format, texts, Board, CONTROLS, MoveAnimation, Play */
/* exported Game, element, findRoom, nameLevel */

const SWIPE_DISTANCE = 18;

function element(id) {
  return document.getElementById(id);
}

function findRoom(level, play) {
  const id = play.room;

  return level.rooms.find(room => room.id === id);
}

/* Collections often call a level by its number alone, which need not be said twice. */
function nameLevel(level) {
  const title = texts.get(level, 'title');

  return title === '' || title === String(level.number) ?
    format(_('Level %d'), level.number) : `${level.number}. ${title}`;
}

class Game {
  /* `leave` is called with the level to go to, or null for the menu. */
  constructor(pack, progress, leave) {
    this.pack = pack;
    this.progress = progress;
    this.leave = leave;
    this.board = new Board(element('board'), pack.atlas);
    this.play = null;
    this.frame = 0;

    this.connectButtons();
    this.connectPointer(element('board'));
    document.addEventListener('keydown', key => this.press(key));
    new ResizeObserver(() => this.play && this.draw()).observe(element('stage'));
  }

  connectButtons() {
    const actions = {
      back: () => this.leave(null),
      undo: () => this.undo(),
      restart: () => this.restart(),
      wait: () => this.move('W'),
      hint: () => this.showHint(),
      onward: () => this.goOn(),
    };

    for (const [id, action] of Object.entries(actions))
      element(id).addEventListener('click', click => {
        /* After a click, Space must go on playing rather than press the button again. */
        if (click.detail > 0)
          element('board').focus();
        action();
      });
  }

  connectPointer(canvas) {
    let start = null;

    canvas.addEventListener('pointerdown', pointer => {
      start = pointer.button === 0 ? {pointer, cell: this.board.pick(pointer)} : null;
      canvas.setPointerCapture(pointer.pointerId);
    });
    canvas.addEventListener('pointermove', pointer => {
      if (start === null)
        return;

      const dx = pointer.clientX - start.pointer.clientX;
      const dy = pointer.clientY - start.pointer.clientY;
      if (Math.hypot(dx, dy) >= SWIPE_DISTANCE) {
        this.move(this.controls.swipe(start.cell, dx, dy));
        start = null;
      }
    });
    canvas.addEventListener('pointerup', () => {
      if (start !== null)
        this.move(this.controls.tap(start.cell));
      start = null;
    });
    canvas.addEventListener('pointercancel', () => {
      start = null;
    });
  }

  press(key) {
    const isOnButton = key.target instanceof HTMLButtonElement && ['Space', 'Enter'].includes(key.code);
    const letter = key.key.toLowerCase();
    const hasModifier = key.altKey || ((key.ctrlKey || key.metaKey) && letter !== 'z');
    const commands = {
      z: () => this.undo(),
      u: () => this.undo(),
      backspace: () => this.undo(),
      r: () => this.restart(),
      h: () => this.showHint(),
      escape: () => this.leave(null),
    };

    if (this.play === null || isOnButton || hasModifier)
      return;

    const move = key.ctrlKey || key.metaKey ? null : this.controls.press(key);
    if (move !== null)
      this.move(move);
    else if (commands[letter])
      commands[letter]();
    else
      return;
    key.preventDefault();
  }

  /* False if the level is invalid. */
  open(level) {
    const play = new Play(this.pack.runtime, level);

    if (!play.isValid)
      return false;

    this.level = level;
    this.play = play;
    this.controls = new CONTROLS[level.rules](play, findRoom(level, play));
    this.moves = [];
    for (const move of this.progress.get(level).moves)
      if (play.move(String(move)) !== 'illegal')
        this.moves.push(move);

    this.label();
    element('wait').hidden = true;
    element('game').hidden = false;
    this.update();
    if (play.status === 'playing')
      element('board').focus();
    return true;
  }

  close() {
    cancelAnimationFrame(this.frame);
    if (this.play !== null)
      this.play.free();
    this.play = null;
    element('game').hidden = true;
  }

  label() {
    const labels = {
      back: _('Levels'), undo: _('Undo'), restart: _('Restart'), wait: _('Wait'), hint: _('Hint'),
    };

    for (const [id, label] of Object.entries(labels))
      element(id).textContent = label;
    element('board').setAttribute('aria-label', this.controls.help);
  }

  /* A world is called after its first room. */
  nameRoom() {
    const room = findRoom(this.level, this.play);
    const title = room.id === this.level.id ? '' : texts.get(room, 'title');

    return title === '' ? nameLevel(this.level) : `${this.level.number}. ${title}`;
  }

  move(move) {
    const before = {room: findRoom(this.level, this.play), things: this.play.things};

    if (!move || this.play.move(move) === 'illegal') {
      this.draw();
      return;
    }

    this.moves.push(move);
    this.update(matchMedia('(prefers-reduced-motion: reduce)').matches ? null : {
      room: before.room,
      start: performance.now(),
      poses: new MoveAnimation(before.things, this.controls.selectEvents(this.play.events)),
    });
  }

  undo() {
    if (this.play.undo())
      this.moves.pop();
    this.update();
  }

  restart() {
    this.play.restart();
    this.moves = [];
    this.update();
  }

  goOn() {
    if (this.play.status === 'won')
      this.leave(this.pack.levels[this.level.number] || null);
    else
      this.restart();
  }

  showHint() {
    if (this.play.status !== 'playing')
      return;

    const {result, move} = this.play.findHint();
    let advice = result === 'hopeless' ?
      _('The level can no longer be won from here. Undo or restart.') :
      _('No way to win was found from here. Try undoing some moves.');

    if (move !== null) {
      this.hint = this.controls.explain(move);
      advice = this.hint.advice;
    }
    element('message').textContent = `${texts.get(this.level, 'hint')} ${advice}`.trim();
    this.draw();
  }

  update(animation = null) {
    const status = this.play.status;
    const count = this.moves.length;
    const par = this.level.par;

    this.animation = animation;
    this.hint = null;
    this.progress.note(this.level, this.moves, status === 'won');

    element('game').dataset.status = status;
    element('level-title').textContent = this.nameRoom();
    element('counter').textContent = par === undefined ?
      format(_('Moves: %d'), count) : format(_('Moves: %d · Par: %d'), count, par);
    element('message').textContent = count === 0 ? this.controls.help : this.controls.belongings || '';
    if (status === 'playing')
      element('wait').hidden = !this.play.legalMoves.includes('W');
    this.showEnding(status, count, par);
    element('undo').disabled = element('restart').disabled = count === 0;
    element('hint').disabled = element('wait').disabled = status !== 'playing';
    this.draw();
  }

  showEnding(status, count, par) {
    const isWon = status === 'won';
    const isLast = this.level.number === this.pack.levels.length;
    let remark = _('Undo a move, or start again.');

    if (status === 'playing' && element('ending').contains(document.activeElement))
      element('board').focus();
    element('ending').hidden = status === 'playing';
    if (status === 'playing')
      return;

    if (isWon)
      remark = count > par ? _('It can be done in fewer moves.') : _('You matched the par.');
    if (isWon && count < par)
      remark = _('You beat the par!');
    element('ending-title').textContent = isWon ? _('Solved!') : _('You lost');
    element('ending-text').textContent = isWon && par === undefined ? '' : remark;
    element('onward').textContent = !isWon ? _('Restart') : isLast ? _('Levels') : _('Next level');
    element('onward').setAttribute('aria-describedby', 'ending-title ending-text');
    element('onward').focus();
  }

  /* However fast the moves come, the board is painted once a frame. */
  draw() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.paint());
  }

  paint() {
    const {animation, controls} = this;
    const pose = animation && animation.poses.pose(performance.now() - animation.start);
    const scene = pose || {things: this.play.things, hint: this.hint};

    if (pose)
      this.draw();
    this.board.draw(pose ? animation.room : findRoom(this.level, this.play),
      {...scene, focus: controls.findFocus(scene.things), cursor: controls.cursor});
  }
}
