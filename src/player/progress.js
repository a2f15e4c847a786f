/* What the player has done, kept in the browser. */
/* exported Progress */

/* Storage is refused in some frames and private windows, and then progress lasts for the visit. */
const storage = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch (error) {
      return null;
    }
  },

  write(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch (error) {
      return false;
    }
  },
};

/* A level is known by its digest, so progress outlives a new edition of the pack unless the level
 * itself was changed. */
class Progress {
  constructor() {
    this.records = new Map();
  }

  get language() {
    const language = storage.read('puzzle-lathe:language');

    return typeof language === 'string' ? language : '';
  }

  set language(language) {
    storage.write('puzzle-lathe:language', language);
  }

  /* {best: the fewest moves that won, or null; moves: those of the attempt under way} */
  get(level) {
    if (!this.records.has(level)) {
      const {best, moves} = storage.read(`puzzle-lathe:${level.digest}`) || {};

      this.records.set(level, {
        best: Number.isInteger(best) ? best : null,
        moves: Array.isArray(moves) ? moves : [],
      });
    }
    return this.records.get(level);
  }

  note(level, moves, isWon) {
    const record = this.get(level);

    if (isWon && (record.best === null || moves.length < record.best))
      record.best = moves.length;
    record.moves = isWon ? [] : [...moves];
    storage.write(`puzzle-lathe:${level.digest}`, record);
  }
}
