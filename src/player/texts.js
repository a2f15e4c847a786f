/* The player's language, for the page's own words and for the designer's. */
/* exported _, format, texts */

const RIGHT_TO_LEFT = ['ar', 'fa', 'he', 'ur'];

function getOwn(object, key) {
  return object && Object.prototype.hasOwnProperty.call(object, key) ? object[key] : undefined;
}

function getBaseLanguage(language) {
  return language.split(/[-_]/)[0];
}

const texts = {
  catalogues: {},
  languages: ['en'],
  language: 'en',

  /* Offers every language that the page or the pack has, and starts with the first one wished for. */
  start(pack, wishes) {
    const given = [pack, ...pack.levels].flatMap(entry => Object.keys(entry.translations || {}));

    this.catalogues = pack.catalogues;
    this.languages = [...new Set(['en', ...Object.keys(pack.catalogues), ...given])];
    this.choose(wishes.flatMap(wish => [wish.replace('-', '_'), getBaseLanguage(wish)])
      .find(wish => this.languages.includes(wish)) || 'en');
  },

  choose(language) {
    this.language = language;
    document.documentElement.lang = language.replace('_', '-');
    document.documentElement.dir = RIGHT_TO_LEFT.includes(getBaseLanguage(language)) ? 'rtl' : 'ltr';
  },

  name(language) {
    const tag = language.replace('_', '-');

    try {
      const name = new Intl.DisplayNames([tag], {type: 'language'}).of(tag);

      return name[0].toLocaleUpperCase(tag) + name.slice(1);
    } catch (error) {
      return language;
    }
  },

  /* From an object of objects by language. */
  look(byLanguage, key) {
    return getOwn(getOwn(byLanguage, this.language), key) ||
      getOwn(getOwn(byLanguage, getBaseLanguage(this.language)), key);
  },

  /* A title, hint or comment of the pack or of a level. */
  get(entry, key) {
    const text = this.look(entry.translations, key) || entry[key];

    return typeof text === 'string' ? text : '';
  },
};

function _(message) {
  return texts.look(texts.catalogues, message) || message;
}

/* Fills in %s and %d, which a translation may reorder as %2$d. */
function format(template, ...values) {
  let next = 0;

  return template.replace(/%(?:(\d)\$)?[sd]/g, (match, place) => values[place ? place - 1 : next++]);
}
