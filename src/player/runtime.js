/* The rules, which are liblathe's C compiled to WebAssembly. See lathe.h for what each call means. */
/* exported loadRuntime, unpack, Play */

const STATUSES = ['playing', 'won', 'lost', 'illegal'];
const HINTS = ['found', 'hopeless', 'unknown'];

function decodeBase64(text) {
  return Uint8Array.from(atob(text), character => character.charCodeAt(0));
}

function unpack(base64) {
  const packed = new Blob([decodeBase64(base64)]);

  return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')));
}

async function loadRuntime(base64) {
  const wasm = await unpack(base64).arrayBuffer();
  const {instance} = await WebAssembly.instantiate(wasm);

  return instance.exports;
}

class Play {
  /* An invalid level gives a play whose isValid is false. */
  constructor(runtime, level) {
    const flat = decodeBase64(level.flat);

    this.c = runtime;
    this.pointer = this.lend(flat, bytes => this.lendText(
      level.solution || '', solution => runtime.lathe_play_new(bytes, flat.length, solution, 0, 0)));
    this.isValid = this.pointer !== 0;
  }

  free() {
    this.c.lathe_play_free(this.pointer);
  }

  lend(bytes, use) {
    const pointer = this.c.malloc(bytes.length);

    new Uint8Array(this.c.memory.buffer).set(bytes, pointer);
    const result = use(pointer);
    this.c.free(pointer);
    return result;
  }

  lendText(text, use) {
    return this.lend(new TextEncoder().encode(text + '\0'), use);
  }

  readText(pointer) {
    const bytes = new Uint8Array(this.c.memory.buffer, pointer);

    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  readWords(pointer, count) {
    return new Int32Array(this.c.memory.buffer, pointer, count);
  }

  /* Calls a C function for index 0, 1… until it gives NULL. */
  list(get, read) {
    const items = [];

    for (let pointer; (pointer = get(this.pointer, items.length)) !== 0;)
      items.push(read(pointer));
    return items;
  }

  move(text) {
    return STATUSES[this.lendText(text, move => this.c.lathe_play_move(this.pointer, move))];
  }

  undo() {
    return this.c.lathe_play_undo(this.pointer) !== 0;
  }

  restart() {
    this.c.lathe_play_restart(this.pointer);
  }

  findHint() {
    return this.lend(new Uint8Array(4), slot => {
      const result = HINTS[this.c.lathe_play_find_hint(this.pointer, slot)];
      const [move] = this.readWords(slot, 1);

      return {result, move: move !== 0 ? this.readText(move) : null};
    });
  }

  get status() {
    return STATUSES[this.c.lathe_play_get_status(this.pointer)];
  }

  get room() {
    return this.readText(this.c.lathe_play_get_room(this.pointer));
  }

  listTexts(field) {
    return this.lendText(field, name => this.list(
      (play, index) => this.c.lathe_play_get_text(play, name, index), pointer => this.readText(pointer)));
  }

  get legalMoves() {
    return this.list(this.c.lathe_play_get_legal_move, pointer => this.readText(pointer));
  }

  get things() {
    return this.list(this.c.lathe_play_get_thing, pointer => {
      const [id, type, x, y, facing, state] = this.readWords(pointer, 6);

      return {id, type: this.readText(type), x, y, facing, state};
    });
  }

  get events() {
    return this.list(this.c.lathe_play_get_event, pointer => {
      const [kind, phase, thing, fromX, fromY, toX, toY, value] = this.readWords(pointer, 8);

      return {
        kind: this.readText(kind), phase, thing, value,
        from: {x: fromX, y: fromY}, to: {x: toX, y: toY},
      };
    });
  }
}
