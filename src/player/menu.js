/* The list of levels, and the start of the page. */
/* global _, format, texts, element, findRoom, loadRuntime, nameLevel, unpack */
/* global Board, Game, Play, Progress */

function describeResult(level, best) {
  if (best === null)
    return level.par === undefined ? _('Not solved yet') : format(_('Par: %d'), level.par);
  return `${best <= level.par ? '★' : '✓'} ${format(_('Your best: %d'), best)}`;
}

function addChild(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

class Menu {
  constructor(pack) {
    this.pack = pack;
    this.progress = new Progress();
    this.game = new Game(pack, this.progress, level => this.goTo(level));

    /* A pack may have thousands of levels, so each is drawn when it comes into sight. */
    this.watcher = new IntersectionObserver(entries => {
      for (const entry of entries.filter(each => each.isIntersecting))
        this.drawThumbnail(entry.target);
    }, {rootMargin: '200px'});

    window.addEventListener('popstate', () => this.game.play && this.goTo(null));
    texts.start(pack, [this.progress.language, ...navigator.languages]);
    this.offerLanguages(element('language'));
    this.show();
  }

  offerLanguages(select) {
    for (const language of texts.languages)
      addChild(select, 'option', {value: language, textContent: texts.name(language)});
    select.value = texts.language;
    select.hidden = texts.languages.length < 2;
    select.addEventListener('change', () => {
      texts.choose(this.progress.language = select.value);
      this.show();
    });
  }

  drawThumbnail(canvas) {
    const level = this.pack.levels[canvas.dataset.index];
    const play = new Play(this.pack.runtime, level);

    this.watcher.unobserve(canvas);
    if (play.isValid) {
      new Board(canvas, this.pack.atlas).draw(findRoom(level, play), {things: play.things});
      play.free();
    }
  }

  addLevel(level) {
    const {best} = this.progress.get(level);
    const button = addChild(addChild(element('levels'), 'li'), 'button', {
      className: best !== null ? 'solved' : '',
      disabled: level.invalid === true,
      onclick: () => this.goTo(level),
    });
    const canvas = addChild(button, 'canvas');

    canvas.dataset.index = level.number - 1;
    this.watcher.observe(canvas);
    addChild(button, 'span', {className: 'name', textContent: nameLevel(level), dir: 'auto'});
    addChild(button, 'span', {
      className: 'result',
      textContent: level.invalid ? _('Not playable') : describeResult(level, best),
    });
  }

  show() {
    const {levels} = this.pack;
    const author = texts.get(this.pack, 'author');
    const solved = levels.filter(level => this.progress.get(level).best !== null);
    const tally = format(_('Solved: %d of %d'), solved.length, levels.length);

    document.title = element('pack-title').textContent = texts.get(this.pack, 'title');
    element('byline').textContent = author ? `${author} · ${tally}` : tally;
    element('comment').textContent = texts.get(this.pack, 'comment');
    element('language').setAttribute('aria-label', _('Language'));

    this.watcher.disconnect();
    element('levels').textContent = '';
    levels.forEach(level => this.addLevel(level));
    element('menu').hidden = false;
  }

  goTo(level) {
    const last = this.game.level;

    this.game.close();
    element('menu').hidden = true;
    if (level !== null && this.game.open(level)) {
      /* A phone's Back gesture then leads to the menu. In a frame the history is not ours. */
      if (window.top === window && history.state === null)
        history.pushState('level', '');
      return;
    }

    this.show();
    if (last !== undefined)
      element('levels').children[last.number - 1].firstChild.focus();
  }
}

async function start() {
  const pack = await unpack(element('pack').textContent).json();
  const image = new Image();

  pack.levels.forEach((level, index) => {
    level.number = index + 1;
  });
  await new Promise((resolve, reject) => Object.assign(image, {
    onload: resolve, onerror: reject, src: `data:image/png;base64,${pack.atlas.png}`,
  }));
  return new Menu({...pack, atlas: {...pack.atlas, image}, runtime: await loadRuntime(pack.wasm)});
}

start().catch(error => {
  document.body.textContent = format(_('This browser could not start the game: %s'), error);
});
