/* Draws a room on a canvas from the atlas that the studio's renderer made. */
/* exported Board */

/* In CSS pixels. A room that would need smaller cells is followed, not fitted. */
const SMALLEST_CELL = 16;
const LARGEST_CELL = 96;
const MARK_COLOUR = '#1c71d8';

function findLook(sprite, thing) {
  const names = Object.keys(sprite.looks);

  return sprite.looks[`${thing.state},${thing.facing}`] ||
    sprite.looks[names.find(name => name.split(',')[0] === String(thing.state)) || names[0]];
}

/* Where the room begins along one axis: centred if it fits, else keeping the focus in sight. */
function placeAlong(room, canvas, focus) {
  if (room <= canvas)
    return Math.round((canvas - room) / 2);
  return Math.round(Math.min(0, Math.max(canvas - room, canvas / 2 - focus)));
}

class Board {
  constructor(canvas, atlas) {
    this.canvas = canvas;
    this.context = canvas.getContext('2d');
    this.atlas = atlas;
    this.cell = 1;
    this.origin = {x: 0, y: 0};
  }

  /* Cells are whole device pixels, so that no seam shows between them. */
  layOut(room, focus) {
    const ratio = window.devicePixelRatio;
    const width = this.canvas.width = Math.round(this.canvas.clientWidth * ratio);
    const height = this.canvas.height = Math.round(this.canvas.clientHeight * ratio);
    const fitted = Math.min(width / room.width, height / room.height, LARGEST_CELL * ratio);
    const centre = focus || {x: room.width / 2, y: room.height / 2};

    this.cell = Math.floor(Math.max(fitted, focus ? SMALLEST_CELL * ratio : 1));
    this.origin = {
      x: placeAlong(room.width * this.cell, width, (centre.x + 0.5) * this.cell),
      y: placeAlong(room.height * this.cell, height, (centre.y + 0.5) * this.cell),
    };
    this.context.setTransform(this.cell, 0, 0, this.cell, this.origin.x, this.origin.y);
    this.context.imageSmoothingQuality = 'high';
    this.context.lineCap = this.context.lineJoin = 'round';
  }

  pick(pointer) {
    const box = this.canvas.getBoundingClientRect();
    const ratio = this.canvas.width / box.width;

    return {
      x: Math.floor(((pointer.clientX - box.left) * ratio - this.origin.x) / this.cell),
      y: Math.floor(((pointer.clientY - box.top) * ratio - this.origin.y) / this.cell),
    };
  }

  drawFrame(frame, x, y) {
    const {image, columns, side} = this.atlas;

    if (frame > 0)
      this.context.drawImage(
        image, frame % columns * side, Math.floor(frame / columns) * side, side, side, x, y, 1, 1);
  }

  drawCells(room, frames) {
    const {cell, origin, canvas} = this;
    const right = Math.min(room.width, (canvas.width - origin.x) / cell);
    const bottom = Math.min(room.height, (canvas.height - origin.y) / cell);

    for (let y = Math.max(0, Math.floor(-origin.y / cell)); y < bottom; y++)
      for (let x = Math.max(0, Math.floor(-origin.x / cell)); x < right; x++)
        this.drawFrame(frames[y * room.width + x], x, y);
  }

  drawSprite(sprite, thing) {
    const {x, y, scale = 1, angle = 0} = thing;

    this.context.save();
    this.context.translate(x + 0.5, y + 0.5);
    this.context.rotate(angle);
    this.context.scale(scale, scale);
    findLook(sprite, thing).forEach((frame, i) => this.drawFrame(
      frame, i % sprite.width - 0.5, Math.floor(i / sprite.width) - 0.5));
    this.context.restore();
  }

  /* Twice, so that it shows on any art. */
  stroke(colour, width) {
    for (const [style, extra] of [['#fff', 0.07], [colour, 0]]) {
      this.context.strokeStyle = style;
      this.context.lineWidth = width + extra;
      this.context.stroke();
    }
  }

  drawSignals(signals, glow) {
    this.context.globalAlpha = glow;
    this.context.beginPath();
    for (const {from, to} of signals) {
      this.context.moveTo(from.x + 0.5, from.y + 0.5);
      this.context.lineTo(to.x + 0.5, to.y + 0.5);
    }
    this.stroke('#f5c211', 0.14);
    this.context.globalAlpha = 1;
  }

  drawCursor({x, y}) {
    this.context.beginPath();
    this.context.rect(x + 0.06, y + 0.06, 0.88, 0.88);
    this.stroke(MARK_COLOUR, 0.06);
  }

  /* An arrow out of the cell for a step, or a ring round it for any other move. */
  drawHint({cell, step}) {
    const context = this.context;

    context.save();
    context.translate(cell.x + 0.5, cell.y + 0.5);
    context.beginPath();
    if (step === undefined) {
      context.arc(0, 0, 0.44, 0, 2 * Math.PI);
    } else {
      context.rotate(Math.atan2(step.y, step.x));
      context.moveTo(0.4, 0);
      context.lineTo(0.95, 0);
      context.moveTo(0.73, -0.22);
      context.lineTo(0.95, 0);
      context.lineTo(0.73, 0.22);
    }
    this.stroke(MARK_COLOUR, 0.1);
    context.restore();
  }

  draw(room, {things, signals = [], glow = 0, focus, cursor, hint}) {
    const scenery = room.sprites.filter(sprite => sprite && sprite.scenery);
    const cast = [
      ...scenery.map(sprite => [sprite, sprite]),
      ...things.map(thing => [room.sprites[thing.id] || room.visitor, thing]),
    ];

    this.layOut(room, focus);
    this.drawCells(room, room.ground);
    for (const [sprite, thing] of cast.sort((a, b) => a[0].layer - b[0].layer))
      this.drawSprite(sprite, thing);
    if (room.over)
      this.drawCells(room, room.over);

    this.drawSignals(signals, glow);
    if (cursor)
      this.drawCursor(cursor);
    if (hint)
      this.drawHint(hint);
  }
}
